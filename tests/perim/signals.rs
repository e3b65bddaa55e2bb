//! Whatever ends or suspends perim leaves the terminal as it was found, and saves.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use crate::support::{Home, PERIM, Ran, eventually, process_state};
use crate::terminal::Terminal;

fn is_stopped(terminal: &Terminal) {
    eventually(
        || process_state(&terminal.id().to_string()) == Some('T'),
        || "it never stopped".into(),
    );
}

#[test]
fn a_signal_at_a_prompt_or_a_question_restores_the_terminal() {
    for (signal, args, prompt) in
        [("TERM", &[][..], "perim>"), ("INT", &[], "perim>"), ("HUP", &["menu"], ">")]
    {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, args);
        terminal.at_prompt(prompt).until(vt100::Screen::bracketed_paste);
        assert!(terminal.is_raw());
        home.signal(signal, terminal.id());
        assert_ne!(terminal.ends(), 0);
        assert!(!terminal.until(|screen| !screen.bracketed_paste()).is_raw(), "{signal}");
    }
}

#[test]
fn play_and_the_prompt_can_be_suspended_by_key_or_from_outside_and_go_on() {
    for (args, ready) in [(&["play", "maze"][..], "q leave"), (&[], "perim>")] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, args);
        for by_key in [true, false] {
            terminal.sees(ready);
            eventually(|| terminal.is_raw(), || "it did not take the terminal".into());
            if by_key {
                _ = terminal.send("\x1a")
            } else {
                home.signal("TSTP", terminal.id())
            }
            is_stopped(&terminal);
            assert!(
                !terminal
                    .until(|screen| !screen.alternate_screen() && !screen.hide_cursor())
                    .is_raw()
            );
            home.exec("heap push 1").ok();
            home.signal("CONT", terminal.id());
        }
        eventually(|| terminal.is_raw(), || "it did not take the terminal again".into());
        assert_eq!(terminal.sees(ready).send("\x04").ends(), 0);
        assert!(!terminal.is_raw());
    }
}

#[test]
fn an_unknown_key_in_play_is_ignored() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["play", "maze"]);
    terminal.sees("q leave").send("\x1b[E").resize(5, 20).sees("small");
    home.signal("TERM", terminal.id());
    assert_eq!(terminal.ends(), 143);
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let home = Home::new();
    let mut command = home.command_of("sh", &["-c", "trap '' HUP; exec \"$0\"", PERIM]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    for _ in 0..2 {
        input.write_all(b"heap push 1\n").unwrap();
        output.read_line(&mut String::new()).unwrap();
        home.signal("HUP", child.id());
    }
    drop(input);
    assert_eq!((child.wait().unwrap().code(), home.jobs()), (Some(0), vec![1, 1]));
}

#[test]
fn a_reply_that_was_read_is_on_disk_and_a_stalled_reader_holds_nobody_up() {
    let home = Home::new();
    home.write("s.txt", "heap push 1\n".repeat(200_000));
    let mut child =
        home.command(&["--json", "--script", "s.txt"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    assert_eq!(output.by_ref().lines().take(500).count(), 500);
    home.exec("fame add Ana 1").ok();
    home.signal("TERM", child.id());
    assert_eq!(child.wait().unwrap().code(), None);
    let printed = 500 + output.lines().count();
    assert!((printed..200_000).contains(&home.jobs().len()), "{printed} replies were printed");
}

#[test]
fn a_writer_that_has_to_wait_says_so() {
    let home = Home::after("heap push 1");
    let lock = std::fs::File::open(home.path("data/.save.bin.perim-lock")).unwrap();
    lock.lock().unwrap();
    let mut child = home
        .command(&["heap", "push", "2"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = String::new();
    BufReader::new(child.stderr.take().unwrap()).read_line(&mut said).unwrap();
    assert!(said.contains("Waiting for another perim"), "{said}");
    drop(lock);
    Ran::wait(child).ok();
    assert_eq!(home.jobs(), [1, 2]);
}
