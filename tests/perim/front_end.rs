//! The shell, driven by a front end that is not the terminal.

use perim_shell::{Line, Task, Typed};

use crate::support::Home;
use crate::window::{Window, next_task, open};

#[test]
fn a_line_pauses_for_a_menu_and_goes_on_after_it() {
    let home = Home::new();
    let (mut shell, page) = open(&home);
    let mut line = Line::new("heap push 3; menu heap; heap push 40", None);
    let Some(Task::Dialogue(mut menu)) = next_task(&mut shell, &mut line) else { panic!() };
    for typed in ["push 500", "0"] {
        assert_eq!(menu.prompt(&mut shell).unwrap(), "> ");
        menu.answer(&mut shell, Typed::Line(typed.into())).unwrap();
    }
    assert!(menu.prompt(&mut shell).is_none() && next_task(&mut shell, &mut line).is_none());
    assert!(!page.0.borrow().contains("queue: 3"), "a reply was shown before it was saved");
    shell.commit_and_print();
    assert!(page.0.borrow().ends_with("Jobs in the queue: 3.\n"));
    assert_eq!(home.exec("heap pop; heap pop; heap pop").ok(), "500\n40\n3\n");
}

#[test]
fn a_command_that_another_process_overtook_runs_again() {
    let home = Home::new();
    let (mut shell, page) = open(&home);
    next_task(&mut shell, &mut Line::new("status", None));
    home.exec("heap push 9").ok();
    next_task(&mut shell, &mut Line::new("heap push 1", None));
    shell.commit_and_print();
    assert!(page.0.borrow().ends_with("Jobs in the queue: 2.\n"), "{}", page.0.borrow());
    assert_eq!(home.exec("heap pop; heap pop").ok(), "9\n1\n");
}

#[test]
fn a_game_in_real_time_follows_the_clock_that_it_is_handed() {
    let home = Home::new();
    let mut window = Window::open(&home, "snake new 20; play snake");
    assert!(window.is_still());
    let started = window.press("D").text.clone();
    assert!(!window.is_still());
    assert_eq!(window.wait(0).text, started);
    assert_ne!(window.wait(1_000).text, started);
    assert!(window.press("q").has_left);
}
