//! A program's output without the terminal's control characters and escape sequences.

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};

/// The text that a terminal shows. What is overwritten stays, and a move of the cursor ends a word,
/// so that a countdown or a `gotoxy` joins no digits to an answer.
pub fn visible(printed: &str) -> String {
    let mut plain = PlainText::default();
    for line in printed.split_inclusive('\n') {
        // A mistyped sequence ends with its line, and swallows no answer below.
        let mut parser = Parser::<DefaultCharAccumulator>::new();
        for byte in line.trim_end_matches('\n').bytes() {
            parser.advance(&mut plain, byte);
        }
        if line.ends_with('\n') {
            plain.print('\n');
        }
    }
    plain.text
}

#[derive(Default)]
struct PlainText {
    text: String,
    has_moved: bool,
}

impl Perform for PlainText {
    fn print(&mut self, letter: char) {
        let is_printed = |c: char| !c.is_whitespace();
        if std::mem::take(&mut self.has_moved)
            && is_printed(letter)
            && self.text.ends_with(is_printed)
        {
            self.text.push('\n');
        }
        self.text.push(letter);
    }

    fn execute(&mut self, control: u8) {
        match control {
            b'\t' => self.print('\t'),
            b'\r' | b'\x08' | b'\x0b' | b'\x0c' => self.has_moved = true,
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, _: &Params, _: &[u8], _: bool, action: u8) {
        self.has_moved |= matches!(action, b'A'..=b'H' | b'd' | b'f' | b'u');
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, action: u8) {
        self.has_moved |= intermediates.is_empty() && b"8cDEM".contains(&action);
    }
}

#[cfg(test)]
mod tests {
    use perim_api::Dice;

    use super::visible;

    #[test]
    fn only_what_a_terminal_prints_is_kept() {
        for (printed, seen) in [
            ("\x1b[1;31m1\x1b[m2\r\n\r\nã\tb", "12\n\nã\tb"),
            ("\x1b(B\x1b[mpar", "par"),
            ("\x1b]0;Aula 7\x07\x07\0par", "par"),
            ("\x1bcpar\x1b7", "par"),
            ("Ana\r 7.5", "Ana 7.5"),
            ("a\x1b[\n1 2\x1b]0;\n3", "a\n1 2\n3"),
            ("3\r2\x081\x1bc0\x1b[2;1H-5", "3\n2\n1\n0\n-5"),
        ] {
            assert_eq!(visible(printed), seen, "{printed:?}");
        }
    }

    #[test]
    fn no_control_is_left_in_any_output() {
        let alphabet: Vec<char> = "\x1b\x1b[]P;0Hm\\\r\n\x07\x08ã\u{9c}😀".chars().collect();
        let mut dice = Dice::new(1, "escapes");
        for _ in 0..2000 {
            let printed: String = (0..20).map(|_| *dice.pick(&alphabet).unwrap()).collect();
            let seen = visible(&printed);
            assert!(!seen.contains(|c: char| c.is_ascii_control() && c != '\n'), "{printed:?}");
        }
    }
}
