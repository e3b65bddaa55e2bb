//! What several scenes share: their measurements, the backdrop, gauges and cards.

use perim_api::art::HalfBlock;
use perim_api::grid::Direction;
use perim_api::play::{Key, Progress};
use perim_api::{Arg, Message, Tone, msg};

use super::canvas::{Canvas, Strip};
use crate::content::{Card, Hero, Stage};
use crate::labels;
use crate::rules::Run;
use crate::rules::battle::Health;

/// Inks that read well on the dark backdrop.
pub const WHITE: Tone = Tone::Ink(231);
pub const GREY: Tone = Tone::Ink(247);
pub const RED: Tone = Tone::Ink(203);
pub const GREEN: Tone = Tone::Ink(114);
pub const GOLD: Tone = Tone::Ink(220);
pub const BLUE: Tone = Tone::Ink(75);
pub const VIOLET: Tone = Tone::Ink(177);

/// The room that a picture has, and how it uses it.
#[derive(Clone, Copy)]
pub struct Format {
    pub width: usize,
    pub height: usize,
    /// 1 or 2: the size of sprites.
    pub zoom: usize,
}

impl Format {
    pub const SMALLEST: Self = Self { width: 76, height: 16, zoom: 1 };

    const SMALLEST_UPRIGHT: Self = Self { width: 48, height: 31, zoom: 1 };

    pub fn fitting(width: usize, height: usize) -> Option<Self> {
        if width < Self::SMALLEST.width {
            let least = Self::SMALLEST_UPRIGHT;
            let fits = width >= least.width && height >= least.height;
            return fits.then_some(Self { width, height: height.min(35), zoom: 1 });
        }
        let zoom = if width >= 114 && height >= 22 { 2 } else { 1 };
        let format = Self { width: width.min(116), height, zoom };
        let height = height.min(if format.is_tall() { 22 + 4 * zoom } else { 16 + 4 * zoom });
        (height >= Self::SMALLEST.height).then_some(Self { height, ..format })
    }

    /// Whether things stand one under another, as on a phone.
    pub fn is_upright(self) -> bool {
        self.width < Self::SMALLEST.width
    }

    /// Whether there is room for songs as cards, and for a crowd.
    pub fn is_tall(self) -> bool {
        self.width >= 96 && self.height >= 22 + 4 * self.zoom
    }

    pub fn sprite_rows(self) -> usize {
        4 * self.zoom
    }

    /// The column of the hero who stands at a place, counted from the left.
    pub fn hero_column(self, place: usize) -> Strip {
        let width = match self.zoom {
            2 => 17,
            _ if self.is_upright() => 11,
            _ => 10 + (self.width - 76) / 8,
        };
        Strip::new(place * width, 0, width)
    }
}

/// A number that looks random, and is always the same for a place.
pub fn noise(x: usize, y: usize) -> usize {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as usize
}

/// A cell of a sprite in one colour.
pub fn silhouette(block: HalfBlock, ink: u8) -> HalfBlock {
    HalfBlock { ink, paper: block.paper.filter(|_| block.letter != '▄').map(|_| ink), ..block }
}

/// Whether a cell of a figure that is falling to dust is still there. The top goes first.
pub fn has_not_crumbled((column, row): (usize, usize), rows: usize, progress: Progress) -> bool {
    noise(column, row) % 50 + 50 * row / rows >= progress.share_of(100)
}

/// What a click on an option presses: the first points at it, and the second takes it.
pub fn pointing(cursor: Option<usize>, option: usize) -> Vec<Key> {
    match cursor {
        Some(cursor) if cursor == option => vec![Key::Enter],
        Some(cursor) => Key::arrows(cursor, option, Direction::Down),
        None => Key::arrows(0, option + 1, Direction::Down),
    }
}

/// The five stops of the tour, with a star for each boss beaten.
pub fn stars(run: &Run) -> String {
    let stop = |stage: &Stage| if (*stage as i32) < run.feats.bosses { "★" } else { "·" };
    Vec::from_iter(Stage::ALL.iter().map(stop)).join("──")
}

