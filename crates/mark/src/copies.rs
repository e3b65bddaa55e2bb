//! Leads on copies: pairs of programs that share long passages which few others have.
//!
//! A passage is a run of tokens, with each name replaced by the place of its first use in the run,
//! so names, layout, comments and wording do not count. Programs meet only through an index of
//! their passages, which keeps the work in step with the class.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use perim_judge::SourceFile;

const PASSAGE_TOKENS: usize = 16;
/// A passage in more than half the class was handed out, or is the only way to write it. These
/// bound that half: a few copies may be most of a small class, and the work grows with the top.
const CROWD: (usize, usize) = (4, 24);
/// The weight that two programs must share. A passage that only they have weighs 1.
const MIN_EVIDENCE: f64 = 48.0;
const MIN_SHARE: f64 = 0.6;
/// Programs that are all but the same need less: so much in a large class, and in a small one.
const TWINS_EVIDENCE: (f64, f64) = (30.0, 42.0);
const TWINS_SHARE: f64 = 0.95;
const LARGE_CLASS: usize = 30;
/// A passage that so many have word for word may have been handed out.
const SEVERAL: usize = 3;

/// What can be added or taken away without changing a program.
const DECORATION: &[&str] = &[
    "{",
    "}",
    ";",
    "public",
    "private",
    "protected",
    "static",
    "final",
    "const",
    "void",
    "class",
    "new",
];
const NUMBER_TYPES: &[&str] = &["int", "long", "short", "float", "double", "unsigned"];
const KEYWORDS: &[&str] = &[
    "if", "else", "elif", "for", "while", "do", "switch", "case", "break", "continue", "return",
    "def", "in", "and", "or", "not", "try", "catch", "except", "struct",
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lexeme<'a> {
    Name(&'a str),
    /// A name, by where the passage first has it.
    Place(usize),
    Fixed(&'a str),
}

/// The distinct passages of a program, in order of shape.
#[derive(Clone, Default)]
pub struct Fingerprint(Vec<Passage>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Passage {
    /// A hash of it without its names, and one with them.
    shape: u64,
    wording: u64,
}

impl Fingerprint {
    pub fn of(sources: &[SourceFile]) -> Self {
        let mut passages = Vec::new();
        for source in sources {
            passages.extend(lexemes(&source.tokens()).windows(PASSAGE_TOKENS).map(Passage::of));
        }
        passages.sort_unstable();
        passages.dedup_by_key(|passage| passage.shape);
        Self(passages)
    }

    pub fn without(mut self, template: &Self) -> Self {
        self.0.retain(|passage| !template.has(passage));
        self
    }

    fn has(&self, passage: &Passage) -> bool {
        self.0.binary_search_by_key(&passage.shape, |it| it.shape).is_ok()
    }

    /// The share of the smaller one's passages that both have, rare or not.
    fn overlap(&self, other: &Self) -> f64 {
        let shared = self.0.iter().filter(|passage| other.has(passage));
        shared.count() as f64 / self.0.len().min(other.0.len()).max(1) as f64
    }
}

fn lexemes<'a>(mut tokens: &[&'a str]) -> Vec<Lexeme<'a>> {
    let is_name =
        |token: &str| token.starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$');
    let mut lexemes = Vec::new();
    loop {
        let (lexeme, length) = match *tokens {
            [] => return lexemes,
            ["#", "include", "<", ..] => {
                (None, tokens.iter().take_while(|t| **t != ">").count() + 1)
            }
            ["#", "include", _, ..] | ["using", "namespace", _, ..] => (None, 3),
            ["import" | "package" | "from" | "throws", _, ..] | [".", "*", ..] => (None, 2),
            // `System.out.println` says no more than `printf`.
            [".", member, ..] if is_name(member) => (None, 2),
            ["\"" | "'", "\"" | "'", ..] => (None, 1),
            ["\"" | "'", ..] => (Some(Lexeme::Fixed("\"")), 1),
            [token, ..] if DECORATION.contains(&token) => (None, 1),
            [token, ..] if NUMBER_TYPES.contains(&token) => (Some(Lexeme::Fixed("int")), 1),
            [token, ..] if is_name(token) && !KEYWORDS.contains(&token) => {
                (Some(Lexeme::Name(token)), 1)
            }
            [token, ..] => (Some(Lexeme::Fixed(token)), 1),
        };
        lexemes.extend(lexeme);
        tokens = tokens.get(length..).unwrap_or_default();
    }
}

