//! What earlier releases wrote is still known for perim's. A frozen file is never regenerated.

use super::outputs::REPORT;
use super::*;

const WORKSHEET: &str = "sum.toml class --gradebook grades.csv";

/// The small class as it was marked then. Bia has mended her program since.
fn resumed(frozen: &str) -> Option<Home> {
    let home = small_class()?;
    home.copy_in(frozen);
    mend_bia(&home);
    Some(home)
}

#[test]
fn format_1_has_its_grades_on_record_in_the_data_folder() {
    let Some(home) = resumed("saves/marking-1") else { return };
    assert_eq!(flags(&mark(&home, WORKSHEET)), json!([null, null]));
    assert_eq!(column(&home, 3), ["100.00", "100.00",]);
    assert!(column(&home, 6)[1].contains("right (100%)"));

    home.copy_in("saves/marking-1");
    forget(&home);
    assert_eq!(flags(&mark(&home, WORKSHEET)), json!([null, "whose-grade"]));
    assert_eq!(column(&home, 3), ["100.00", "85.71"]);
}

#[test]
fn format_1_has_no_checksums_so_its_table_page_and_report_are_known_by_their_form() {
    let Some(home) = resumed("saves/marking-1") else { return };
    let data = mark(&home, "sum.toml class --gradebook table.csv --html class.html");
    assert_eq!(each(&data["students"], "/grade"), json!([10.0, 10.0]));
    home.exec(&format!("{REPORT} report.csv")).ok();
    for name in ["class.html", "report.csv"] {
        assert!(!text(&home, name).contains("wrong"), "{name}");
    }
}

#[test]
fn format_2_has_stamps_checksums_and_grades_of_three_places() {
    let Some(home) = resumed("saves/marking-2") else { return };
    assert_eq!(flags(&mark(&home, "sum.toml class --gradebook bare.csv")), json!([null, null]));
    assert!(text(&home, "bare.csv").contains("Bia,8.125,"));

    forget(&home);
    let data = mark(&home, &format!("{WORKSHEET} --feedback out"));
    assert_eq!(flags(&data), json!([null, null]));
    assert_eq!(column(&home, 3), ["100.00", "100.00"]);
    assert!(column(&home, 6)[1].contains("right (100%)"));
    assert!(text(&home, "out/Bia_102.txt").contains("10 of 10"));
}
