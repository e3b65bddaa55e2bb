//! The REPL and full-screen play, in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{Home, PERIM, eventually, scale};

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    screen: Arc<Mutex<vt100::Parser>>,
}

fn spawn(
    home: &Home,
    program: &str,
    args: &[&str],
) -> (Box<dyn Child + Send + Sync>, Box<dyn MasterPty + Send>) {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home.path(""));
    command.env_clear();
    command.env("PERIM_DATA_DIR", home.path("data"));
    command.env("TERM", "xterm");
    command.env("HOME", home.path(""));
    command.env("PATH", std::env::var_os("PATH").unwrap());
    (pty.slave.spawn_command(command).unwrap(), pty.master)
}

impl Terminal {
    pub fn open(home: &Home, args: &[&str]) -> Self {
        Self::open_program(home, PERIM, args)
    }

    pub fn open_program(home: &Home, program: &str, args: &[&str]) -> Self {
        let (child, master) = spawn(home, program, args);
        let screen = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let (mut output, parser) = (master.try_clone_reader().unwrap(), Arc::clone(&screen));
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut chunk) {
                parser.lock().unwrap().process(&chunk[..count]);
            }
        });
        Self { child, keys: master.take_writer().unwrap(), master, screen }
    }

    pub fn repl(home: &Home) -> Self {
        let mut terminal = Self::open(home, &[]);
        terminal.at_prompt("perim>");
        terminal
    }

    pub fn screen(&self) -> vt100::Screen {
        self.screen.lock().unwrap().screen().clone()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        eventually(|| holds(&self.screen()), || format!("stuck at:\n{}", self.screen().contents()));
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn at_prompt(&mut self, prompt: &str) -> &mut Self {
        self.until(|screen| screen.contents().trim_end().ends_with(prompt))
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.screen.lock().unwrap().screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn is_raw(&self) -> bool {
        !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    pub fn ends(&mut self) -> u32 {
        eventually(|| self.child.try_wait().unwrap().is_some(), || "perim did not end".into());
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            _ = self.child.kill();
        }
    }
}

#[test]
fn tab_completes_commands_flags_and_live_values() {
    let home = Home::after(r#"rpg team add Zoë "Big Joe" Cy; save before-boss"#);
    home.write("it's here/a script.txt", "");
    let mut terminal = Terminal::repl(&home);
    for (typed, completed) in [
        ("source it\t\t", "source \"it's here/a script.txt\""),
        ("import ~/da\tsa\t", "import ~/data/save.bin"),
        ("lol calc khazix --attacks leap,le\t", "--attacks leap,leap"),
        ("config set edi\tv\t", "config set edit_mode vi"),
        ("check dun\t", "check dungeon"),
        ("undo --in sna\t", "undo --in snake"),
        ("challenge st\tmu\t", "challenge start munchkin"),
        ("saves del\tbe\t", "saves delete before-boss"),
        ("hea\tpu\t1 --t\t", "heap push 1 --trace"),
        ("rpg unequip zo\twe\t", "rpg unequip Zoë weapon"),
        ("rpg unequip big\t", "rpg unequip \"Big Joe\""),
        ("heap show; restore bef\t", "restore before-boss"),
        ("save dat\tsa\t", "save data/save.bin"),
    ] {
        terminal.send(typed).sees(completed).send("\x03").at_prompt("perim>");
    }
    terminal.send("inv place ").sees("inv place ROW COL");
}

#[test]
fn tab_inserts_no_lone_quote_and_speaks_portuguese() {
    let home = Home::after(r#"rpg team add "Zé Grandão" Bia Cy; config set lang pt-BR"#);
    let mut terminal = Terminal::repl(&home);
    terminal.send("rpg equip \t\t").sees("Zé Grandão  ").send("Bia").sees("rpg equip Bia");
    for (typed, completed) in [
        ("inv add gui\t", "inv add guitarra"),
        ("inv move 1 1 es\t", "1 1 esquerda"),
        ("inv move 1 1 lef\t", "1 1 left"),
        ("snake move ci\t", "snake move cima"),
        ("desf\t", "desfazer"),
    ] {
        terminal.send("\x03").at_prompt("perim>").send(typed).sees(completed);
    }
}

#[test]
fn the_welcome_names_a_loaded_file_and_how_to_go_on_with_it() {
    let home = Home::after("snake new; save ./friend.bin");
    let mut terminal = Terminal::open(&home, &["--load", "friend.bin"]);
    terminal.at_prompt("perim>").sees("Every move changes friend.bin").sees("play snake");
    assert!(!terminal.screen().contents().contains("tour"));
}

#[test]
fn the_mouse_is_taken_for_play_and_given_back() {
    use vt100::MouseProtocolMode;
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["play"]);
    terminal.sees("Big games").until(|it| it.mouse_protocol_mode() != MouseProtocolMode::None);
    // A press and a release, on the second game of the list.
    terminal.send("\x1b[<0;8;4M\x1b[<0;8;4m").sees("The short way kills you");
    assert_eq!(terminal.send("q").ends(), 0);
    terminal.until(|screen| screen.mouse_protocol_mode() == MouseProtocolMode::None);
}

#[test]
fn the_campaign_and_the_history_are_there_next_time() {
    let home = Home::new();
    let mut first = Terminal::repl(&home);
    first
        .sees("challenge start tour")
        .send("heap push 4242\r")
        .sees("queue: 1")
        .at_prompt("perim>");
    assert_eq!(first.send("\x04").ends(), 0);
    let mut second = Terminal::repl(&home);
    second.sees("1 job waiting").send("\x12242").sees("heap push 4242").send("\r").sees("queue: 2");
}

#[test]
fn pasted_commands_run_in_order_and_ctrl_c_clears_the_line() {
    let home = Home::new();
    let mut terminal = Terminal::repl(&home);
    terminal.send("heap push 99").sees("push 99").send("\x03").at_prompt("perim>");
    terminal.send("heap push 1\rheap pop\rheap push 2 3\r").sees("queue: 2").at_prompt("perim>");
    terminal.send("\x1b[200~heap pop\nheap push 4\nheap push 5\x1b[201~\r").sees("queue: 3");
    assert_eq!(home.jobs(), [2, 4, 5]);
}

#[test]
fn a_history_that_cannot_be_written_is_only_a_warning() {
    let home = Home::new();
    home.write("data/history.txt/in-the-way", "");
    let mut terminal = Terminal::repl(&home);
    terminal.send("heap push 1\r").sees("warning:").sees("queue: 1").at_prompt("perim>");
    assert_eq!(terminal.send("quit\r").ends(), 0);
}

#[test]
fn names_are_asked_for_at_a_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["rpg", "team", "add"]);
    assert_eq!(terminal.sees(":").send("Ana Lu\rBia\rCris\r").ends(), 0);
    assert_eq!(home.data("rpg status")["heroes"][0]["name"], "Ana Lu");
}