impl Passage {
    fn of(lexemes: &[Lexeme]) -> Self {
        let mut shape = DefaultHasher::new();
        let mut wording = DefaultHasher::new();
        for lexeme in lexemes {
            let first_use = || lexemes.iter().take_while(|other| *other != lexeme).count();
            match lexeme {
                Lexeme::Name(_) => Lexeme::Place(first_use()).hash(&mut shape),
                _ => lexeme.hash(&mut shape),
            }
            lexeme.hash(&mut wording);
        }
        Self { shape: shape.finish(), wording: wording.finish() }
    }
}

/// The weight of some passages: of all, and of those outside the blocks that several have word for
/// word.
#[derive(Clone, Copy, Default)]
struct Weight {
    whole: f64,
    rest: f64,
}

impl Weight {
    fn add(&mut self, weight: f64, is_in_block: bool) {
        self.whole += weight;
        if !is_in_block {
            self.rest += weight;
        }
    }
}

/// Each pair that is too alike, by position, with the share of the smaller that the other has too.
pub fn alike(prints: &[&Fingerprint]) -> Vec<([usize; 2], f64)> {
    let mut index = Vec::new();
    for (owner, print) in prints.iter().enumerate() {
        index.extend(print.0.iter().map(|&passage| (passage, owner)));
    }
    index.sort_unstable();
    let programs = prints.iter().filter(|print| !print.0.is_empty()).count();
    let crowd = (programs / 2).clamp(CROWD.0, CROWD.1);
    let mut own = vec![Weight::default(); prints.len()];
    let mut shared = BTreeMap::<_, Weight>::new();
    for holders in index.chunk_by(|a, b| a.0.shape == b.0.shape).filter(|it| it.len() <= crowd) {
        // The more students have a passage, the more of such passages it takes to make a lead.
        let weight = 2.0 / holders.len().max(2) as f64;
        let is_in_block = holders.chunk_by(|a, b| a.0 == b.0).any(|same| same.len() >= SEVERAL);
        for (at, &(_, first)) in holders.iter().enumerate() {
            own[first].add(weight, is_in_block);
            for &(_, second) in &holders[at + 1..] {
                let pair = [first.min(second), first.max(second)];
                shared.entry(pair).or_default().add(weight, is_in_block);
            }
        }
    }
    // Only a large class shows that a short passage is rare.
    let for_twins = if programs >= LARGE_CLASS { TWINS_EVIDENCE.0 } else { TWINS_EVIDENCE.1 };
    let is_telling = |weight, share| {
        weight >= for_twins && share >= TWINS_SHARE || weight >= MIN_EVIDENCE && share >= MIN_SHARE
    };
    let mut leads = Vec::new();
    for ([a, b], common) in shared.into_iter().filter(|(_, common)| common.whole >= for_twins) {
        let share = common.whole / f64::min(own[a].whole, own[b].whole);
        let share = share.min(prints[a].overlap(prints[b]));
        // If most of what they share is such a block, and each added to it, what they added decides.
        let added = f64::min(own[a].rest, own[b].rest);
        let only_began_alike = common.rest < common.whole / 2.0
            && added > 0.0
            && !is_telling(common.rest, common.rest / added);
        if is_telling(common.whole, share) && !only_began_alike {
            leads.push(([a, b], share));
        }
    }
    leads
}

#[cfg(test)]
mod tests {
    use perim_api::Dice;

