//! The words of a `move KEYS` command.

use super::Direction;
use crate::{Refusal, fold, refuse};

/// What people type at a game when they mean a command, in either language. It is one list, since
/// a player who learnt `mochila` in one game will try it in another, where its `a` is a step.
const STOP_WORDS: &str = "help ajuda modules modulos menu play jogar use usar back voltar \
    choices opcoes undo desfazer redo refazer reset reiniciar save salvar saves restore \
    restaurar load carregar recover recuperar batch check mark exercise lang idioma \
    completions man quit exit sair log seed semente status export exportar import importar \
    source history historico clear limpar config observe observar plugin challenge desafio \
    new novo nova start comecar show mostrar map mapa hint dica potion pocao move mover andar \
    auto retry puzzle pause pausar attack atacar ataque skill habilidade abandon abandonar \
    team banda equip equipar unequip desequipar upgrade inv bag mochila scores recordes";

/// What Tab offers for `KEYS`.
pub const DIRECTION_WORDS: [&str; 8] = ["w", "a", "s", "d", "up", "left", "down", "right"];

/// The lower-case keys in the words of a `move KEYS` command, where a direction's name, in either
/// language, stands for its key. Unknown keys come through, for the game to answer.
pub fn keys<T: AsRef<str>>(words: &[T]) -> impl Iterator<Item = char> {
    words.iter().flat_map(|word| {
        let word = word.as_ref();
        let named = <Direction as clap::ValueEnum>::from_str(word, true).ok().map(Direction::key);
        let letters = if named.is_some() { "" } else { word };
        let letters = letters.chars().filter(|c| !c.is_whitespace());
        named.into_iter().chain(letters.map(|c| c.to_ascii_lowercase()))
    })
}

/// Refuses a word that was meant as a command, whose letters would otherwise be walked.
pub fn refuse_command_words(words: &[String]) -> Result<(), Refusal> {
    let is_command = |word: &str| STOP_WORDS.split(' ').any(|it| it == word);
    match words.iter().find(|word| (3..20).contains(&word.len()) && is_command(&fold(word))) {
        Some(word) => Err(refuse!("word-as-keys", word).not_understood()),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_letters_or_names() {
        assert_eq!(keys(&["wAs", "Down", "cima", "x"]).collect::<String>(), "wasswx");
    }
}
