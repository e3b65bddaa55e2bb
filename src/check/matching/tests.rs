use super::*;

const COLOURS: &[&[&str]] = &[&["Red", "vermelho"], &["Green"], &["Blue"], &["Black", "preto"]];

fn number(plain: &str) -> Answer {
    Answer::Number(plain.into())
}

#[track_caller]
fn judge(expected: &[Answer], passes: &[&str], fails: &[&str]) {
    let result = |printed| Output::new(printed, &Chatter::default()).answers(expected, "519");
    for printed in passes {
        assert_eq!(result(printed), Ok(()), "{printed:?} should pass");
    }
    for printed in fails.iter().chain(&[""]) {
        assert_ne!(result(printed), Ok(()), "{printed:?} should fail");
    }
}

#[test]
fn a_number_passes_in_any_usual_spelling() {
    let passes = [
        "10000000009.0",
        "1.0000000009E10",
        "é 10.000.000.009.",
        "10,000,000,009.00",
        "1.0000000009e+10",
    ];
    let fails =
        ["10000000010", "1.0E10", "-10000000009", "110000000009", "10000000009.5", "10.00.0000009"];
    judge(&[number("10000000009")], &passes, &fails);
    judge(&[number("-10.5")], &["total: -10,50", "=-10.5"], &["10.5", "-105"]);
    judge(&[number("0")], &["-0.0", "0,0"], &["10", "0.1"]);
    judge(&[number("9007199254740993")], &["9007199254740993"], &["9007199254740992"]);
}

#[test]
fn a_text_keeps_its_zeros_and_sign() {
    judge(&[Answer::Text("-02".into())], &["Número: Resposta: -02 \r\n"], &["-2", "-020", "02"]);
    judge(&[Answer::Text("300".into())], &["\x1b[1m300\x1b[0m", "3 0 0"], &["-300", "3000", "3"]);
    judge(&[Answer::Text("951".into())], &["519 591 951"], &["159 195 519 591 915 951"]);
}

#[test]
fn verdicts_are_read_in_both_languages() {
    let yes = ["SIM\n7", "É possível? Sim. Caminho no mapa: 7", "It is possible.\n7", "true 7"];
    let no = [
        "não\n7",
        "Não é possível\n7",
        "n\u{fffd}o\n7",
        "No subset fits\n7",
        "It isn't possible\n7",
    ];
    let hedged =
        ["yes\nno\n7", "yes no\n7", "yes\n7\nno\n7", "no\nyes\n7", "Menor caminho no mapa: 7"];
    judge(&[Answer::YesNo(true), number("7")], &yes, &[&no[..], &hedged].concat());
    judge(&[Answer::YesNo(false), number("7")], &no, &[&yes[..], &hedged].concat());
}

#[test]
fn a_sequence_is_whole_and_in_order() {
    let passes = ["[9, -8, 7]", "Fila: 9 -> -8 -> 7 (3 jobs)", "9\n-8\n7", "1: 9\n2: -8\n3: 7"];
    judge(
        &[Answer::Sequence(vec![9, -8, 7])],
        &passes,
        &["9 7 -8", "9 -8 7 0 0", "0 9 -8 7", "9 8 7"],
    );
}

#[test]
fn a_label_goes_with_its_numbers() {
    let red = Answer::Labelled { labels: COLOURS, chosen: 0, numbers: vec![255, 0, 0] };
    let passes = ["RED (255, 0, 0)", "Cor: Vermelho\nRGB: 255,0,0", "(255,0,0) is red"];
    let fails = ["Black (255,0,0)", "Red (0,0,255)", "Red Green Blue Black (255,0,0)"];
    judge(&[red], &passes, &fails);
}

#[test]
fn counting_through_every_number_is_no_answer() {
    let all: String = (0..1_000).map(|n| format!("{n}\n")).collect();
    judge(&[number("90")], &[], &[&all]);
}

#[test]
fn a_menu_is_not_mistaken_for_an_answer() {
    let chatter = Chatter::new("2 - Print\nOption (0 quits): Bye now\n");
    let result = |printed, n| Output::new(printed, &chatter).answers(&[number(n)], "");
    assert!(result("2 - Print\nOption (0 quits): 5\n", "5").is_ok());
    assert!(result("2 - Print\nOption (0 quits): 5\n", "2").is_err());
    assert!(result("2 - Print\nOption (0 quits): 5\n", "0").is_err());
}

#[test]
fn a_late_difference_is_placed() {
    let expected: Vec<_> = (100..600).map(|n| number(&n.to_string())).collect();
    let printed = lines(&expected, Lang::En).join("\n").replace("577", "five");
    let place = Err(Mismatch::Missing { answer: 477, line: 477 });
    assert_eq!(exactly(&expected, &printed), place);
    assert_eq!(Output::new(&printed, &Chatter::default()).answers(&expected, ""), place);
}

#[test]
fn strict_mode_forgives_only_line_ends() {
    let expected = [Answer::YesNo(false), number("7")];
    assert_eq!(exactly(&expected, "não \r\n7\r\n\r\n"), Ok(()));
    assert_eq!(exactly(&expected, "No\n7\n"), Err(Mismatch::Missing { answer: 0, line: 0 }));
    assert_eq!(exactly(&expected, "no\n7\nbye\n"), Err(Mismatch::Extra { line: 2 }));
}

#[test]
fn no_output_makes_the_matcher_panic() {
    let alphabet: Vec<char> = "-0019e+.,: \n\rnoãsim\u{fffd}\x1b[red?".chars().collect();
    let mut dice = perim_api::Dice::new(1, "matching");
    let red = Answer::Labelled { labels: COLOURS, chosen: 0, numbers: vec![0] };
    let answers = [
        number("0"),
        Answer::YesNo(false),
        Answer::Sequence(vec![1]),
        Answer::Text("ã".into()),
        red,
    ];
    let mut passed = 0;
    for _ in 0..3_000 {
        let printed: String = (0..40).map(|_| *dice.pick(&alphabet).unwrap()).collect();
        let expected = [dice.pick(&answers).unwrap().clone(), dice.pick(&answers).unwrap().clone()];
        let chatter = Chatter::new(&printed[..printed.floor_char_boundary(8)]);
        passed += usize::from(Output::new(&printed, &chatter).answers(&expected, "").is_ok());
    }
    assert!((1..1_500).contains(&passed), "{passed}");
}
