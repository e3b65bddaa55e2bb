//! The words of grammar. Those of a subject come from the exercise. All are folded.

/// What a word does in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Content,
    /// Said of any value in any exercise, such as "number" or "typed".
    Generic,
    /// An article, a pronoun, a preposition, a conjunction or the verb to be.
    Filler,
    Number,
    Yes,
    /// Denies what follows it in its clause.
    Denial,
    /// An adjective such as "impossible", which denies its whole clause.
    Negative,
}

impl Role {
    pub fn of(word: &str) -> Self {
        let starts = |stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem));
        match word {
            "sim" | "yes" | "true" | "verdade" | "verdadeiro" | "verdadeira" => Self::Yes,
            "nao" | "nem" | "nunca" | "jamais" | "nenhum" | "nenhuma" | "nada" | "ninguem"
            | "sem" | "falso" | "falsa" | "not" | "non" | "cannot" | "never" | "none"
            | "neither" | "nor" | "nothing" | "nobody" | "without" | "false" => Self::Denial,
            // What is left of "não" in a source that was saved in the wrong encoding.
            "n\u{fffd}o" | "n\u{fffd}\u{fffd}o" => Self::Denial,
            "numero" | "numeros" | "valor" | "valores" | "total" | "resultado" | "resposta"
            | "r" | "situacao" | "status" | "number" | "numbers" | "value" | "values"
            | "result" | "answer" | "entered" | "typed" | "given" => Self::Generic,
            _ if starts(&["digitad", "informad", "inserid"]) => Self::Generic,
            _ if starts(&["impossi", "inexist", "invalid"]) => Self::Negative,
            _ if is_portuguese_filler(word) || is_english_filler(word) => Self::Filler,
            _ => Self::Content,
        }
    }
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn is_portuguese_filler(word: &str) -> bool {
    is_among(
        word,
        "o os um uma e eh sao foi foram era sera seria ser esta estao este esse essa estes esses \
         estas essas isso isto seu sua seus suas voce ele ela eles elas dele dela deles delas de \
         da dos das desse dessa desses destes em na nos nas ao aos por pelo pela para com entre que \
         se ou mas pois porque logo portanto entao",
    )
}

/// With those that both languages have.
fn is_english_filler(word: &str) -> bool {
    is_among(
        word,
        "a as do no an the is are was were be it its this that these you your they their of in on \
         at to for with than and or but so because therefore",
    )
}

pub fn starts_a_clause(word: &str) -> bool {
    is_among(word, "mas logo portanto entao and but so therefore") || gives_a_reason(word)
}

pub fn gives_a_reason(word: &str) -> bool {
    is_among(word, "pois porque because since")
}

/// It makes the next noun a part of the one before, as in "sum of the numbers".
pub fn is_preposition(word: &str) -> bool {
    is_among(word, "de do da dos das desses destes os as em com entre para por of with for")
}

/// With the word after it, it moves away from what follows, as in "acima do peso ideal".
pub fn is_qualifier(word: &str, next: &str) -> bool {
    is_among(word, "quase almost nearly above below")
        || is_among(word, "acima abaixo fora longe perto far") && is_among(next, "de do da from")
}

/// The count that a word stands for, where programs prefer a word to a digit.
pub fn count_of(word: &str, role: Role) -> Option<&'static str> {
    if role == Role::Denial || is_among(word, "zero vazio vazia empty") {
        return Some("0");
    }
    is_among(word, "um uma unico unica somente apenas one only single").then_some("1")
}

/// Without its gender and number.
pub fn stem(word: &str) -> &str {
    let without = |word: &'_ str, endings: &[&str]| {
        let stems = endings.iter().filter_map(|ending| word.strip_suffix(ending));
        stems.map(str::len).find(|&length| length >= 3).unwrap_or(word.len())
    };
    let singular = &word[..without(word, &["ais", "al", "s"])];
    &singular[..without(singular, &["idade", "a", "e", "o"])]
}
