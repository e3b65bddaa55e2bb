use super::of_labels;
use crate::report::Verdict::{self, Pass, Unsure, Wrong};

/// Each program is what it prints for each label, between `|`.
#[track_caller]
fn expect(labels: &str, programs: &[(Verdict, &str)]) {
    let verdict = |says: &str| of_labels(labels, &says.split('|').collect::<Vec<_>>());
    let got = programs.iter().map(|&(wanted, says)| (wanted, verdict(says), says));
    let misjudged: Vec<_> = got.filter(|(wanted, got, _)| wanted != got).collect();
    assert!(misjudged.is_empty(), "{misjudged:#?}");
}

#[test]
fn a_label_may_be_misspelt_split_inflected_or_in_part() {
    expect(
        "abaixo do peso | peso ideal, peso normal | sobrepeso | obesidade | obesidade mórbida",
        &[
            (Pass, "a baixo do peso|Peso ideial|Sobre-peso|OBESO|mórbida"),
            (
                Pass,
                "Abaixo do peso ideal|seu peso está NORMAL|sobre peso|obesidade I|obesidade morbida",
            ),
            (Unsure, "magro|peso ideal|acima do peso ideal|obesidade|obesidade mórbida"),
            (Wrong, "abaixo do peso|peso ideal|sobrepeso|obesidade|obesidade"),
            (Wrong, "abaixo do peso|peso ideal|sobrepeso|sobrepeso|obesidade mórbida"),
            (Wrong, "abaixo do peso|peso ideal|sobrepeso|obesidade|"),
        ],
    );
    expect(
        "saque realizado | saldo insuficiente",
        &[
            (Pass, "Saque realizado!|Você não tem saldo suficiente"),
            (Wrong, "Saque realizado!|Saque realizado. Saldo: {}"),
            (Wrong, "Saque não realizado|Saldo insuficiente"),
        ],
    );
}

#[test]
fn a_table_or_a_title_that_names_every_label_is_no_answer() {
    let table = "Até 5: reprovado\nAté 7: recuperação\nAcima: aprovado\n";
    let with = |says: [&str; 3]| says.map(|label| format!("{table}{label}")).join("|");
    expect(
        "reprovado | recuperação | aprovado",
        &[
            (Pass, &with(["REPROVADA", "de recuperação", "Aprovada!"])),
            (Wrong, &with(["", "", ""])),
            (Wrong, &with(["REPROVADA", "Aprovada!", "Aprovada!"])),
        ],
    );
}

#[test]
fn own_words_that_follow_the_answers_are_for_the_tutor() {
    expect(
        "aprovado | negado",
        &[
            (Unsure, "Crédito liberado|Crédito barrado"),
            (Unsure, "Crédito na conta|negado"),
            (Pass, "Crédito liberado|negado"),
            (Pass, "aprovado|não foi aprovado, pois passa de {}"),
            (Pass, "Podemos conceder|Não podemos conceder"),
            (Unsure, "Não podemos conceder|Podemos conceder"),
            (Wrong, "Crédito liberado|Crédito liberado"),
            (Wrong, "negado|Crédito barrado"),
        ],
    );
}

#[test]
fn a_reason_does_not_change_the_label() {
    expect(
        "é primo | não é primo",
        &[
            (Pass, "Não tem outros divisores, logo é primo|Tem {} divisores, logo não é primo"),
            (Pass, "Primo encontrado|Primo não encontrado"),
            (Wrong, "Primo não encontrado|Primo encontrado"),
            (Unsure, "Primo não encontrado|Não é primo"),
            (Pass, "Primo? Sim|Primo? Não"),
            (Pass, "Primo: true|Primo: false"),
            (Wrong, "Primo? Não|Primo? Sim"),
            (Wrong, "é primo|é primo\nnão é primo"),
            (Unsure, "é primo|"),
            (Wrong, "|"),
        ],
    );
}
