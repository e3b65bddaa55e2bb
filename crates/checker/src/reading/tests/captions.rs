use super::of_values;
use crate::report::Verdict::{self, Pass, Unsure, Wrong};

#[track_caller]
fn expect(answers: &str, count: usize, programs: &[(Verdict, &str)]) {
    let got = programs
        .iter()
        .map(|&(wanted, prints)| (wanted, of_values(answers, count, prints), prints));
    let misjudged: Vec<_> = got.filter(|(wanted, got, _)| wanted != got).collect();
    assert!(misjudged.is_empty(), "{misjudged:#?}");
}

#[test]
fn named_values_come_in_any_order_under_their_own_captions() {
    expect(
        "maior | menor",
        2,
        &[
            (Pass, "O menor é {1} e o maior é {0}"),
            (Pass, "O menor e o maior são {1} e {0}"),
            (Pass, "Topo e menor são {0} e {1}"),
            (Pass, "{0} {1}"),
            (Pass, "Topo: {0}\nFundo: {1}"),
            (Unsure, "Fundo: {1}\nTopo: {0}"),
            (Wrong, "{1} {0}"),
            (Wrong, "Menor: {0}\nMaior: {1}"),
            (Wrong, "Maior: {1}\nMenor: {0}"),
            (Wrong, "Maior: {0}\nMaior: {1}"),
            (Wrong, "Mínimo: {0}\nMáximo: {1}"),
            (Pass, "Mínimo: {1}\nMáximo: {0}"),
        ],
    );
}

#[test]
fn a_caption_may_be_a_unit_or_stand_round_another_value() {
    expect(
        "quantidade, números | soma, total",
        2,
        &[
            (Pass, "A soma dos {0} números é {1}"),
            (Pass, "Soma: {1}. Foram {0} números"),
            (Pass, "Li um total de {0} números, de soma {1}"),
            (Pass, "A soma que fiz é uma soma de {1}, pois li {0} de quantidade"),
            (Wrong, "A soma dos {1} números é {0}"),
            (Wrong, "Foram {1} números, e a soma é {0}"),
        ],
    );
}

#[test]
fn with_no_names_another_order_is_for_the_tutor() {
    expect(
        "",
        3,
        &[(Pass, "a {0} b {1} c {2}"), (Unsure, "c {2} a {0} b {1}"), (Wrong, "a {0} b {1} c {1}")],
    );
}
