//! Words that exercises of many kinds use for one thing, in both languages. All are folded.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::vocabulary::stem;

const GROUPS: [&str; 19] = [
    "maior maiores maximo max largest larger biggest bigger greatest greater highest maximum alto",
    "menor menores minimo min smallest smaller lowest minimum baixo",
    "soma somatorio sum",
    "media mean average",
    "quantidade qtd qtde contagem count",
    "primeiro 1° 1º 1ª first",
    "segundo 2° 2º 2ª second",
    "terceiro 3° 3º 3ª third",
    "antecessor anterior previous predecessor",
    "sucessor seguinte proximo next successor",
    "igual identico equal",
    "par pares even",
    "impar impares odd",
    "aprovado aceito autorizado concedido deferido liberado passou accepted approved granted passed",
    "negado indeferido recusado rejeitado reprovado denied failed refused rejected",
    "valido certo correto correct valid",
    "invalido errado incorreto incorrect invalid wrong",
    "acima superior above",
    "abaixo inferior below",
];

static BY_STEM: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
    let stems = |(index, group): (usize, &&'static str)| {
        group.split(' ').map(move |word| (root(word), index))
    };
    GROUPS.iter().enumerate().flat_map(stems).collect()
});

/// The same for a verb and its participle, as in "conceder" and "concedido".
fn root(word: &str) -> &str {
    let stem = stem(word);
    let mut roots =
        ["ad", "id", "ar", "er", "ir"].into_iter().filter_map(|end| stem.strip_suffix(end));
    roots.find(|root| root.len() >= 5).unwrap_or(stem)
}

pub fn are_synonyms(word: &str, other: &str) -> bool {
    BY_STEM.get(root(word)).is_some_and(|group| BY_STEM.get(root(other)) == Some(group))
}
