//! A fight: the arena, a few lines of advice, and the hand.

use perim_api::play::Progress;
use perim_api::{Arg, Message, Tone, msg};

use super::Focus;
use super::arena::Arena;
use super::canvas::{Canvas, Strip};
use super::parts::{Format, card_frame, credit, player_tone, pointing, relic_list};
use super::preview::Preview;
use crate::labels;
use crate::rules::Run;
use crate::rules::battle::{Act, Board, CURFEW, CURFEW_STRENGTH};

const CARD_ROWS: usize = 10;
const MIN_NOTE_ROWS: usize = 2;

pub fn draw(
    canvas: &mut Canvas,
    run: &Run,
    board: &Board,
    focus: &Focus,
    is_learning: bool,
    format: Format,
) {
    let target = focus.target(board);
    let chosen = focus.cursor.filter(|&slot| slot < board.hand.len());
    let act = chosen.map(|slot| Act::Play { slot, target });
    let trial = act.filter(|&act| board.check(act).is_ok()).map(|act| board.after(act));
    let (shown, before, progress) = match &trial {
        Some(trial) => (trial, Some(board), Progress::DONE),
        None => (board, focus.before.as_ref(), focus.progress),
    };
    let top =
        Arena { board: shown, before, progress, target, stage: run.stage, format }.draw(canvas);

    let has_room = top + MIN_NOTE_ROWS + 2 * board.hand.len() <= format.height;
    let song_rows = if format.is_upright() && has_room { 2 } else { 1 };
    let rows = if format.is_tall() { CARD_ROWS } else { song_rows * board.hand.len().max(5) };
    let hand = canvas.row(format.height - rows);
    let notes = Notes {
        run,
        board,
        target,
        chosen,
        is_doomed: focus.fatal_end.is_pending(),
        is_learning,
        format,
    };
    notes.draw(canvas, top, hand.y - top);
    if board.hand.is_empty() {
        canvas.centre(hand.down(2), Tone::Dim, msg!("empty-hand"));
    }
    let names: Vec<_> = board.hand.iter().map(|&it| canvas.translate(labels::song(it))).collect();
    let name_width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    for (slot, name) in names.iter().enumerate() {
        let song = Held { slot, name, is_chosen: chosen == Some(slot), board, target };
        if format.is_tall() {
            let width = hand.width / names.len().max(5);
            let at = hand.past(slot * width).cut(width);
            song.card(canvas, at);
            canvas.clickable(at, CARD_ROWS, pointing(chosen, slot));
        } else {
            let at = hand.down(song_rows * slot);
            song.line(canvas, at, name_width, song_rows);
            canvas.clickable(at, song_rows, pointing(chosen, slot));
        }
    }
}

struct Notes<'a> {
    run: &'a Run,
    board: &'a Board,
    target: usize,
    chosen: Option<usize>,
    is_doomed: bool,
    is_learning: bool,
    format: Format,
}

