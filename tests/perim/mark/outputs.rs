//! perim replaces only what it wrote and nobody changed.

use super::*;

const FEEDBACK: &str = "sum.toml class --feedback out";
pub const REPORT: &str = "check sum.toml --cases 16 --each class --report";

#[test]
fn an_edited_feedback_text_is_kept_and_listed_once_its_result_changes() {
    let Some(home) = small_class() else { return };
    mark(&home, FEEDBACK);
    edit(&home, "out/Bia_102.txt", "Bia", "Bia, see me");
    let edited = text(&home, "out/Bia_102.txt");
    let reply = run(&home, FEEDBACK).ok();
    assert!(reply.contains("Bia_102.txt") && !reply.contains("Needs your eye"), "{reply}");

    mend_bia(&home);
    let data = mark(&home, &format!("{FEEDBACK} --out-of 20"));
    assert_eq!(flags(&data), json!([null, "stale-feedback"]));
    assert_eq!(text(&home, "out/Bia_102.txt"), edited);
    assert!(text(&home, "out/Ana Conceição_101.txt").contains("20 of 20"));
}

#[test]
fn a_report_or_a_page_replaces_only_an_unchanged_one_of_perims() {
    let Some(home) = small_class() else { return };
    mend_bia(&home);
    for (command, file) in
        [(REPORT, "report.csv"), ("mark sum.toml class --cases 16 --html", "class.html")]
    {
        home.write("thesis.html", "<!doctype html>\nMy thesis");
        home.exec(&format!("{command} thesis.html")).fails(3, "left as it is");
        assert_eq!(text(&home, "thesis.html"), "<!doctype html>\nMy thesis");
        for _ in 0..2 {
            home.exec(&format!("{command} {file}")).ok();
        }
        edit(&home, file, "Bia", "Beatriz");
        home.exec(&format!("{command} {file}")).fails(3, "left as it is");
        assert!(text(&home, file).contains("Beatriz"));
    }
}
