//! Before a run and after it: the title, the summary, and the choice of level.

use perim_api::play::Occasion;
use perim_api::{Arg, Tone, msg};

use super::canvas::Canvas;
use super::parts::{Format, GOLD, GREEN, RED, WHITE, backdrop, line_up, relic_list, stars};
use crate::content::art::{LOGO, VAN};
use crate::content::{Foe, Hero, Stage};
use crate::labels;
use crate::rules::{Feats, Run, Scene};
use crate::state::State;

pub fn draw(canvas: &mut Canvas, state: &State, occasion: Occasion, format: Format) {
    let top = match &state.run {
        Some(run) => summary(canvas, state, run, occasion, format),
        None => title(canvas, format),
    };
    if occasion != Occasion::OwnGame {
        return;
    }
    let at = canvas.row(top + usize::from(format.height > top + 2));
    let level = state.usual_level();
    canvas.centre(at, Tone::Accent, msg!("level-next", level = labels::level(level)));
    canvas.centred_prose(at.y + 1, Tone::Dim, labels::level_rule(level));
}

fn title(canvas: &mut Canvas, format: Format) -> usize {
    let (zoom, rows) = (format.zoom, format.sprite_rows());
    let margin = usize::from(format.is_tall() || zoom == 1);
    let sky = 2 * (margin + rows) + 1;
    let tagline_rows = canvas.wrapped(canvas.width, msg!("tagline")).len();
    backdrop(canvas, Stage::CarPark, sky, tagline_rows);
    canvas.sprite(canvas.row(margin), LOGO, zoom);
    canvas.centre(canvas.row(margin + rows), WHITE, msg!("subtitle"));
    let cast = [VAN].into_iter().chain(Hero::ALL.iter().rev().map(|hero| hero.sprite()));
    for (place, sprite) in cast.enumerate() {
        let at = canvas.row(sky - rows).centred(48 * zoom).past(12 * zoom * place);
        canvas.sprite(at.cut(12 * zoom), sprite, zoom);
    }
    sky + canvas.centred_prose(sky, GOLD, msg!("tagline"))
}

fn summary(
    canvas: &mut Canvas,
    state: &State,
    run: &Run,
    occasion: Occasion,
    format: Format,
) -> usize {
    let sky = 2 + format.sprite_rows();
    // Where it is upright, the score stands under the band, and each text has more rows.
    let (ground, text_rows) = if format.is_upright() { (7, 4) } else { (2, 2) };
    backdrop(canvas, run.stage, sky, ground);
    line_up(canvas, run, format, 2);
    let (tone, headline, guest) = match run.scene {
        Scene::Lost { hero, to } => {
            (RED, msg!("headline-lost", hero = hero.row().name, enemy = labels::enemy(to)), to)
        }
        _ => (GREEN, msg!("headline-won"), Foe::Kynish),
    };
    canvas.centred_prose(0, tone, headline);
    let side = canvas.row(2).past(3 * format.hero_column(0).width + 2);
    canvas.sprite(side.cut(10 * format.zoom), guest.sprite(), format.zoom);
    let side = if format.is_upright() {
        canvas.row(sky + 3).past(1)
    } else {
        side.past(10 * format.zoom + 3)
    };
    let (score, best) = (run.score(), state.records[run.level as usize].best);
    let key = match occasion {
        Occasion::OwnGame if score >= best && !state.attempts.is_practice() => "score-best",
        Occasion::OwnGame => "score",
        Occasion::Challenge | Occasion::Replay => "score.alone",
    };
    canvas.text(side, GOLD, msg!(key, score, best));
    canvas.text(side.down(1), WHITE, labels::level(run.level));
    canvas.text(side.down(2), WHITE, msg!("genre", style = labels::style(run.band.style())));
    canvas.letters(side.down(3), GOLD, &stars(run));

    let Feats { fights, elites, bosses, flawless, rounds, loudest } = run.feats;
    let songs = run.band.songs().filter(|(card, _)| card.song.row().style.is_some());
    let songs: Vec<_> = songs.map(|(card, _)| labels::song(card)).collect();
    let setlist = (!songs.is_empty()).then(|| msg!("setlist-brief", names = Arg::list(songs)));
    let mut top = sky + ground + usize::from(format.is_tall());
    let feats = msg!("feats", fights, elites, bosses, flawless, rounds, loudest);
    top += canvas.prose(canvas.row(top), text_rows, Tone::Plain, feats);
    for list in setlist.into_iter().chain(relic_list(run)) {
        top += canvas.prose(canvas.row(top), text_rows, Tone::Dim, list);
    }
    top
}