impl Notes<'_> {
    /// Fills the rows that there are, with the most pressing notes first.
    fn draw(&self, canvas: &mut Canvas, top: usize, rows: usize) {
        let Self { run, board, format, .. } = *self;
        let mut notes: Vec<(Tone, Message)> = Vec::new();
        if self.is_doomed {
            notes.push((Tone::Bad, msg!("warning-falls")));
        } else if let Some(slot) = self.chosen {
            let song = labels::song(board.hand[slot]);
            let rule = labels::song_rule(board.hand[slot]);
            notes.push((Tone::Title, msg!("if-played", song, rule)));
        } else if self.is_learning {
            notes.push((Tone::Accent, tip(board)));
        } else if board.round + 1 >= CURFEW {
            notes.push((Tone::Warning, msg!("curfew", n = CURFEW_STRENGTH)));
        }
        let mut foes: Vec<_> = board.standing().map(|slot| board.enemies[slot].foe).collect();
        let aimed = board.enemies[self.target].foe;
        foes.dedup();
        foes.retain(|&foe| foe == aimed || rows > 2 && !format.is_upright());
        foes.sort_by_key(|&foe| foe != aimed && !format.is_tall());
        notes.extend(foes.into_iter().map(|foe| {
            let habit =
                msg!("habit", enemy = labels::enemy(foe), habit = labels::habit(foe, board.force));
            (if foe == aimed { Tone::Plain } else { Tone::Dim }, habit)
        }));

        let mut used = 0;
        for (tone, note) in notes {
            if format.is_upright()
                && used > 0
                && canvas.wrapped(canvas.width, note.clone()).len() > rows - used
            {
                break;
            }
            used += canvas.prose(canvas.row(top + used), rows - used, tone, note);
        }
        let perks = Vec::from_iter(board.perks.active().map(|(perk, n)| labels::perk(perk, n)));
        if format.is_upright() && !perks.is_empty() {
            // Songs that have been played leave room at the foot.
            let foot = top + rows + 2 * board.hand.len().max(2);
            let places = [(top + used, rows - used), (foot, format.height.saturating_sub(foot))];
            let (y, rows) = std::cmp::max_by_key(places[1], places[0], |&(_, rows)| rows);
            canvas.prose(canvas.row(y), rows, Tone::Magic, Arg::list(perks));
            return;
        } else if used == rows {
            return;
        }
        let heading = if format.is_tall() { "sequel-footing" } else { "sequel-heading" };
        let last = canvas.right(canvas.row(top + rows - 1), Tone::Dim, msg!(heading));
        if let Some(relics) = relic_list(run).filter(|_| format.is_tall() && used + 1 < rows) {
            canvas.text(canvas.row(last.y - 1), Tone::Dim, relics);
        }
        canvas.text(last, Tone::Magic, Arg::list(perks));
    }
}

/// The lesson that fits this moment of the first fight.
fn tip(board: &Board) -> Message {
    msg!(match (board.round, board.songs_played) {
        _ if board.mana == 0 => "tip-end",
        (1, 0) => "tip-play",
        (1, 1) => "tip-line",
        (1, _) => "tip-forecast",
        (2, 0) => "tip-aim",
        (2, _) => "tip-block",
        (3, 0) => "tip-hype",
        (3, _) => "tip-step",
        _ => "tip-wounds",
    })
}

/// A song in the hand.
struct Held<'a> {
    slot: usize,
    name: &'a str,
    is_chosen: bool,
    board: &'a Board,
    target: usize,
}

impl Held<'_> {
    fn line(&self, canvas: &mut Canvas, start: Strip, name_width: usize, rows: usize) {
        let Preview { result, forecast, can_be_played } =
            Preview::of(self.board, self.slot, self.target);
        let tone = |usual| if can_be_played { usual } else { Tone::Dim };
        let at = canvas.letters(start, tone(Tone::Accent), &format!("{} ", self.slot + 1));
        let at = credit(canvas, at, self.board.hand[self.slot]);
        canvas.letters(
            at,
            if self.is_chosen { Tone::Selected } else { tone(Tone::Title) },
            self.name,
        );
        let past_name =
            at.past(if rows == 1 { name_width + 2 } else { self.name.chars().count() + 1 });
        let rest = canvas.right(past_name, forecast.0, forecast.1);
        let at = if rows == 1 { rest } else { start.down(1).past(2) };
        canvas.text(at, tone(Tone::Plain), Arg::list(result));
    }

    fn card(&self, canvas: &mut Canvas, at: Strip) {
        let card = self.board.hand[self.slot];
        let Preview { result, forecast, can_be_played } =
            Preview::of(self.board, self.slot, self.target);
        let tone = |usual| if can_be_played { usual } else { Tone::Dim };
        let edge = tone(player_tone(card));
        let inside = card_frame(canvas, (at, CARD_ROWS), self.slot + 1, edge, self.is_chosen);
        canvas.letters(inside, tone(Tone::Title), self.name);
        credit(canvas, inside.down(1), card);
        let mut used = 2;
        for change in result {
            used +=
                canvas.prose(inside.down(used), CARD_ROWS - 3 - used, tone(Tone::Accent), change);
        }
        let rule = labels::song_rule(card);
        // A plain song's rule would only repeat its result.
        let is_plain =
            card.effects().all(|(effect, _)| effect.is_plain()) && card.effects().count() > 0;
        let small_print = if is_plain { labels::song_flavour(card.song) } else { rule };
        canvas.footnote(inside.down(used), CARD_ROWS - 3 - used, small_print);
        canvas.text(inside.down(CARD_ROWS - 3), forecast.0, forecast.1);
    }
}
