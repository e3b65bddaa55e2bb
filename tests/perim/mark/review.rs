//! Wordings that the judge does not understand, and the tutor's rulings on them.

use super::*;
use crate::support::project;

const REVIEW: &str = "loan.review.toml";
const FROZEN: &str = "saves/review-1.toml";
const MARK: &str = "loan.toml class --gradebook grades.csv";

fn says(granted: &str, refused: &str) -> Vec<u8> {
    c(&format!(r#"printf(a <= 50 ? "{granted}" : "{refused}", a);"#))
}

/// Ana is plainly right. Bia and Caio share a wording of their own, and Davi has another.
fn class() -> Option<Home> {
    let home = has("gcc", "reviewing wordings").then(Home::new)?;
    home.write("loan.c", says("aprovado", "negado"));
    let keys = "input = '{{ integer(1, 99) }}'\nlabels = [['aprovado'], ['negado']]";
    home.write("loan.toml", format!("title = 'Loan'\nsolution = 'loan.c'\n{keys}"));
    home.write("class/Ana.c", says("Aprovado!", "Foi negado."));
    home.write("class/Bia.c", says("aprovado", "Crédito de %d barrado"));
    home.write("class/Caio.c", says("Aprovado", "CREDITO DE %d BARRADO!"));
    home.write("class/Davi.c", says("aprovado", "Volte <sempre>"));
    Some(home)
}

fn frozen() -> String {
    fs::read_to_string(project(FROZEN)).unwrap()
}

fn verdicts(data: &Value) -> Value {
    each(&data["students"], "/questions/0/verdict")
}

#[test]
fn with_no_terminal_the_grade_is_blank_and_each_wording_is_listed_once() {
    let Some(home) = class() else { return };
    let data = mark(&home, &format!("{MARK} --html class.html --feedback out"));
    assert_eq!(verdicts(&data), json!(["pass", "unsure", "unsure", "unsure"]));
    assert_eq!(flags(&data), json!([null, "unsure", "unsure", "unsure"]));
    assert_eq!(column(&home, 2), ["10.00", "", "", ""]);
    assert_eq!(each(&data["wordings"], "/programs"), json!([2, 1]));
    assert_eq!(each(&data["wordings"], "/means"), json!(["negado", "negado"]));
    let page = text(&home, "class.html");
    assert!(page.contains("Does “Crédito de # barrado” mean “negado”?"), "{page}");
    assert!(page.contains("Volte &lt;sempre") && !page.contains("<sempre"));
    assert!(text(&home, "out/Bia.txt").contains("no grade yet"));
    assert!(!home.path(REVIEW).exists());

    let ran = home.run(&["check", "loan.toml", "class/Bia.c"]);
    assert_eq!(ran.code, Some(1));
    assert!(ran.out.contains("“Crédito de # barrado” where “negado” was expected"), "{}", ran.out);
}

#[cfg(unix)]
#[test]
fn the_tutor_is_asked_once_for_each_wording_and_never_again() {
    use crate::terminal::Terminal;
    let Some(home) = class() else { return };
    let [exercise, class] = ["loan.toml", "class"].map(|it| home.path(it).display().to_string());
    let open = |words: &[&str]| {
        let mut terminal = Terminal::open(&home, &[words, &["--cases", "16"]].concat());
        // Tall enough to need no pager.
        terminal.resize(100, 80);
        terminal
    };

    let mut marking = open(&["--no-save", "mark", &exercise, &class]);
    marking.sees("Does “Crédito de # barrado” mean “negado”?").at_prompt("open:").send("y\r");
    marking.sees("Does “Volte <sempre").at_prompt("open:").send("\r");
    marking.sees("3 students have a grade").sees("Verdicts: 4 new, 0 kept");
    assert_eq!(marking.ends(), 0);

    let mut checking = open(&["check", &exercise, "--each", &class]);
    checking.sees("wording 1 of 1").at_prompt("open:").send("n\r").sees("3 of 4 passed");
    assert_eq!(checking.ends(), 1);
    assert_eq!(text(&home, REVIEW), frozen());

    let mut again = open(&["mark", &exercise, &class]);
    again.sees("4 students have a grade");
    assert_eq!(again.ends(), 0);
}

#[test]
fn rulings_apply_to_kept_verdicts_however_their_file_is_saved() {
    let Some(home) = class() else { return };
    mark(&home, MARK);
    for (form, bytes) in saved_forms(&frozen()).into_iter().filter(|(form, _)| *form != "tabs") {
        home.write(REVIEW, bytes);
        let data = mark(&home, MARK);
        assert_eq!(verdicts(&data), json!(["pass", "pass", "pass", "wrong"]), "{form}");
        assert_eq!((&data["judged"], &data["wordings"]), (&json!(0), &json!([])), "{form}");
    }
    assert_eq!(column(&home, 2)[..3], ["10.00"; 3]);

    home.write(REVIEW, frozen().replace("\nright = false", "\nright = true"));
    assert_eq!(verdicts(&mark(&home, MARK)), json!(["pass", "pass", "pass", "pass"]));
    fs::remove_file(home.path(REVIEW)).unwrap();
    assert_eq!(flags(&mark(&home, MARK)), json!([null, "unsure", "unsure", "unsure"]));
}

#[test]
fn an_accepted_wording_is_wrong_for_another_label() {
    let Some(home) = class() else { return };
    home.write(REVIEW, frozen());
    home.write("class/Bia.c", says("Crédito de %d barrado", "negado"));
    assert_eq!(verdicts(&mark(&home, MARK))[1], "wrong");
}

#[test]
fn a_slip_in_the_review_file_names_its_line_and_costs_no_student() {
    let Some(home) = class() else { return };
    mark(&home, MARK);
    let (grades, entry) = (home.read("grades.csv"), "[[wording]]\nsays = 'x'\n");
    let ruling = |right| format!("{entry}means = 'negado'\nright = {right}\n");
    for (file, cause) in [
        (format!("{entry}means = 'nagado'\nright = true"), "line 3: “nagado” is not a label"),
        (format!("{entry}order = [2, 1]\nright = true"), "line 3: “order” needs"),
        (format!("{entry}right = true"), "line 2: each wording needs"),
        (ruling("talvez"), "line 4:"),
        (ruling("true") + &ruling("false"), "line 6: an earlier entry"),
    ] {
        home.write(REVIEW, file);
        run(&home, MARK).fails(2, cause).fails(2, REVIEW);
        home.run(&["check", "loan.toml", "--each", "class"]).fails(2, cause);
        assert_eq!(home.read("grades.csv"), grades);
    }
}
