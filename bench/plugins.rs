//! What run-time plug-ins cost, beside their own interpreter.

use std::fs;
use std::io::{Read, Write};
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::measure::{Folder, LineProcess, PERIM, compare, timed};

/// From the start to the first prompt on a terminal.
fn time_to_prompt(folder: &Folder) -> Duration {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(PERIM);
    command.env("PERIM_DATA_DIR", folder.path("data"));
    command.env("TERM", "xterm");
    let (mut output, mut screen, mut child) =
        (pty.master.try_clone_reader().unwrap(), Vec::new(), None);
    let time = timed(|| {
        child = Some(pty.slave.spawn_command(command).unwrap());
        while !String::from_utf8_lossy(&screen).contains("perim> ") {
            let mut chunk = [0; 4096];
            let length = output.read(&mut chunk).unwrap();
            screen.extend(&chunk[..length]);
        }
    });
    let mut keys = pty.master.take_writer().unwrap();
    keys.write_all(b"\x04").unwrap();
    assert!(child.unwrap().wait().unwrap().success());
    time
}

pub fn run() {
    let (bare, full) = (Folder::new(), Folder::new());
    let python = crate::puzzles::python(&full);
    for name in (0..50).map(|n| format!("jar{n}")) {
        full.time(&[PERIM, "plugin", "new", &name], None);
        let manifest = full.path(&name).join("plugin.toml");
        fs::write(&manifest, fs::read_to_string(&manifest).unwrap().replace("python3", &python))
            .unwrap();
        full.time(&[PERIM, "plugin", "add", &name], None);
    }
    for folder in [&bare, &full] {
        folder.time(&[PERIM, "heap", "push", "7"], None);
    }
    let peek = |folder: &Folder| folder.time(&[PERIM, "heap", "peek"], None);
    compare("heap peek: 50 plug-ins / none", 500, || peek(&full), || peek(&bare));
    compare(
        "the prompt: 50 plug-ins / none",
        200,
        || time_to_prompt(&full),
        || time_to_prompt(&bare),
    );

    let command = || full.time(&[PERIM, "jar0", "add", "1"], None);
    compare("one command / python -c pass", 60, command, || {
        full.time(&[&python, "-c", "pass"], None)
    });
    compare("one command / its program, asked nothing", 60, command, || {
        full.time(&[&python, "jar0/main.py"], None)
    });

    full.write("script", (0..10_000).map(|_| "jar1 add 1".to_owned()));
    let bare_loop = || {
        let mut program = LineProcess::start(full.command(&[&python, "jar1/main.py"]));
        for state in 0..10_000 {
            program.say(&format!(
                r#"{{"protocol":1,"command":"add","args":{{"amount":1}},"state":{state},"seed":1,"lang":"en"}}"#
            ));
        }
    };
    compare(
        "10,000 commands / a bare loop",
        7,
        || full.time(&[PERIM], Some("script")),
        || timed(bare_loop),
    );
}
