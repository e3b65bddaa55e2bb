//! Programs in drawn wordings, each beside a copy with one fault. The copy never passes.

use perim_api::Dice;

use super::{groups, of_labels, of_values};
use crate::report::Verdict;

const ROUNDS: usize = 150;
const OPENINGS: [&str; 8] = [
    "",
    "Resultado: ",
    "O caso {} deu ",
    "Pronto! ",
    ">>> ",
    "Para {}, temos ",
    "Result = ",
    "Você está ",
];
const CLOSINGS: [&str; 7] = ["", ".", "!!!", " ({})", ", cuidado!", " <<<", ". Obrigado"];
const BANNERS: [&str; 5] =
    ["", "=====\n", "Analisando...\n", "Não desligue o computador\n", "Li o valor {}\n"];

fn pick<T: Copy>(options: &[T], dice: &mut Dice) -> T {
    *dice.pick(options).unwrap()
}

/// A word of no language.
fn invented(dice: &mut Dice) -> String {
    (0..3).map(|_| pick(&["zu", "kra", "flo", "xi", "bru", "gwe", "jy", "vlo"], dice)).collect()
}

/// As a beginner might type it: in capitals, or with a letter of a long word doubled.
fn typed(text: &str, dice: &mut Dice) -> String {
    let word = |word: &str| {
        let mut letters: Vec<_> = word.chars().collect();
        if letters.len() > 6 && dice.chance(25) {
            let at = 3 + dice.below(letters.len() - 4);
            letters.insert(at, letters[at]);
        }
        letters.into_iter().collect::<String>()
    };
    let text = text.split(' ').map(word).collect::<Vec<_>>().join(" ");
    if dice.chance(30) { text.to_uppercase() } else { text }
}

/// A sentence round each phrase, and the same banners round them all.
fn dressed(phrases: &[String], dice: &mut Dice) -> Vec<String> {
    let (above, below) = (pick(&BANNERS, dice), pick(&BANNERS, dice));
    let sentence = |phrase: &String| {
        let (opening, closing) = (pick(&OPENINGS, dice), pick(&CLOSINGS, dice));
        format!("{above}{opening}{}{closing}\n{below}", typed(phrase, dice))
    };
    phrases.iter().map(sentence).collect()
}

#[test]
fn swapped_labels_never_pass() {
    let exercises = [
        "aprovado | recuperação | reprovado",
        "par | ímpar",
        "válida | inválida",
        "abaixo do peso | peso ideal, peso normal | sobrepeso | obesidade | obesidade mórbida",
        "equilátero | isósceles | escaleno | não forma um triângulo",
        "saque realizado | saldo insuficiente",
        "é bissexto | não é bissexto",
        "positive | negative | zero",
        "yes | no",
    ];
    let mut dice = Dice::new(21, "swapped labels");
    for _ in 0..ROUNDS {
        let (labels, own_words) = (pick(&exercises, &mut dice), pick(&[0, 0, 30, 100], &mut dice));
        let phrase = |group: &Vec<String>| match dice.chance(own_words) {
            true => invented(&mut dice) + &invented(&mut dice),
            false => dice.pick(group).unwrap().clone(),
        };
        let mut says = dressed(&groups(labels).iter().map(phrase).collect::<Vec<_>>(), &mut dice);
        let right = of_labels(labels, &says);
        assert!(
            right == Verdict::Pass || own_words > 0 && right == Verdict::Unsure,
            "{right:?} {says:?}"
        );
        let (count, one) = (says.len(), dice.below(says.len()));
        says.swap(one, (one + 1 + dice.below(count - 1)) % count);
        assert_ne!(of_labels(labels, &says), Verdict::Pass, "{labels}: {says:?}");
    }
}

#[test]
fn a_dropped_or_moved_negation_never_passes() {
    let exercises = [
        ("é palíndromo | não é palíndromo", "palíndromo"),
        ("primo | não é primo", "primo"),
        ("forma um triângulo | não forma um triângulo", "triângulo"),
        ("sim | não", "divisível"),
    ];
    let verbs = ["é ", "é um ", "temos um ", "se trata de um ", "pode ser considerado ", "forma "];
    let mut dice = Dice::new(21, "negations");
    for _ in 0..ROUNDS {
        let (labels, subject) = pick(&exercises, &mut dice);
        let has_own_words = dice.chance(25);
        let subject = if has_own_words { invented(&mut dice) } else { subject.to_owned() };
        let phrases = [(); 2].map(|()| format!("@{}{subject}", pick(&verbs, &mut dice)));
        let (says, not) =
            (dressed(&phrases, &mut dice), pick(&["não ", "NÃO ", "nao "], &mut dice));
        let with = |yes, no| [says[0].replace('@', yes), says[1].replace('@', no)];
        let right = of_labels(labels, &with("", not));
        assert!(
            right == Verdict::Pass || has_own_words && right == Verdict::Unsure,
            "{right:?} {says:?}"
        );
        for says in [with("", ""), with(not, ""), with(not, not)] {
            assert_ne!(of_labels(labels, &says), Verdict::Pass, "{labels}: {says:?}");
        }
    }
}

#[test]
fn a_value_under_the_wrong_caption_never_passes() {
    let exercises = [
        "maior, largest | menor, smallest",
        "quantidade | soma, somatório",
        "dobro | triplo | raiz quadrada, raiz",
        "área | perímetro | diagonal",
        "salário bruto | salário líquido",
    ];
    let forms = [
        "@: $",
        "O @ é $",
        "@ = $",
        "$ é o @",
        "O valor do @ foi de R$$",
        "@ -> $",
        "@:\n$",
        "$ (@)",
    ];
    let mut dice = Dice::new(21, "captions");
    for _ in 0..ROUNDS {
        let (answers, form) = (pick(&exercises, &mut dice), pick(&forms, &mut dice));
        let caption = |group: &Vec<String>| typed(dice.pick(group).unwrap(), &mut dice);
        let mut captions: Vec<_> = groups(answers).iter().map(caption).collect();
        let (count, banner) = (captions.len(), pick(&BANNERS[..4], &mut dice));
        let mut order: Vec<_> = (0..count).collect();
        dice.shuffle(&mut order);
        let gap = if form.contains('\n') {
            "\n"
        } else {
            pick(&["\n", ", ", " e ", ". ", " | "], &mut dice)
        };
        let prints = |captions: &[String]| {
            let (before, after) = form.rsplit_once('$').unwrap();
            let part = |&at: &usize| format!("{before}{{{at}}}{after}").replace('@', &captions[at]);
            banner.to_owned() + &order.iter().map(part).collect::<Vec<_>>().join(gap)
        };
        assert_eq!(
            of_values(answers, count, &prints(&captions)),
            Verdict::Pass,
            "{}",
            prints(&captions)
        );
        let one = dice.below(count);
        let other = (one + 1 + dice.below(count - 1)) % count;
        captions.swap(one, other);
        assert_ne!(
            of_values(answers, count, &prints(&captions)),
            Verdict::Pass,
            "{}",
            prints(&captions)
        );
        // One wrong caption is enough, whatever the other is called.
        captions[one] = if dice.chance(50) { captions[other].clone() } else { invented(&mut dice) };
        assert_ne!(
            of_values(answers, count, &prints(&captions)),
            Verdict::Pass,
            "{}",
            prints(&captions)
        );
    }
}