#[test]
fn the_judge_shows_its_progress_and_then_wipes_it() {
    let home = Home::new();
    home.write("slow.sh", "[ -e go ] || sleep 0.1; exec \"$1\" batch digits");
    let args = ["check", "digits", "--timeout", "60", "--", "sh", "slow.sh", PERIM];
    let mut terminal = Terminal::open(&home, &args);
    terminal.sees("/100");
    home.write("go", "");
    assert_eq!(terminal.sees("cases.").screen().contents().trim(), "Pass: right on all 100 cases.");
}

#[test]
fn eight_writers_beside_an_open_prompt_lose_no_update() {
    let (home, each) = (Home::new(), scale(10, 1_000) as i64);
    let mut terminal = Terminal::repl(&home);
    std::thread::scope(|scope| {
        for writer in 0..8 {
            let push = |job: i64| drop(home.exec(&format!("heap push {job}")).ok());
            scope.spawn(move || (writer * each..(writer + 1) * each).for_each(push));
        }
        for job in 8 * each..9 * each {
            terminal.send(&format!("heap push {job}; heap peek\r")).sees(&format!("\n{job}\n"));
        }
    });
    terminal.at_prompt("perim>").send("heap push -1\r").sees(&format!("queue: {}.", 9 * each + 1));
    assert_eq!(home.jobs(), Vec::from_iter(-1..9 * each));
}

