use perim_api::Dice;

use crate::reading::*;
use crate::report::Verdict;

/// How many replies are found wrong, when a program prints each answer in its own way.
fn faults(kind: AnswerKind, answers: &[String], print: impl Fn(&str) -> String) -> usize {
    let tolerance =
        if kind == AnswerKind::Number { Tolerance::Within(0.0) } else { Tolerance::Exact };
    let expected = |answer: &String| {
        let items = answer.split(' ').map(|word| Item::new(word, tolerance, 0)).collect();
        Expected {
            labels: [vec!["yes".into()], vec!["no".into()]].into(),
            ..Expected::new((kind, ""), items)
        }
    };
    let expected: Vec<_> = answers.iter().map(expected).collect();
    let texts: Vec<_> = answers.iter().map(|answer| print(answer)).collect();
    let replies: Vec<_> = expected
        .iter()
        .zip(&texts)
        .map(|(expected, text)| Reply { expected, typed: "ab 7", text })
        .collect();
    let (reading, faults) = Reading::learn(&replies).unwrap();
    for (reply, fault) in replies.iter().zip(&faults) {
        assert_eq!(reading.fault(reply).is_some(), fault.is_some());
        let said = fault.as_ref().and_then(|fault| fault.said.clone());
        assert!(said.is_none_or(|at| reply.text.get(at).is_some()), "{:?}", reply.text);
    }
    faults.iter().flatten().count()
}

/// Each pattern has `{}` where the answer goes.
#[track_caller]
fn judge(kind: AnswerKind, answers: &[&str], right: &[&str], wrong: &[&str]) {
    let answers: Vec<_> = answers.iter().map(ToString::to_string).collect();
    for pattern in right.iter().chain(wrong).chain(&[""]) {
        let count = faults(kind, &answers, |answer| pattern.replace("{}", answer));
        assert_eq!(count == 0, right.contains(pattern), "{pattern:?}: {count}");
    }
}

#[test]
fn a_number_passes_in_any_usual_spelling_and_no_other() {
    let answer = ["10000000009"];
    let right =
        ["{}.0", "1.0000000009E10", "é 10.000.000.009.", "10,000,000,009.00", "1.0000000009e+10"];
    judge(
        AnswerKind::Number,
        &answer,
        &right,
        &["10000000010", "1.0E10", "-{}", "1{}", "{}.5", "10.00.0000009"],
    );
    judge(AnswerKind::Number, &["-10.5"], &["total: -10,50", "=-10.5"], &["10.5", "-105"]);
    judge(AnswerKind::Number, &["0.20"], &["R$.20", "R$ ,20", "troco: .2"], &["R$20", "troco.20"]);
    judge(AnswerKind::Number, &["20"], &["troco.20", "é...20"], &["R$.20"]);
    judge(AnswerKind::Number, &["0"], &["-0.0", "0,0", "00"], &["10", "0.1"]);
    judge(AnswerKind::Number, &["9007199254740993"], &["{}"], &["9007199254740992"]);
}

#[test]
fn wording_is_passed_over_wherever_it_stands() {
    let answers = ["2", "7", "-3", "0", "15", "1", "40"];
    let right = [
        "1 - Add\n2 - Show\n{}\n0 - Quit",
        "f(7) = {}",
        "7 {}",
        "Result-{}",
        "is{}",
        "=====\n{}-----",
        "{} is it\n{} is it",
    ];
    judge(
        AnswerKind::Number,
        &answers,
        &right,
        &["2 7 -3 0 15 1 40", "{} is it\n9 is it", "{}\n9", "{}0"],
    );
}

#[test]
fn a_count_of_none_may_be_a_word() {
    let answers = ["0", "3", "2", "0", "7", "5"].map(String::from);
    let count = |none: &str, from: &str| {
        let print = |n: &str| if n == from { none.to_owned() } else { format!("Li {n} números") };
        faults(AnswerKind::Number, &answers, print)
    };
    assert_eq!(count("nenhum número foi digitado", "0"), 0);
    assert_eq!(count("nenhum número foi digitado", "3"), 1);
    assert_eq!(count("Fim", "0"), 2);
}

