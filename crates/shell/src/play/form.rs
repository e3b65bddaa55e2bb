//! A module's questions, put in a box over the game.

use perim_api::menu::Blank;
use perim_api::msg;
use perim_api::play::Key;
use ratatui::Frame;
use ratatui::layout::Constraint;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};

use crate::printer::Printer;
use crate::questionnaire::Questionnaire;

const COLUMNS: u16 = 64;
const MAX_TYPED_BYTES: usize = 1_000;

pub struct FormBox {
    pub questions: Questionnaire,
    typed: String,
    /// Why the last answer was refused.
    refusal: Option<(String, String)>,
}

pub enum Progress {
    GoesOn,
    Cancelled,
    Done,
}

impl FormBox {
    pub fn new(questions: Questionnaire) -> Self {
        Self { questions, typed: String::new(), refusal: None }
    }

    pub fn erase(&mut self) {
        self.typed.pop();
    }

    pub fn press(&mut self, key: Key, printer: &Printer) -> Progress {
        match key {
            Key::Escape => return Progress::Cancelled,
            Key::Enter if self.questions.is_cancelled_by(self.typed.trim()) => {
                return Progress::Cancelled;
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
        if self.questions.prompt().is_some() { Progress::GoesOn } else { Progress::Done }
    }

    pub fn draw(&self, frame: &mut Frame, printer: &Printer) {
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
        draw_box(frame, lines, &printer.translate(&msg!("play-form-keys")));
    }
}

pub fn draw_box(frame: &mut Frame, lines: Vec<Line>, keys: &str) {
    let block = Block::bordered().border_type(BorderType::Double).padding(Padding::horizontal(1));
    let text = Paragraph::new(lines).wrap(Wrap { trim: false });
    let columns = COLUMNS.min(frame.area().width);
    let rows = text.line_count(columns.saturating_sub(4)).min(100) as u16 + 2;
    let area = frame.area().centered(Constraint::Length(columns), Constraint::Length(rows));
    frame.render_widget(Clear, area);
    frame.render_widget(
        text.block(block.title_bottom(Line::from(format!(" {keys} ")).centered())),
        area,
    );
}
