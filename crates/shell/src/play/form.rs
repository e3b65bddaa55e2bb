//! A module's questions, put in a box over the game.

use perim_api::menu::Blank;
use perim_api::msg;
use perim_api::play::Key;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::painter::Painter;
use crate::printer::Printer;
use crate::questionnaire::Questionnaire;

const MAX_TYPED_BYTES: usize = 1_000;

pub struct FormBox {
    pub questions: Questionnaire,
    typed: String,
    /// Why the last answer was refused.
    refusal: Option<(String, String)>,
}

pub enum FormStep {
    GoesOn,
    Cancelled,
    Done,
}

impl FormBox {
    pub fn new(questions: Questionnaire) -> Self {
        Self { questions, typed: String::new(), refusal: None }
    }

    pub fn press(&mut self, key: Key, printer: &Printer) -> FormStep {
        match key {
            Key::Backspace => _ = self.typed.pop(),
            Key::Escape => return FormStep::Cancelled,
            Key::Enter if self.questions.is_cancelled_by(self.typed.trim()) => {
                return FormStep::Cancelled;
            }
            Key::Enter => {
                let answered = self.questions.answer(std::mem::take(&mut self.typed).trim());
                self.refusal = answered.err().map(|error| printer.explain(&error));
            }
            Key::Char(typed) if !typed.is_control() && self.typed.len() < MAX_TYPED_BYTES => {
                self.typed.push(typed)
            }
            _ => {}
        }
        if self.questions.prompt().is_some() { FormStep::GoesOn } else { FormStep::Done }
    }

    pub fn draw(&self, painter: &mut Painter) {
        let mut lines = vec![Line::from(self.questions.prompt().unwrap_or_default()).bold()];
        lines.extend(
            (1..)
                .zip(self.questions.labels())
                .map(|(n, label)| Line::from(format!("{n:>3}  {label}"))),
        );
        let default = match self.questions.blank() {
            Blank::Means(default) if self.typed.is_empty() => format!("[{default}]"),
            _ => String::new(),
        };
        lines.push(Line::from(vec![format!("> {}", self.typed).into(), "▏".into(), default.dim()]));
        lines.extend(
            self.refusal
                .iter()
                .flat_map(|(cause, hint)| [cause.as_str().into(), Line::from(hint.as_str()).dim()]),
        );
        let places = painter.dialog("", lines, msg!("play-form-keys"));
        painter.controls.takes_text = true;
        let options = places.into_iter().skip(1).zip(1..=self.questions.labels().len());
        for (row, number) in options.filter(|_| !self.questions.takes_many()) {
            let erasing = self.typed.chars().map(|_| Key::Backspace);
            let typing = Vec::from_iter(number.to_string().chars().map(Key::Char));
            painter.clickable.push((row, erasing.chain(typing).chain([Key::Enter]).collect()));
        }
    }
}
