//! Moodle's zip and worksheet, as its `mod/assign` writes them.

use super::copies::working;
use super::*;

const WRONG: &str = r#"printf("Sum: %d", 777);"#;
const MARK: &str = "sum.toml class --gradebook grades.csv";

/// Each row is a number, a name and a group.
fn group_worksheet(home: &Home, rows: &[(u32, &str, &str)]) {
    let header = HEADER.replace("Status,", "Group,");
    let row =
        |(number, name, group): &_| format!("Participant {number},{name},{group},,10.00,-,\n");
    home.write("grades.csv", format!("{header}\n{}", String::from_iter(rows.iter().map(row))));
}

fn submit(home: &Home, front: &str, statements: &str) {
    home.write(&format!("class/{front}_assignsubmission_file/q1.c"), c(statements));
}

#[test]
fn every_member_gets_the_teams_grade_and_a_teams_id_is_no_participants() {
    let Some(home) = course() else { return };
    submit(&home, "Team A_13", &(working(1, 30) + SUM));
    submit(&home, "Pamp;D 2_11", WRONG);
    submit(&home, "Default group", &(working(1, 30) + SUM));
    let rows = [
        (11, "Ana", "Team A"),
        (12, "Bia", "Team A"),
        (13, "Caio", "P&D_2"),
        (14, "Davi", "Team C"),
        (15, "Eva", "Default group"),
    ];
    group_worksheet(&home, &rows);
    let data = mark(&home, &format!("{MARK} --feedback out"));
    assert_eq!(column(&home, 3), ["10.00", "10.00", "0.00", "", "10.00"]);
    assert_eq!(each(&data["students"], "/participant"), json!([11, 12, 13, 15]));
    assert_eq!(
        [&data["students"][1]["team"], &data["absent"]],
        [&json!("Team A"), &json!(["Davi"])]
    );
    assert_eq!(each(&data["similar"], "/names"), json!([["Team A", "Default group"]]));
    assert!(text(&home, "out/Bia_12.txt").contains("Grade: 10 of 10"));

    edit(&home, "grades.csv", "Bia,Team A,10.00", "Bia,Team A,4");
    assert_eq!(each(&mark(&home, MARK)["students"], "/grade"), json!([10.0, 4.0, 0.0, 10.0]));
}

#[test]
fn a_team_that_the_worksheet_lacks_touches_no_row_and_a_grade_left_behind_is_named() {
    let Some(home) = course() else { return };
    submit(&home, "Team A_1", SUM);
    submit(&home, "Team Z_12", WRONG);
    group_worksheet(&home, &[(11, "Ana", "Team A"), (12, "Bia", "Team A"), (13, "Caio", "Team B")]);
    assert!(!run(&home, MARK).ok().contains("gave earlier"));

    edit(&home, "grades.csv", "Bia,Team A", "Bia,Team B");
    let data = mark(&home, MARK);
    assert_eq!(data["students"][1]["review"][1]["code"], "not-in-worksheet");
    assert_eq!(data["absent"], json!(["Bia", "Caio"]));
    let reply = run(&home, MARK).ok().replace('\n', " ");
    assert!(reply.contains("none of these submissions is theirs: Bia."), "{reply}");
}

#[test]
fn teammates_with_a_folder_each_are_no_copies_of_each_other() {
    let Some(home) = course() else { return };
    for front in ["Team A-Ana_11", "Team A-Bia_12"] {
        submit(&home, front, &(working(1, 30) + SUM));
    }
    group_worksheet(&home, &[(11, "Ana", "Team A"), (12, "Bia", "Team A")]);
    assert_eq!(mark(&home, MARK)["similar"], json!([]));
    assert_eq!(column(&home, 3), ["10.00", "10.00"]);
}

#[test]
fn a_name_that_disagrees_with_its_row_or_fits_two_is_never_written() {
    let Some(home) = small_class() else { return };
    submit(&home, "Team A_103", SUM);
    let data = mark(&home, MARK);
    assert_eq!((flags(&data), &*column(&home, 3)[2]), (json!([null, null, "name-mismatch"]), ""));

    // The grade of the first run is taken back, once the row turns out to be another's.
    edit(&home, "grades.csv", "Ana Conceição", "Lia");
    let reply = run(&home, MARK).ok();
    assert!(
        reply.contains("that of Lia (101)") && reply.contains("took its earlier grade"),
        "{reply}"
    );
    assert_eq!([&column(&home, 3)[0], &column(&home, 6)[0]], ["", ""]);

    let Some(home) = course() else { return };
    submit(&home, "AB_1", SUM);
    home.write("class/caio.c", c(SUM));
    home.write("class/team d.c", c(SUM));
    group_worksheet(
        &home,
        &[
            (1, "Ana", "A/B"),
            (2, "Bia", "AB"),
            (3, "Caio", "C"),
            (4, "Caio", "C"),
            (5, "Davi", "Team D"),
        ],
    );
    assert_eq!(flags(&mark(&home, MARK)), json!(["ambiguous-row", "ambiguous-row", null]));
    assert_eq!(column(&home, 3), ["", "", "", "", "10.00"]);
}

