//! How soon `play tour` answers a key in a fight, and what a still screen costs.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::measure::{Folder, PERIM, compare};

/// A frame is over once the terminal has heard nothing for this long, which is less than the time
/// between two frames of an effect.
const QUIET: Duration = Duration::from_millis(15);
/// At 60 frames a second.
const FRAME: Duration = Duration::from_micros(16_667);
const STILL_TIME: Duration = Duration::from_secs(10);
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
    /// Opens a fight with three enemies, on the second stage or later.
    fn open(has_effects: bool, size: PtySize) -> Self {
        let folder = Folder::new();
        // After one undo, the next is not asked about.
        let opening = format!("config set animation {has_effects}; tour new; tour end; undo");
        folder.time(&[PERIM, "--seed", "1", "--exec", &opening], None);
        while !advance(&folder) {}

        let pty = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(PERIM);
        command.args(["--color", "always", "play", "tour"]);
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

    /// Times a move, and then its undo, which comes in the middle of the move's effect.
    fn time_move(&mut self, key: &str) -> [Duration; 2] {
        [self.press(key), self.press("u")]
    }

    /// The processor time of all its threads so far, by the kernel's own count.
    fn processor_time(&self) -> Duration {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap()));
        let nanoseconds = threads.unwrap().map(|thread| {
            let counts = std::fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
            counts.split(' ').next().unwrap().parse::<u64>().unwrap()
        });
        Duration::from_nanos(nanoseconds.sum())
    }

    /// Over [`STILL_TIME`], once a move's effect has run its course.
    fn time_stillness(&mut self) -> Duration {
        self.press("e");
        std::thread::sleep(Duration::from_secs(2));
        let before = self.processor_time();
        std::thread::sleep(STILL_TIME);
        self.processor_time() - before
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Makes the bot's next move, and returns whether that led to the fight that is wanted.
fn advance(folder: &Folder) -> bool {
    folder.time(&[PERIM, "--json", "tour", "auto"], None);
    let now = serde_json::from_str::<serde_json::Value>(&folder.output()).unwrap()["data"].take();
    now["stage"] != 1 && now["battle"]["enemies"].as_array().is_some_and(|it| it.len() == 3)
}

pub fn run() {
    for (cols, rows) in [(80, 24), (120, 40)] {
        let size = PtySize { cols, rows, ..PtySize::default() };
        let [mut on, mut off] = [true, false].map(|has_effects| Window::open(has_effects, size));
        let work = |work: &str| format!("{cols}x{rows}: {work}");
        compare(
            &work("a song, effects on / off"),
            ROUNDS,
            || on.time_move("1")[0],
            || off.time_move("1")[0],
        );
        compare(&work("a new round / a frame"), ROUNDS, || on.time_move("e")[0], || FRAME);
        compare(
            &work("an undo in mid-effect / a frame"),
            ROUNDS,
            || on.time_move("e")[1],
            || FRAME,
        );
        compare(&work("still: processor / wall time"), 1, || on.time_stillness(), || STILL_TIME);
    }
}
