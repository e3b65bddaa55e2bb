//! The stage of a fight: the line-up, the enemies, and what each has announced.

use perim_api::{Tone, msg};

use super::canvas::{Canvas, Strip};
use super::parts::{BLUE, Format, GOLD, GREEN, GREY, RED, VIOLET, WHITE, backdrop, gauge, noise};
use crate::content::{Plan, Stage};
use crate::labels;
use crate::rules::battle::{Act, Board, Enemy};

/// The rows above the sprites.
const SKY: usize = 2;

/// A board to draw, and the earlier one whose changes it marks.
pub struct Arena<'a> {
    pub board: &'a Board,
    pub before: Option<&'a Board>,
    pub target: usize,
    pub stage: Stage,
    pub format: Format,
}

impl Arena<'_> {
    /// Returns the rows that it took.
    pub fn draw(&self, canvas: &mut Canvas) -> usize {
        let (top, is_tall) = (self.top(), self.format.is_tall());
        let floor = top + self.format.sprite_rows();
        backdrop(canvas, self.stage, floor, 3);

        self.supplies(canvas);
        let later = self.board.after(Act::End);
        for place in 0..3 {
            self.hero(canvas, place, &later);
        }
        for slot in self.board.standing() {
            self.enemy(canvas, slot);
        }
        if is_tall {
            self.crowd(canvas, floor + 3);
        }
        floor + 3 + usize::from(is_tall)
    }

    fn top(&self) -> usize {
        SKY + usize::from(self.format.is_tall())
    }

    fn supplies(&self, canvas: &mut Canvas) {
        let Board { mana, hype, .. } = *self.board;
        let pips = "◆".repeat(mana as usize);
        let at = canvas.row(0).past(1);
        canvas.text(at, BLUE, msg!("mana", mana, pips));
        canvas.text(at.past(15), GOLD, msg!("hype", hype));
    }

    fn hero(&self, canvas: &mut Canvas, place: usize, later: &Board) {
        let (board, hero) = (self.board, self.board.line[place]);
        let column = self.format.hero_column(2 - place).down(self.top());
        let (health, fate) = (board.band[hero as usize], later.band[hero as usize].hp);
        let above = Strip { y: column.y - 1, ..column };
        match health.hp - fate {
            0 => {}
            _ if fate == 0 => {
                canvas.paint(above.past(1), 160);
                canvas.centre(above, WHITE, msg!("mark-falls"));
            }
            loss => canvas.centre(above, RED, format!("▼ -{loss}")),
        }
        canvas.sprite(column, hero.sprite(), self.format.zoom);
        let before = self.before.map(|before| before.band[hero as usize].hp);
        change(canvas, column, before, health.hp);

        let below = column.down(self.format.sprite_rows());
        if board.barred() == Some(hero) {
            canvas.centre(below, RED, format!("✗ {}", hero.row().name));
        } else {
            canvas.centre(below, Tone::Ink(hero.ink()), hero.row().name);
        }
        gauge(canvas, below.down(1).past(1), health, board.block[hero as usize]);
        let name = ["place-front", "place-middle", "place-back"][place];
        canvas.centre(below.down(2), GREY, msg!(name));
    }

    fn enemy(&self, canvas: &mut Canvas, slot: usize) {
        let (board, enemy) = (self.board, &self.board.enemies[slot]);
        let side = canvas.row(0).past(3 * self.format.hero_column(0).width + 1);
        let width = side.width / 3;
        let column = side.centred(width * board.enemies.len()).past(slot * width).cut(width);

        let Plan { blow, trick } = board.intent(slot);
        let mut row = column.down(self.top() - SKY);
        match blow {
            Some(blow) => canvas.centre(row, RED, labels::blow(blow, board)),
            None if trick.is_none() => canvas.centre(row, GREEN, msg!("mark-idle")),
            None => {}
        }
        row = row.down(1);
        let pierces = blow.filter(|blow| blow.pierces).map(|_| msg!("mark-pierces"));
        let tally = labels::tally(enemy, board.force);
        let (second, third) = match trick.map(labels::trick).or(pierces) {
            Some(second) => (Some(second), tally),
            None => (tally, None),
        };
        if let Some(note) = second {
            canvas.centre(row, VIOLET, note);
        }

        let portrait = column.down(self.top());
        canvas.sprite(portrait, enemy.foe.sprite(), self.format.zoom);
        let before = self.before.and_then(|before| before.enemies.get(slot));
        let before = before.filter(|it| it.is_up()).map(|it| it.health.hp);
        change(canvas, portrait, before, enemy.health.hp);

        let below = portrait.down(self.format.sprite_rows());
        let name = format!("{} {}", slot + 1, canvas.translate(labels::enemy(enemy.foe)));
        if slot == self.target {
            canvas.paint(below.past(1), 220);
            canvas.centre(below.past(1), Tone::Ink(16), format!("▶{name}"));
        } else {
            canvas.centre(below.past(1), WHITE, name);
        }
        gauge(canvas, below.down(1).past(1), enemy.health, enemy.block);
        let marks = marks(enemy) + &third.map_or(String::new(), |note| canvas.translate(note));
        canvas.centre(below.down(2), VIOLET, marks.trim_end());
    }

    /// The audience, with more arms in the air for each point of hype.
    fn crowd(&self, canvas: &mut Canvas, y: usize) {
        canvas.paint(canvas.row(y), 232);
        for seat in 0..canvas.width / 4 {
            let at = canvas.row(y).past(4 * seat + 1);
            let luck = noise(seat, 7);
            if ((luck % 12) as i32) < self.board.hype {
                canvas.letters(at, Tone::Ink([220, 212, 80, 208][seat % 4]), "\\o/");
            } else {
                canvas.letters(at, Tone::Ink(240), " o");
            }
        }
    }
}

fn marks(enemy: &Enemy) -> String {
    let counts =
        [('↑', enemy.strength), ('≈', enemy.feedback), ('↓', enemy.dazed), ('◎', enemy.exposed)];
    counts.iter().filter(|mark| mark.1 > 0).map(|(sign, count)| format!("{sign}{count} ")).collect()
}

/// Tags a figure with the life that it has just lost or gained.
fn change(canvas: &mut Canvas, figure: Strip, before: Option<i32>, now: i32) {
    let Some(before) = before.filter(|&before| before != now) else { return };
    let tag = format!("{:+}", now - before);
    let at = figure.down(1).past(figure.width - tag.len());
    canvas.paint(at, if now < before { 160 } else { 28 });
    canvas.letters(at, WHITE, &tag);
}