    use super::*;

    /// Statements of random shape over five variables, which are written as `v0` to `v4`.
    fn statements(dice: &mut Dice, count: usize) -> String {
        let mut pick = |options: &[&'static str]| *dice.pick(options).unwrap();
        let names = ["v0", "v1", "v2", "v3", "v4"];
        let signs = ["+", "-", "*", "/", "%"];
        let statement = |_| {
            let [a, b, c, d] = [(); 4].map(|()| pick(&names));
            let sign = pick(&signs);
            let word = pick(&["if", "while"]);
            format!(
                "{word} ({a} < {b}) {c} = {d} {sign} {}; puts(\"step\");\n",
                pick(&["1", "2", "v0"])
            )
        };
        (0..count).map(statement).collect()
    }

    fn disguised(code: &str) -> String {
        let renamed = code.replace('v', "número_").replace("\"step\"", "\"outro texto\"");
        let braced = renamed.replace(") n", ")\n{\n\tn").replace("; puts", "; } /* meu */ puts");
        format!("#include <stdlib.h>\n// Feito por mim\n{braced}")
    }

    fn pairs(programs: &[String]) -> Vec<([usize; 2], f64)> {
        let print = |text: &String| {
            Fingerprint::of(&[SourceFile { path: "a.c".into(), text: text.clone() }])
        };
        let prints: Vec<_> = programs.iter().map(print).collect();
        alike(&prints.iter().collect::<Vec<_>>())
    }

    #[test]
    fn a_disguised_copy_is_found_and_code_that_was_handed_out_is_not() {
        for seed in 0..10 {
            let mut dice = Dice::new(seed, "copies");
            let given = statements(&mut dice, 40);
            let mut class: Vec<_> =
                (0..12).map(|_| given.clone() + &statements(&mut dice, 8)).collect();
            assert_eq!(pairs(&class), []);
            class.push(disguised(&class[3]));
            assert_eq!(pairs(&class), [([3, 12], 1.0)]);
        }
    }

    #[test]
    fn a_block_that_several_share_unchanged_is_no_lead_unless_the_rest_is_copied_too() {
        for seed in 0..10 {
            let mut dice = Dice::new(seed, "copies");
            let given = statements(&mut dice, 60);
            let mut class: Vec<_> = (0..10).map(|_| statements(&mut dice, 8)).collect();
            for program in &mut class[..4] {
                program.insert_str(0, &given);
            }
            assert_eq!(pairs(&class), []);
            class[1] = disguised(&class[0]);
            assert_eq!(pairs(&class), [([0, 1], 1.0)]);
            class[1..4].fill(given.clone());
            assert!(pairs(&class).contains(&([1, 2], 1.0)));
        }
    }

    #[test]
    fn neither_padding_nor_a_ring_of_five_hides_a_copy() {
        let mut dice = Dice::new(1, "copies");
        let mut class: Vec<_> = (0..20).map(|_| statements(&mut dice, 12)).collect();
        for copier in 1..5 {
            class[copier] = statements(&mut dice, 5) + &disguised(&class[0]);
        }
        let found: Vec<_> = pairs(&class).into_iter().map(|(pair, _)| pair).collect();
        assert!((1..5).all(|copier| found.contains(&[0, copier])), "{found:?}");
        assert!(found.iter().all(|[_, second]| *second < 5), "{found:?}");
    }

    #[test]
    fn short_programs_are_alike_by_nature() {
        let c = "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b);
            if (a % b == 0) printf(\"yes\"); else printf(\"no\"); return 0; }";
        let java = "import java.util.Scanner; public class Main {
            public static void main(String[] args) { Scanner in = new Scanner(System.in);
            int a = in.nextInt(); int b = in.nextInt();
            if (a % b == 0) { System.out.println(\"yes\"); } else { System.out.println(\"no\"); } } }";
        assert_eq!(pairs(&[c, c, java, java, "", ""].map(String::from)), []);
    }
}
