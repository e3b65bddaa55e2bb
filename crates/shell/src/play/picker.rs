//! The list of games.

use perim_api::grid::Direction;
use perim_api::play::{Key, Shelf};
use perim_api::{Tone, msg};
use perim_engine::{Exit, Result, Work};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};

use super::key_bar::KeyBar;
use super::next::Next;
use super::painter::{FRAME_COLUMNS, PICTURE_ROWS, Painter, inside, rows_of};
use crate::games::{self, ChallengeStanding, Listed};
use crate::shell::Shell;

const LIST_COLUMNS: u16 = 28;
/// In a narrower window, the list stands above the game's page.
const SIDE_BY_SIDE_COLUMNS: u16 = 64;

pub struct Picker {
    games: Vec<Listed>,
    cursor: usize,
    /// Why the last key did nothing.
    refusal: Option<String>,
}

impl Picker {
    /// On the game whose challenge is under way, if there is one.
    pub fn open(shell: &mut Shell) -> Result<Self> {
        let games = games::all(&mut shell.engine)?;
        let is_under_way =
            |it: &Listed| matches!(it.challenge, Some(ChallengeStanding::UnderWay(_)));
        Ok(Self { cursor: games.iter().position(is_under_way).unwrap_or(0), games, refusal: None })
    }

    pub fn reopen(self, shell: &mut Shell) -> Result<Self> {
        let new = Self::open(shell)?;
        Ok(Self { cursor: self.cursor.min(new.games.len().saturating_sub(1)), ..new })
    }

    pub fn press(&mut self, shell: &mut Shell, key: Key) -> Result<Next> {
        // Nothing is unsaved; this only lets in what others have done meanwhile.
        _ = shell.engine.commit()?;
        self.refusal = None;
        let count = self.games.len();
        let Some(game) = self.games.get(self.cursor) else { return Ok(Next::Leave) };
        let (module, shelf) = (game.module, Some(game.shelf).filter(|&it| it != Shelf::Added));
        match (key, key.direction(), &game.challenge) {
            (Key::Char('q') | Key::Escape, ..) => return Ok(Next::Leave),
            (Key::Enter | Key::Char(' '), ..)
            | (Key::Char('c'), _, Some(ChallengeStanding::UnderWay(_))) => {
                return Ok(Next::Game(module, shelf));
            }
            (Key::Char('c'), _, Some(_)) => {
                let line = format!("challenge start {}", module.name());
                match shell.commit_one(Work::of(module), |it| {
                    it.start_challenge(module.name(), None, &line)
                }) {
                    Ok(_) => return Ok(Next::Game(module, shelf)),
                    Err(error) if error.exit == Exit::File => return Err(error),
                    Err(error) => self.refusal = Some(shell.printer.explain(&error).0),
                }
            }
            (_, Some(Direction::Up), _) => self.cursor = (self.cursor + count - 1) % count,
            (Key::Tab, ..) | (_, Some(Direction::Down), _) => {
                self.cursor = (self.cursor + 1) % count
            }
            _ => {}
        }
        Ok(Next::Stay)
    }

    pub fn draw(&self, painter: &mut Painter) {
        let (area, game) = (painter.area, self.games.get(self.cursor));
        let mut keys = vec![("↑↓", "key-choose"), ("Enter", "key-play")];
        if let Some(ChallengeStanding::Open | ChallengeStanding::Played(_)) =
            game.and_then(|it| it.challenge.as_ref())
        {
            keys.push(("c", "key-challenge"));
        }
        keys.push(("q", "key-leave"));
        let keys = KeyBar::new(painter, Vec::new(), &keys);
        let bar_rows = Constraint::Length(keys.rows(area.width));
        let [top, bar] = area.layout(&Layout::vertical([Constraint::Fill(1), bar_rows]));
        let [list, page] = top.layout(&if area.width >= SIDE_BY_SIDE_COLUMNS {
            Layout::horizontal([Constraint::Length(LIST_COLUMNS), Constraint::Fill(1)])
        } else {
            Layout::vertical([Constraint::Fill(1); 2])
        });
        self.draw_list(painter, list);
        if let Some(game) = game {
            self.draw_page(painter, game, page);
        }
        keys.draw(painter, bar);
    }

    fn draw_list(&self, painter: &mut Painter, area: Rect) {
        let mut rows: Vec<(Line, Option<usize>)> = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            if index == 0 || self.games[index - 1].shelf != game.shelf {
                if index > 0 {
                    rows.push(Default::default());
                }
                rows.push((
                    painter.line(Tone::Warning, painter.say(games::heading(game.shelf))),
                    None,
                ));
            }
            let (mark, tone) =
                if index == self.cursor { ("▶ ", Tone::Selected) } else { ("  ", Tone::Plain) };
            let title = painter.span(tone, game.text(painter.printer.lang(), &game.title));
            rows.push((Line::from(vec![painter.span(Tone::Accent, mark), title]), Some(index)));
        }
        let room = usize::from(inside(area).height);
        let at = rows.iter().position(|(_, index)| *index == Some(self.cursor)).unwrap_or(0);
        let first = at.saturating_sub(room / 2).min(rows.len().saturating_sub(room));
        let mut block = painter.block("perim");
        if first > 0 {
            block = block.title(Line::from(" ▲ ").right_aligned());
        }
        if first + room < rows.len() {
            block = block.title_bottom(Line::from(" ▼ ").right_aligned());
        }
        painter.render(block, area);
        for ((line, index), place) in rows.into_iter().skip(first).zip(inside(area).rows()) {
            painter.render(line, place);
            let keys = match index {
                Some(index) if index == self.cursor => vec![Key::Enter],
                Some(index) => Key::arrows(self.cursor, index, Direction::Down),
                None => continue,
            };
            painter.clickable.push((place, keys));
        }
    }

    fn draw_page(&self, painter: &mut Painter, game: &Listed, area: Rect) {
        let text = |message| game.text(painter.printer.lang(), message);
        let mut lines = vec![Line::default(), text(&game.about).into(), Line::default()];
        lines.extend(game.length.iter().map(|length| painter.line(Tone::Dim, text(length))));
        match (&game.standing, &game.challenge) {
            (Some(standing), _) => lines.push(painter.line(Tone::Good, text(standing))),
            (None, None | Some(ChallengeStanding::Open)) => {
                lines.push(painter.line(Tone::Dim, painter.say(msg!("not-played"))));
            }
            (None, Some(_)) => {}
        }
        lines.extend(
            game.challenge.iter().map(|it| painter.line(Tone::Accent, painter.say(it.describe()))),
        );
        lines.extend(self.refusal.iter().map(|refusal| painter.line(Tone::Warning, refusal)));
        let words = Paragraph::new(lines).wrap(Wrap { trim: true });
        let has_picture = inside(area).height >= rows_of(&words, area.width) + PICTURE_ROWS
            && usize::from(area.width - FRAME_COLUMNS) >= 2 * game.picture[0].len();
        let picture_rows = Constraint::Length(if has_picture { PICTURE_ROWS } else { 0 });
        let [picture, rest] =
            inside(area).layout(&Layout::vertical([picture_rows, Constraint::Fill(1)]));
        painter.render(painter.block(&text(&game.title)), area);
        painter.picture(&game.picture, picture);
        painter.render(words, rest);
        painter.clickable.push((picture, vec![Key::Enter]));
    }
}