#[test]
fn play_survives_a_resize_saves_as_it_goes_and_gives_the_terminal_back() {
    let home = Home::new();
    home.run(&["--seed", "1", "maze", "new"]).ok();
    let (before, hint) = (home.save(), home.data("maze hint"));
    let mut terminal = Terminal::repl(&home);
    terminal.send("play maze\r").until(vt100::Screen::alternate_screen).sees("q leave");
    terminal.resize(5, 20).sees("small").resize(24, 80).sees("q leave");
    terminal.send("?").sees("press Enter").send(" ").sees("Log");
    terminal.send(&hint["keys"].as_str().unwrap()[..1]);
    eventually(|| home.save() != before, || "play did not save".into());
    terminal.send("u").sees("Undone").send("q").at_prompt("perim>");
    assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
    assert_eq!(home.data("maze hint"), hint);
}

#[test]
fn a_stray_game_key_neither_skips_a_story_nor_plays_behind_it() {
    let home = Home::new();
    home.exec("rpg team add").ok();
    let mut terminal = Terminal::open(&home, &["--seed", "1", "play", "rpg"]);
    terminal.sees("set out").send("\r").sees("Welcome to Perim").send("wawawa\r").sees("h hint");
    assert_eq!(terminal.send("q").ends(), 0);
    assert!(home.data("rpg status")["map"][5].as_str().unwrap().ends_with('E'));
}

#[test]
fn every_game_opens_from_a_blank_save_and_a_signal_restores_the_terminal() {
    let modules = Home::new().data("modules")["modules"].take();
    let games = modules.as_array().unwrap().iter().filter(|module| module["play"] == true);
    let games: Vec<_> = games.map(|module| module["name"].as_str().unwrap()).collect();
    let wanted = ["tour", "rpg", "inv", "maze", "snake", "dungeon", "dbz", "munchkin", "shop"];
    assert!(wanted.iter().all(|game| games.contains(game)), "{games:?}");
    for game in games {
        let home = Home::new();
        let mut terminal =
            Terminal::open(&home, &["--lang", "pt-BR", "--color", "never", "play", game]);
        assert!(terminal.sees("q sair").is_raw());
        home.signal("TERM", terminal.id());
        assert_eq!(terminal.ends(), 143);
        terminal.until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
        assert!(!terminal.is_raw());
    }
}

#[test]
fn closing_the_window_ends_perim_and_keeps_the_last_move() {
    // Each way in, and the last thing that it shows. `play maze` begins by drawing a maze.
    for (args, shown) in [(&["play", "maze"][..], "leave"), (&["menu"], "Back"), (&[], "perim>")] {
        let home = Home::new();
        let (mut child, master) = spawn(&home, PERIM, args);
        let (mut output, mut seen) = (master.try_clone_reader().unwrap(), Vec::new());
        while !String::from_utf8_lossy(&seen).contains(shown) {
            seen.push(0);
            output.read_exact(seen.last_chunk_mut::<1>().unwrap()).unwrap();
        }
        drop((output, master));
        eventually(|| child.try_wait().unwrap().is_some(), || format!("{args:?} lives on"));
        assert_ne!(child.wait().unwrap().exit_code(), 101, "{args:?} panicked");
        assert_eq!(home.path("data/save.bin").exists(), args.contains(&"play"), "{args:?}");
    }
}

#[test]
fn batch_at_the_prompt_reads_a_paste_and_comes_back() {
    let home = Home::new();
    let mut terminal = Terminal::repl(&home);
    for (typed, answer, ending) in
        [("12\r", "21", "\x04"), ("34\r", "43", "\x03"), ("56\r78\r", "87", "quit\r")]
    {
        terminal.send("clear\r").send(&format!("batch digits\r{typed}")).sees(answer);
        eventually(|| terminal.is_raw(), || "it reads no more".into());
        terminal.send(ending).at_prompt("perim>");
    }
    terminal
        .send("\x1b[200~batch digits\n19\nquit\nheap push 4\x1b[201~\r")
        .sees("91")
        .sees("queue: 1");
}