/// The audience, of which `cheering` in twelve have their arms in the air.
pub fn crowd(canvas: &mut Canvas, y: usize, cheering: i32) {
    canvas.paint(canvas.row(y), 232);
    for seat in 0..canvas.width / 4 {
        let at = canvas.row(y).past(4 * seat + 1);
        if ((noise(seat, 7) % 12) as i32) < cheering {
            canvas.letters(at, Tone::Ink([220, 212, 80, 208][seat % 4]), "\\o/");
        } else {
            canvas.letters(at, Tone::Ink(240), " o");
        }
    }
}

/// Paints rows of sky from the top, and rows of ground below them.
pub fn backdrop(canvas: &mut Canvas, stage: Stage, sky: usize, ground: usize) {
    let scenery = stage.scenery();
    for y in 0..sky {
        canvas.paint(canvas.row(y), scenery.sky[y * scenery.sky.len() / sky]);
    }
    for y in sky..sky + ground {
        canvas.paint(canvas.row(y), scenery.ground[1]);
    }
}

/// Life as a number, on a bar of colour, with any block beside it.
pub fn gauge(canvas: &mut Canvas, at: Strip, health: Health, block: i32) {
    let Health { hp, max_hp } = health;
    let filled = (at.width * hp as usize).div_ceil(max_hp as usize);
    canvas.paint(at, 238);
    canvas.paint(at.cut(filled), [124, 130, 28, 28][(3 * hp / max_hp) as usize]);
    let life = format!("{hp}/{max_hp}");
    if block > 0 {
        let shield = format!("■{block}");
        let width = shield.chars().count();
        canvas.paint(at.past(at.width - width), 26);
        let rest = canvas.right(at, WHITE, shield);
        canvas.centre(rest, WHITE, if life.len() > rest.width { hp.to_string() } else { life });
    } else {
        canvas.centre(at, WHITE, life);
    }
}

/// The band in a row outside a fight: sprites from row `top`, then names and life.
pub fn line_up(canvas: &mut Canvas, run: &Run, format: Format, top: usize) {
    for (place, &hero) in Hero::ALL.iter().rev().enumerate() {
        let column = format.hero_column(place).down(top);
        canvas.sprite(column, hero.sprite(), format.zoom);
        let below = column.down(format.sprite_rows());
        canvas.centre(below, Tone::Ink(hero.ink()), hero.row().name);
        let bar = below.down(1).past(1).cut(below.width - 1);
        gauge(canvas, bar, run.band.health[hero as usize], 0);
    }
}

pub fn player_tone(card: Card) -> Tone {
    card.song.row().hero.map_or(Tone::Dim, |hero| Tone::Ink(HERO_INKS_ON_ANY_PAPER[hero as usize]))
}

/// Darker than on the backdrop, since the terminal's own may be white.
const HERO_INKS_ON_ANY_PAPER: [u8; 3] = [205, 172, 37];

/// A song's cost and player, as in `◆1 Volt`.
pub fn credit(canvas: &mut Canvas, at: Strip, card: Card) -> Strip {
    let row = card.song.row();
    let rest = canvas.letters(at, Tone::Ink(33), &format!("◆{} ", row.cost));
    canvas.letters(rest, player_tone(card), row.hero.map_or("", |hero| hero.row().name));
    rest.past(6)
}

/// The box of a card, with its key on the top edge. Returns its first row inside.
pub fn card_frame(
    canvas: &mut Canvas,
    (at, rows): (Strip, usize),
    number: usize,
    tone: Tone,
    is_chosen: bool,
) -> Strip {
    canvas.frame(at, rows, tone, is_chosen);
    let key = if is_chosen { Tone::Selected } else { Tone::Accent };
    canvas.letters(at.past(1), key, &format!(" {number} "));
    let margin = if at.width > 20 { 2 } else { 1 };
    at.down(1).past(margin).cut(at.width - 2 * margin)
}

pub fn relic_list(run: &Run) -> Option<Message> {
    let relics = run.band.relics.iter().map(|&relic| labels::relic(relic));
    (!run.band.relics.is_empty()).then(|| msg!("relics", names = Arg::list(relics)))
}
