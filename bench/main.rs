//! Times the release build beside `sqlite3`, Python and a shell loop: `cargo bench [-- GROUP]`.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod host;
mod judge;
mod mark;
mod measure;
mod plugins;
mod puzzles;
mod redraw;
mod shell;

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let groups: [(&str, fn()); _] = [
        ("sqlite", host::beside_sqlite),
        ("scaling", host::scaling),
        ("memory", host::memory),
        ("undo", shell::undo),
        ("shell", shell::comforts),
        ("plugins", plugins::run),
        ("puzzles", puzzles::beside_python),
        ("judge", judge::run),
        ("mark", mark::run),
        ("redraw", redraw::run),
    ];
    for (name, run) in groups {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}