#[test]
fn the_number_is_shown_under_blind_marking_and_for_namesakes() {
    let Some(home) = course() else { return };
    submit(&home, "Participant_7", SUM);
    submit(&home, "Participant_8", WRONG);
    let rows = "Participant 7,,,10.00\nParticipant 8,,,10.00\nParticipant 9,,,10.00";
    home.write("grades.csv", format!("Identifier,Status,Grade,Maximum Grade\n{rows}"));
    let reply = run(&home, &format!("{MARK} --html class.html")).ok();
    assert_eq!(column(&home, 2), ["10.00", "0.00", ""]);
    for shown in [reply, text(&home, "class.html")] {
        assert!(
            ["Participant (7)", "Participant (8)", "Participant 9"]
                .iter()
                .all(|it| shown.contains(it)),
            "{shown}"
        );
    }

    let Some(home) = small_class() else { return };
    edit(&home, "grades.csv", "=Caio", "Bia");
    let reply = run(&home, MARK).ok();
    assert!(
        reply.contains("Bia (102)") && reply.contains("Bia (103)") && !reply.contains("(101)"),
        "{reply}"
    );
}

#[test]
fn grades_with_three_decimals_are_read_as_moodle_wrote_them() {
    let Some(home) = small_class() else { return };
    for (maximum, own, full, share) in
        [("\"10,000\"", "\"8,125\"", "10,00", 8.125), ("8.125", "1.625", "8.125", 2.0)]
    {
        let rows = format!(
            "Participant 101,Ana Conceição,,,{maximum},-,\nParticipant 102,Bia,,{own},{maximum},-,"
        );
        home.write("grades.csv", format!("{HEADER}\n{rows}"));
        assert_eq!(each(&mark(&home, MARK)["students"], "/grade"), json!([10.0, share]));
        assert_eq!(column(&home, 3), [full, own.trim_matches('"')]);
    }
}

#[test]
fn on_another_machine_the_worksheet_itself_says_which_grades_are_perims() {
    let Some(home) = small_class() else { return };
    mark(&home, MARK);
    edit(&home, "grades.csv", "100.00,100.00,-,Automatic", "55,100.00,-,See me. Automatic");
    forget(&home);
    mend_bia(&home);
    assert_eq!(flags(&mark(&home, MARK)), json!([null, null]));
    assert_eq!(column(&home, 3), ["55", "100.00", ""]);
    let comments = column(&home, 6);
    assert!(
        comments[0].starts_with("See me.") && comments[1].contains("right (100%)"),
        "{comments:?}"
    );

    // A comment that the tutor has added to still tells whose the grade is.
    edit(&home, "grades.csv", ",55,", ",,");
    for (program, grade) in [(WRONG, "0.00"), (SUM, "100.00")] {
        forget(&home);
        home.write("class/Ana Conceição_101_assignsubmission_file_/q1.c", c(program));
        mark(&home, MARK);
        assert!(column(&home, 3)[0] == grade && column(&home, 6)[0].starts_with("See me."));
    }
}

#[test]
fn with_no_column_for_comments_a_grade_of_unknown_origin_is_kept_and_listed() {
    let Some(home) = small_class() else { return };
    home.write(
        "grades.csv",
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 102,Bia,,10.00",
    );
    mark(&home, MARK);
    let old = column(&home, 2);
    forget(&home);
    mend_bia(&home);
    for _ in 0..2 {
        assert_eq!(flags(&mark(&home, MARK))[1], "whose-grade");
        assert_eq!(column(&home, 2), old);
    }
}

#[test]
fn the_box_to_tick_is_named_when_moodle_would_skip_rows() {
    let Some(home) = small_class() else { return };
    let names_box = |words: &str| run(&home, MARK).ok().replace('\n', " ").contains(words);
    assert!(!names_box("tick") && !names_box("tick"));
    mend_bia(&home);
    assert!(names_box("Allow updating records that have been modified more recently"));

    forget(&home);
    let header = "Identificador,Nome completo,Nota,Nota máxima,Última modificação (nota)";
    for (date, is_named) in [("-", false), ("\"terça, 5 mar 2024, 10:00\"", true)] {
        home.write("grades.csv", format!("{header}\nParticipante102,Bia,,\"10,00\",{date}"));
        assert_eq!(names_box("Permitir a atualização dos registros"), is_named);
        forget(&home);
    }
}
