//! How soon full-screen play redraws after a key: `play tour` beside `play rpg`, both in a fight.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::measure::{Folder, PERIM, compare};

/// A frame is over once the terminal has heard nothing for this long.
const QUIET: Duration = Duration::from_millis(40);
const ROUNDS: usize = 51;

/// A game in a pseudo-terminal, and the times at which its output arrives.
struct Window {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    arrivals: Receiver<Instant>,
    _master: Box<dyn MasterPty + Send>,
    _folder: Folder,
}

impl Window {
    /// Opens a game in a fight, which `opening` and then `advance`, over and over, lead to.
    fn open(game: &str, opening: &str, advance: fn(&Folder) -> bool, size: PtySize) -> Self {
        let folder = Folder::new();
        folder.time(&[PERIM, "--seed", "1", "--exec", opening], None);
        while !advance(&folder) {}

        let pty = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(PERIM);
        command.args(["--color", "always", "play", game]);
        command.env("PERIM_DATA_DIR", folder.path("data"));
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut output, (sender, arrivals)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while matches!(output.read(&mut chunk), Ok(1..)) && sender.send(Instant::now()).is_ok()
            {
            }
        });
        let keys = pty.master.take_writer().unwrap();
        std::thread::sleep(Duration::from_secs(1));
        Self { child, keys, arrivals, _master: pty.master, _folder: folder }
    }

    /// The time from a key to the last byte of its frame.
    fn press(&mut self, key: &str) -> Duration {
        self.arrivals.try_iter().for_each(drop);
        let start = Instant::now();
        self.keys.write_all(key.as_bytes()).unwrap();
        let first = self.arrivals.recv_timeout(Duration::from_secs(10)).expect("a redraw");
        let rest = std::iter::from_fn(|| self.arrivals.recv_timeout(QUIET).ok());
        rest.last().unwrap_or(first) - start
    }

    /// Times a move, and takes it back, so that each round has the same work.
    fn time_move(&mut self, key: &str) -> Duration {
        let time = self.press(key);
        self.press("u");
        time
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn data(folder: &Folder, command: &str) -> serde_json::Value {
    folder.time(&[PERIM, "--json", "--exec", command], None);
    serde_json::from_str::<serde_json::Value>(&folder.output()).unwrap()["data"].take()
}

/// Towards a fight with three enemies on the second stage or later.
fn advance_tour(folder: &Folder) -> bool {
    let now = data(folder, "tour auto");
    now["stage"] != 1 && now["battle"]["enemies"].as_array().is_some_and(|it| it.len() == 3)
}

fn advance_rpg(folder: &Folder) -> bool {
    let way = data(folder, "rpg hint")["keys"].as_str().unwrap().to_owned();
    data(folder, &format!("rpg move {way}"))["mode"] == "battle"
}

pub fn run() {
    for (cols, rows) in [(80, 24), (120, 40)] {
        let size = PtySize { cols, rows, ..PtySize::default() };
        let mut tour = Window::open("tour", "tour new", advance_tour, size);
        let mut rpg = Window::open("rpg", "rpg team add; rpg start", advance_rpg, size);
        for (key, work) in [("1", "a song"), ("e", "a new round")] {
            let work = format!("{cols}x{rows}: {work} in tour / a skill in rpg");
            compare(&work, ROUNDS, || tour.time_move(key), || rpg.time_move("1"));
        }
    }
}
