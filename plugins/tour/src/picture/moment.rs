//! The turning points of a run: a boss falls, and a stage opens.

use perim_api::play::Progress;
use perim_api::{Tone, msg};

use super::canvas::{Canvas, Strip};
use super::parts::{GOLD, WHITE, backdrop, crowd, has_not_crumbled, noise, silhouette, stars};
use crate::content::art::VAN;
use crate::content::{Hero, Stage};
use crate::labels;
use crate::rules::Run;

pub const ROWS: usize = 27;
const SKY: usize = 11;
/// The first row of a large sprite that stands on the ground.
const STANDING: usize = SKY - 8;
const FIGURE_COLUMNS: usize = 20;

/// The right-hand end of the picture, where a boss stands.
fn venue(canvas: &Canvas) -> Strip {
    canvas.row(STANDING).past(canvas.width - FIGURE_COLUMNS - 3).cut(FIGURE_COLUMNS)
}

/// Writes a line letter by letter, from where it will end up centred.
fn spell_out(canvas: &mut Canvas, y: usize, text: &str, progress: Progress) {
    let length = text.chars().count();
    let shown: String = text.chars().take(progress.share_of(length)).collect();
    canvas.letters(canvas.row(y).centred(length), GOLD, &shown);
}

fn draw_caption(canvas: &mut Canvas, run: &Run, words: perim_api::Message) {
    canvas.centre(canvas.row(SKY + 3), Tone::Warning, stars(run));
    let lines = canvas.wrapped(canvas.width.min(80) - 8, words);
    for (row, line) in lines.iter().enumerate() {
        canvas.centre(canvas.row(SKY + 5 + row), Tone::Plain, line);
    }
}

/// The boss flashes and falls to dust, and the crowd goes up.
pub fn boss_falls(canvas: &mut Canvas, run: &Run, progress: Progress) {
    let (boss, cheer) = (run.stage.row().boss, progress.part(40, 100));
    backdrop(canvas, run.stage, SKY, 1);
    for piece in 0..cheer.share_of(canvas.width / 2) {
        let (x, y) = (noise(piece, 1) % canvas.width, noise(piece, 2) % (SKY - 2));
        let at = canvas.row(2 + cheer.share_of(y)).past(x);
        canvas.letters(at, Tone::Ink([220, 212, 80, 208][piece % 4]), ["*", "·", "'"][piece % 3]);
    }
    for (place, hero) in Hero::ALL.iter().rev().enumerate().take(venue(canvas).x / 17) {
        let hop = (cheer.share_of(6) + place) % 2 * usize::from(!cheer.is_done());
        canvas.sprite(canvas.row(STANDING - hop).past(1 + 17 * place).cut(16), hero.sprite(), 2);
    }
    let is_flashing = progress.part(0, 30).share_of(5).is_multiple_of(2);
    canvas.altered_sprite(venue(canvas), boss.sprite(), 2, |place, block| {
        Some(match has_not_crumbled(place, 8, progress.part(30, 80)) {
            true if is_flashing => silhouette(block, 231),
            true => block,
            false => silhouette(block, 238),
        })
    });
    crowd(canvas, SKY + 1, cheer.share_of(12) as i32);
    let headline = canvas.translate(msg!("boss-falls", enemy = labels::enemy(boss)));
    spell_out(canvas, 1, &headline.to_uppercase(), progress.part(30, 70));
    let line = msg!(format!("enemy-{}.farewell", boss.key()));
    draw_caption(canvas, run, msg!("says", enemy = labels::enemy(boss), line));
}

/// The van drives in, and the next boss comes out of the dark.
pub fn stage_opens(canvas: &mut Canvas, run: &Run, progress: Progress) {
    let (scenery, number) = (run.stage.scenery(), run.stage.number());
    backdrop(canvas, run.stage, SKY, 2);
    for x in (0..canvas.width).step_by(2) {
        for y in SKY - noise(x / 4, number) % 4..SKY {
            let tile = canvas.row(y).past(x).cut(2);
            canvas.paint(tile, scenery.wall);
            canvas.letters(tile, Tone::Ink(scenery.trim), scenery.walls[noise(x, y) % 3]);
        }
    }
    canvas.letters(canvas.row(SKY + 1), WHITE, &"──    ".repeat(canvas.width / 6));
    let is_lit = progress.part(0, 80).is_done();
    canvas.altered_sprite(venue(canvas), run.stage.row().boss.sprite(), 2, |_, block| {
        Some(if is_lit { block } else { silhouette(block, 236) })
    });
    let driven =
        progress.part(0, 80).share_of((canvas.width / 4).min(venue(canvas).x - FIGURE_COLUMNS));
    canvas.sprite(canvas.row(STANDING + 1).past(driven).cut(FIGURE_COLUMNS), VAN, 2);
    let (stages, stage) = (Stage::ALL.len(), labels::stage(run.stage));
    let headline = canvas.translate(msg!("stage-opens", number, stages, stage));
    spell_out(canvas, 1, &headline.to_uppercase(), progress.part(10, 70));
    draw_caption(canvas, run, msg!(format!("story-{number}")));
}
