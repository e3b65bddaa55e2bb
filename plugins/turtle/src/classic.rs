//! The exercise's input: a size, the rows, then orders until `quit`.

use perim_api::classic::{Answer, BadLine, Case, Classic, Flow, Reader, uncommented};
use perim_api::grid::Size;
use perim_api::{Dice, Refusal, refuse};

use crate::cases;
use crate::walk::{self, Order, Walk};

pub struct Exercise;

impl Classic for Exercise {
    fn reader(&self) -> Box<dyn Reader> {
        Box::new(InputReader::Start)
    }

    fn fixed_cases(&self) -> Vec<Case> {
        cases::fixed()
    }

    fn random_case(&self, dice: &mut Dice) -> Case {
        cases::random(dice)
    }
}

enum InputReader {
    Start,
    /// The count of rows came alone on its line.
    HalfSize(u32),
    Rows(Size, Vec<String>),
    Walking(Walk),
}

impl Reader for InputReader {
    fn line(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, BadLine> {
        let Self::Walking(walk) = self else {
            return self.lay_out(line).map(|()| Flow::More).map_err(BadLine::Fatal);
        };
        let mut orders = Vec::new();
        for word in uncommented(line).split_whitespace() {
            orders.push(word.parse()?);
            if orders.ends_with(&[Order::Quit]) {
                break;
            }
        }
        let Some(text) = walk.follow(&orders)?.into_reply().texts.pop() else {
            return Ok(Flow::More);
        };
        answers.push(Answer::Text(text));
        Ok(Flow::Quit)
    }

    fn end(&mut self, answers: &mut Vec<Answer>) -> Result<(), Refusal> {
        let row = match self {
            Self::Start => return Ok(()),
            Self::HalfSize(_) => 1,
            Self::Rows(_, rows) => rows.len() + 1,
            Self::Walking(walk) => {
                answers.push(Answer::Text(walk.start_over()));
                return Ok(());
            }
        };
        Err(refuse!("missing-row", row).not_understood())
    }
}

impl InputReader {
    fn lay_out(&mut self, line: &str) -> Result<(), Refusal> {
        let text = uncommented(line);
        match self {
            Self::Rows(size, rows) => {
                rows.extend(row(line, rows.len() + 1, size.cols as usize)?);
                if rows.len() == size.rows as usize {
                    *self = Self::Walking(Walk::on(rows)?);
                }
            }
            _ if text.is_empty() => {}
            Self::HalfSize(rows) => *self = Self::sized(&format!("{rows}x{text}"))?,
            _ => *self = text.parse().map(Self::HalfSize).or_else(|_| Self::sized(text))?,
        }
        Ok(())
    }

    /// Takes `4x5`, `4 X 5` or `4 5`.
    fn sized(text: &str) -> Result<Self, Refusal> {
        let spaced = |refusal| text.replacen([' ', '\t'], "x", 1).parse().map_err(|_| refusal);
        let size = text.parse().or_else(spaced)?;
        walk::check_size(size)?;
        Ok(Self::Rows(size, Vec::new()))
    }
}

/// Spaces and slashes can be cells too, so they count as padding and comments only where the row
/// would not fit with them. A line that is all comment is no row.
fn row(line: &str, number: usize, cols: usize) -> Result<Option<String>, Refusal> {
    let packed = |text: &str| text.split_whitespace().collect::<String>();
    let text = uncommented(line);
    let fits = |reading: &String| walk::check_row(reading, number, cols).is_ok();
    match [line.to_owned(), text.to_owned(), packed(text)].into_iter().find(fits) {
        None if !text.is_empty() => walk::check_row(text, number, cols).map(|()| None),
        row => Ok(row),
    }
}
