//! The stage of a fight: the line-up, the enemies, and what each has announced.

use perim_api::art::Sprite;
use perim_api::grid::Direction;
use perim_api::play::{Key, Progress};
use perim_api::{Tone, msg};

use super::canvas::{Canvas, Strip};
use super::parts::{
    BLUE, Format, GOLD, GREEN, GREY, RED, VIOLET, WHITE, backdrop, crowd, gauge, has_not_crumbled,
    silhouette,
};
use crate::content::{Plan, Stage};
use crate::labels;
use crate::rules::battle::{Act, Board, Enemy, Health};

/// The rows above the sprites.
const SKY: usize = 2;
/// In an upright picture the band stands this far under the enemies.
const BAND_DROP: usize = 8;

/// A board to draw, and the earlier one whose changes it marks.
pub struct Arena<'a> {
    pub board: &'a Board,
    pub before: Option<&'a Board>,
    /// Of the blows between the two.
    pub progress: Progress,
    pub target: usize,
    pub stage: Stage,
    pub format: Format,
}

impl Arena<'_> {
    /// Returns the rows that it took.
    pub fn draw(&self, canvas: &mut Canvas) -> usize {
        let (top, is_tall) = (self.top(), self.format.is_tall());
        let floor = top + self.format.sprite_rows();
        backdrop(canvas, self.stage, floor, 3 + self.drop());

        self.supplies(canvas);
        let later = if self.board.is_over() { *self.board } else { self.board.after(Act::End) };
        for place in 0..3 {
            self.hero(canvas, place, &later);
        }
        let was_up = |slot| self.before.is_some_and(|it| it.standing().any(|up| up == slot));
        for (slot, enemy) in self.board.enemies.iter().enumerate() {
            if enemy.is_up() || was_up(slot) && !self.progress.is_done() {
                self.enemy(canvas, slot);
            }
        }
        if is_tall {
            crowd(canvas, floor + 3, self.board.hype);
        }
        floor + 3 + self.drop() + usize::from(is_tall)
    }

    fn drop(&self) -> usize {
        if self.format.is_upright() { BAND_DROP } else { 0 }
    }

    fn top(&self) -> usize {
        SKY + usize::from(self.format.is_tall())
    }

    fn supplies(&self, canvas: &mut Canvas) {
        let Board { mana, hype, .. } = *self.board;
        let pips = "◆".repeat(mana as usize);
        let (at, next) = if self.format.is_upright() {
            let at = canvas
                .row(self.top() + BAND_DROP + 1)
                .past(3 * self.format.hero_column(0).width + 1);
            (at, at.down(1))
        } else {
            (canvas.row(0).past(1), canvas.row(0).past(16))
        };
        canvas.text(at, BLUE, msg!("mana", mana, pips));
        canvas.text(next, GOLD, msg!("hype", hype));
    }

    fn hero(&self, canvas: &mut Canvas, place: usize, later: &Board) {
        let (board, hero) = (self.board, self.board.line[place]);
        let column = self.format.hero_column(2 - place).down(self.top() + self.drop());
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
        let before = self.before.map(|before| before.band[hero as usize].hp);
        let health = self.figure(canvas, column, hero.sprite(), before, health);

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
        let band =
            if self.format.is_upright() { 0 } else { 3 * self.format.hero_column(0).width + 1 };
        let side = canvas.row(0).past(band);
        let width = side.width / 3;
        let column = side.centred(width * board.enemies.len()).past(slot * width).cut(width);

        let portrait = column.down(self.top());
        let before = self.before.and_then(|before| before.enemies.get(slot));
        let before = before.filter(|it| it.is_up()).map(|it| it.health.hp);
        let health = self.figure(canvas, portrait, enemy.foe.sprite(), before, enemy.health);
        let below = portrait.down(self.format.sprite_rows());
        gauge(canvas, below.down(1).past(1), health, enemy.block);
        if !enemy.is_up() {
            return;
        }
        let turn_of = |slot| board.standing().position(|up| up == slot).unwrap_or(0);
        let aiming = Key::arrows(turn_of(self.target), turn_of(slot), Direction::Right);
        canvas.clickable(column, below.y + 3, aiming);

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

        let name = format!("{} {}", slot + 1, canvas.translate(labels::enemy(enemy.foe)));
        if slot == self.target {
            canvas.paint(below.past(1), 220);
            canvas.centre(below.past(1), Tone::Ink(16), format!("▶{name}"));
        } else {
            canvas.centre(below.past(1), WHITE, name);
        }
        let marks = marks(enemy) + &third.map_or(String::new(), |note| canvas.translate(note));
        canvas.centre(below.down(2), VIOLET, marks.trim_end());
    }

    /// A figure, with the life that it has just lost or gained rising from it. Returns its health
    /// as its gauge is to show it now.
    fn figure(
        &self,
        canvas: &mut Canvas,
        at: Strip,
        sprite: Sprite,
        before: Option<i32>,
        now: Health,
    ) -> Health {
        let (zoom, rows, progress) = (self.format.zoom, self.format.sprite_rows(), self.progress);
        let Some(before) = before.filter(|&before| before != now.hp) else {
            canvas.sprite(at, sprite, zoom);
            return now;
        };
        let is_hurt = now.hp < before;
        let is_flashing = is_hurt && !progress.part(0, 20).is_done();
        let jolt = if is_hurt { [1, 0, 1, 0][progress.part(0, 45).share_of(3)] } else { 0 };
        canvas.altered_sprite(Strip { x: at.x + jolt, ..at }, sprite, zoom, |place, block| {
            let is_there = now.hp > 0 || has_not_crumbled(place, rows, progress.part(25, 95));
            is_there.then(|| if is_flashing { silhouette(block, 231) } else { block })
        });
        let tag = format!("{:+}", now.hp - before);
        let row = progress.part(0, 60).between(rows as i64 - 1, 1) as usize;
        let place = at.down(row).past(at.width - tag.len());
        canvas.paint(place, if is_hurt { 160 } else { 28 });
        canvas.letters(place, WHITE, &tag);
        let hp = progress.part(10, 80).between(before.into(), now.hp.into()) as i32;
        Health { hp: hp.min(now.max_hp), ..now }
    }
}

fn marks(enemy: &Enemy) -> String {
    let counts =
        [('↑', enemy.strength), ('≈', enemy.feedback), ('↓', enemy.dazed), ('◎', enemy.exposed)];
    counts.iter().filter(|mark| mark.1 > 0).map(|(sign, count)| format!("{sign}{count} ")).collect()
}
