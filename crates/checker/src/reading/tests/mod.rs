mod captions;
mod labels;
mod mutants;
mod values;

use super::*;
use crate::report::Verdict;

/// Groups between `|`, and their spellings between commas.
fn groups(text: &str) -> Vec<Vec<String>> {
    let group = |group: &str| group.split(',').map(|word| word.trim().to_owned()).collect();
    text.split('|').filter(|group| !group.is_empty()).map(group).collect()
}

/// Takes each case's answer, with what was typed and what the program printed.
fn verdict(cases: &[(Expected, String, String)]) -> Verdict {
    let replies: Vec<_> =
        cases.iter().map(|(expected, typed, text)| Reply { expected, typed, text }).collect();
    let faults: Vec<_> = Reading::learn(&replies).unwrap().1.into_iter().flatten().collect();
    match faults.iter().any(Fault::is_sure) {
        true => Verdict::Wrong,
        false if faults.is_empty() => Verdict::Pass,
        false => Verdict::Unsure,
    }
}

/// The verdict on a program that prints `says[k]` wherever label `k` is due, with the number that
/// was typed in place of `{}`.
fn of_labels<T: AsRef<str>>(labels: &str, says: &[T]) -> Verdict {
    let labels = groups(labels);
    let case = |index: usize| {
        let (due, typed) = (index % labels.len(), (index * 7 + 3).to_string());
        let item = Item::new(&labels[due][0], Tolerance::Exact, 0);
        let expected = Expected {
            labels: labels.clone().into(),
            ..Expected::new((AnswerKind::Label, ""), vec![item])
        };
        let text = says[due].as_ref().replace("{}", &typed) + "\n";
        (expected, typed, text)
    };
    verdict(&(0..labels.len() * 6).map(case).collect::<Vec<_>>())
}

/// The verdict on a program that prints the solution's values in place of `{0}`, `{1}` and so on.
fn of_values(answers: &str, count: usize, prints: &str) -> Verdict {
    let layout =
        if answers.is_empty() { Layout::Unnamed } else { Layout::Named(groups(answers).into()) };
    let case = |index: usize| {
        let values: Vec<_> =
            (0..count).map(|at| (900 - at * 200 + index * (at + 3)).to_string()).collect();
        let item = |(line, value)| Item::new(value, Tolerance::Within(0.0), line);
        let items = values.iter().enumerate().map(item).collect();
        let fill =
            |text: String, (at, value): (usize, &String)| text.replace(&format!("{{{at}}}"), value);
        let text = values.iter().enumerate().fold(format!("{prints}\n"), fill);
        let expected =
            Expected { layout: layout.clone(), ..Expected::new((AnswerKind::Number, ""), items) };
        (expected, index.to_string(), text)
    };
    verdict(&(0..12).map(case).collect::<Vec<_>>())
}