#[test]
fn an_echo_that_is_right_on_one_input_does_not_hide_a_wrong_result() {
    let case = |n: usize, of_one: usize| {
        let factorial = (1..=n).product::<usize>().to_string();
        let item = Item::new(&factorial, Tolerance::Within(0.0), 0);
        let text = match n {
            1 => format!("1! = 1 x = {of_one}\n"),
            _ => format!("{n}! = {factorial}\n"),
        };
        (Expected::new((AnswerKind::Number, ""), vec![item]), n.to_string(), text)
    };
    let with = |of_one| super::verdict(&Vec::from_iter((0..40).map(|at| case(at % 8 + 1, of_one))));
    assert_eq!([with(1), with(0)], [Verdict::Pass, Verdict::Wrong]);
}

#[test]
fn equal_answers_may_be_said_once_in_a_wording_of_their_own() {
    let answers = ["9 2", "5 5", "8 1", "6 3", "40 11"].map(String::from);
    let count = |tie: &str| {
        faults(AnswerKind::Number, &answers, |answer| match answer.split_once(' ').unwrap() {
            (top, bottom) if top == bottom => tie.to_owned(),
            (top, bottom) => format!("Maior: {top}\nMenor: {bottom}"),
        })
    };
    assert_eq!(["Todos valem 5", "Todos valem 4", "Maior: 5"].map(count), [0, 1, 1]);
}

#[test]
fn digits_keep_their_zeros_and_may_be_spaced_out() {
    let answers = ["-02", "300", "951", "0"].map(String::from);
    let spaced = |gap: &'static str| {
        move |answer: &str| answer.chars().map(|c| format!("{c}{gap}")).collect()
    };
    assert_eq!(faults(AnswerKind::Digits, &answers, spaced(" ")), 0);
    assert_eq!(faults(AnswerKind::Digits, &answers, spaced("\n")), 0);
    assert_eq!(
        faults(AnswerKind::Digits, &answers, |answer| answer.parse::<i32>().unwrap().to_string()),
        1
    );
}

#[test]
fn a_list_is_whole_and_in_order() {
    let answers = ["9 -8 7", "5", "6 4", "30 20 10 5", "8 2", "70 12 11"].map(String::from);
    let count = |before: &str, between: &str, after: &str| {
        faults(AnswerKind::Number, &answers, |answer| {
            format!("{before}{}{after}", answer.replace(' ', between))
        })
    };
    for (before, between, after) in
        [("[", ", ", "]"), ("Fila: ", " -> ", " (fim)"), ("", "\n", ""), ("[", "][", "]")]
    {
        assert_eq!(count(before, between, after), 0, "{between:?}");
    }
    let numbered =
        |answer: &str| (1..).zip(answer.split(' ')).map(|(at, n)| format!("{at}: {n}\n")).collect();
    assert_eq!(faults(AnswerKind::Number, &answers, numbered), 0);
    assert!(count("0 ", " ", "") > 0 && count("", " ", " 0 0") > 0 && count("", "\n", "\n0") > 0);
}

#[test]
fn no_output_makes_the_reader_panic() {
    let alphabet: Vec<char> = "-0019e+.,: \n\nnoãsim\u{fffd}İab7*?'".chars().collect();
    let dice = std::cell::RefCell::new(Dice::new(1, "reading"));
    let noise = |length| -> String {
        (0..length).map(|_| *dice.borrow_mut().pick(&alphabet).unwrap()).collect()
    };
    let mut passed = 0;
    for kind in [
        AnswerKind::Number,
        AnswerKind::Digits,
        AnswerKind::Label,
        AnswerKind::Word,
        AnswerKind::Text,
    ]
    .repeat(40)
    {
        let pool =
            if kind == AnswerKind::Label { ["yes", "no", "no"] } else { ["0", "-1 9", "ã"] };
        let answers: Vec<_> = pool.repeat(2).into_iter().map(String::from).collect();
        faults(kind, &answers, |answer| noise(12) + answer + &noise(12));
        passed += usize::from(faults(kind, &answers, |_| noise(30)) == 0);
    }
    assert!(passed < 12, "noise passed {passed} times");
}