#[test]
fn a_long_history_is_trimmed_whole_and_a_bad_line_costs_only_itself() {
    let home = Home::new();
    let old: String = (0..12_000).map(|number| format!("heap push {number}\n")).collect();
    home.write(
        "data/history.txt",
        [b"#V2\n", old.as_bytes(), b"Jo\xe3o\nsave C:\\\\new\n"].concat(),
    );
    std::fs::hard_link(home.path("data/history.txt"), home.path("old.txt")).unwrap();
    let (before, mut terminal) = (home.read("old.txt"), Terminal::repl(&home));
    terminal
        .send("history 3\r")
        .sees("heap push 11999")
        .sees(r"save C:\new")
        .sees("10000  history 3");
    assert_eq!(home.read("old.txt"), before);
    assert_eq!(home.read("data/history.txt").iter().filter(|&&byte| byte == b'\n').count(), 10_002);
}

#[test]
fn long_output_is_paged_and_the_language_is_remembered() {
    let home = Home::new();
    home.run(&["config", "set", "pager", "cat >> paged.txt"]).ok();
    let mut terminal = Terminal::repl(&home);
    terminal.send("help\rman\rlang pt-BR\r").sees("Explore").sees("Agora o idioma");
    let paged = String::from_utf8(home.read("paged.txt")).unwrap();
    assert!(
        paged.contains("--keep-going") && !paged.contains(".SH") && !paged.contains("Explore"),
        "{paged}"
    );
    home.exec("heap pop").fails(1, "vazia");
}

#[test]
fn with_no_pager_installed_perim_shows_a_screen_at_a_time() {
    let home = Home::new();
    let mut terminal = Terminal::open_program(&home, "/usr/bin/env", &["-uPAGER", "PATH=", PERIM]);
    let is_shown = |terminal: &Terminal, text| terminal.screen().contents().contains(text);
    terminal.at_prompt("perim>").send("man\r").sees("Space for more");
    assert!(!is_shown(&terminal, "undo [N]"));
    let first_page = terminal.screen().contents();
    let second_line = first_page.lines().nth(1).unwrap().to_owned();
    terminal.send("\r").until(|screen| screen.contents().lines().next() == Some(&second_line));
    terminal.sees("Space for more").send("q").at_prompt("perim>");
    assert!(!is_shown(&terminal, "Space for more") && !is_shown(&terminal, "heap push"));
    terminal.send("heap push 7\r").sees("queue: 1");
}

#[test]
fn a_pager_that_the_shell_cannot_find_loses_no_text() {
    let home = Home::new();
    home.run(&["config", "set", "pager", "no-such-pager 2> /dev/null"]).ok();
    Terminal::repl(&home).send("man\r").sees("The exit code is 0");
}

#[test]
fn play_asks_for_names_follows_the_configs_keys_and_undoes_only_its_own_game() {
    let home = Home::after("config set keys.q left; config set keys.x q; seed 1");
    let mut terminal = Terminal::open(&home, &["play", "rpg"]);
    terminal.sees("╭").send("\r").sees("Esc cancels").send("Zoë q\r\rCris\r").sees("Cris");
    assert_eq!(terminal.send("\x03").ends(), 0);
    assert_eq!(home.data("rpg status")["heroes"][0]["name"], "Zoë q");

    let mut terminal = Terminal::open(&home, &["play", "maze"]);
    terminal.sees("x leave").send("u").sees("where the game began").send("q");
    eventually(
        || home.data("log 1")["changes"][0]["command"] == "maze move a",
        || "q did not steer".into(),
    );
    home.exec("heap push 1").ok();
    assert_eq!(terminal.send("u").sees("Undone: maze move a").send("x").ends(), 0);
    assert_eq!(home.jobs(), [1]);
}

#[test]
fn a_plugins_game_is_played_full_screen_and_a_challenge_ends_there() {
    let Some(home) = crate::plugins::with_plugin("examples/robots") else { return };
    let mut terminal = Terminal::open(&home, &["challenge", "start", "robots", "x"]);
    terminal.sees("Wave 1/5").sees("n give up").send("u").sees("Not during a challenge");
    while home.data("status")["challenge"].is_object() {
        terminal.send("j wasd7913");
    }
    terminal.sees("see the result").send("n\r").sees("watch it again");
    assert_eq!(terminal.send("\r").ends(), 0);
    terminal.until(|screen| !screen.alternate_screen()).sees("challenge share 1");
    assert_eq!(home.data("observe robots")["status"], "idle");
}
