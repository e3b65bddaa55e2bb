//! A stop on the road, with its options as cards or, if they are many, as a list.

use perim_api::{Arg, Message, Tone, msg};

use super::canvas::{Canvas, Strip};
use super::parts::{
    Format, GOLD, WHITE, backdrop, card_frame, credit, line_up, player_tone, pointing, relic_list,
};
use crate::content::art::{CAMPFIRE, CHEST, SIGNPOST, STALL, VAN};
use crate::content::{Card, Deal, Gain, Style};
use crate::labels;
use crate::rules::offer::{Offer, Source};
use crate::rules::{BOSS_VIGOUR, Run};

/// The most options that are laid side by side.
const MAX_CARDS: usize = 3;

pub fn draw(canvas: &mut Canvas, run: &Run, offer: &Offer, cursor: Option<usize>, format: Format) {
    let top = banner(canvas, run, offer, format);
    let (area, rows) = (canvas.row(top), format.height - top);
    let options = offer.options(&run.band);
    let stop = Stop { run, offer, cursor, is_upright: format.is_upright() };
    let rows = if format.is_tall() { rows - 5 } else { rows };
    if options.len() > MAX_CARDS || offer.asking.is_some() {
        stop.list(canvas, &options, area, rows);
    } else if format.is_upright() {
        let rows = (rows / options.len().max(1)).min(9);
        for (option, &deal) in options.iter().enumerate() {
            let at = area.down(option * rows);
            stop.card(canvas, option, deal, at, rows);
            canvas.clickable(at, rows, pointing(cursor, option));
        }
    } else {
        let width = (area.width / options.len().max(1)).min(38);
        for (option, &deal) in options.iter().enumerate() {
            let at = area.centred(width * options.len()).past(option * width).cut(width);
            let rows = if format.is_tall() { rows } else { rows.min(11) };
            stop.card(canvas, option, deal, at, rows);
            canvas.clickable(at, rows, pointing(cursor, option));
        }
    }
    if format.is_tall() {
        let songs = run.band.songs().map(|(card, count)| match count {
            1 => labels::song(card),
            _ => msg!("copies", name = labels::song(card), count),
        });
        let setlist = msg!("setlist-brief", names = Arg::list(songs));
        let used = rows + canvas.prose(area.down(rows), 3, Tone::Dim, setlist);
        if let Some(relics) = relic_list(run) {
            canvas.prose(area.down(used), 2, Tone::Dim, relics);
        }
    }
}

/// Returns the rows that it took.
fn banner(canvas: &mut Canvas, run: &Run, offer: &Offer, format: Format) -> usize {
    let margin = usize::from(format.is_tall());
    let sky = margin + format.sprite_rows();
    let story = story(offer);
    // In an upright picture it stands under the band, below its title.
    let story_rows = if format.is_upright() {
        1 + canvas.wrapped(format.width - 2, story.clone()).len()
    } else {
        0
    };
    backdrop(canvas, run.stage, sky, 2 + story_rows);
    line_up(canvas, run, format, margin);
    let mut side = canvas.row(margin).past(3 * format.hero_column(0).width + 2);
    let is_event = matches!(offer.source, Source::Event(_));
    if format.width > 90 || !is_event || format.is_upright() {
        let prop = match offer.source {
            Source::Spoils | Source::Encore => VAN,
            Source::Chest => CHEST,
            Source::Rest => CAMPFIRE,
            Source::Merchant => STALL,
            Source::Event(_) => SIGNPOST,
        };
        canvas.sprite(side.cut(10 * format.zoom), prop, format.zoom);
        side = side.past(10 * format.zoom + 2);
    }
    let side = if format.is_upright() { canvas.row(sky + 2).past(1) } else { side };
    let side = side.cut(side.width - 1);
    canvas.text(side, GOLD, msg!(format!("stop-{}", offer.source.key())));
    let (rows, purse) = if format.is_upright() {
        (story_rows - 1, side)
    } else {
        (format.sprite_rows() + 1 - format.zoom, Strip { y: sky + 1, ..side })
    };
    canvas.prose(side.down(format.zoom), rows, WHITE, story);
    let (cash, minutes) = (run.band.cash, run.road.spare);
    canvas.right(purse, GOLD, msg!("purse", cash, minutes));
    sky + 2 + story_rows
}

fn story(offer: &Offer) -> Message {
    match offer.asking.map(|deal| offer.deals[usize::from(deal)].gain) {
        Some(asking) => msg!("which-song", rule = labels::gain(asking).1),
        None if offer.source == Source::Spoils && offer.deals.iter().any(is_relic) => {
            msg!("stop-spoils.relics")
        }
        None => msg!(format!("stop-{}.story", offer.source.key()), n = BOSS_VIGOUR),
    }
}

fn is_relic(deal: &Deal) -> bool {
    matches!(deal.gain, Gain::Relic(_))
}

fn card_of(gain: Gain) -> Option<Card> {
    match gain {
        Gain::Song(card) => Some(card),
        Gain::Rehearse(card) | Gain::Cut(card) | Gain::Duplicate(card) => card,
        _ => None,
    }
}

struct Stop<'a> {
    run: &'a Run,
    offer: &'a Offer,
    cursor: Option<usize>,
    is_upright: bool,
}

impl Stop<'_> {
    fn tone(&self, deal: Deal, usual: Tone) -> Tone {
        if deal.check(&self.run.band, self.run.road.spare).is_ok() { usual } else { Tone::Dim }
    }

    /// A piece's style, and how many of that style the band has.
    fn style(&self, gain: Gain) -> Option<Message> {
        let style = match gain {
            Gain::Relic(relic) => relic.row().style,
            _ => card_of(gain)?.song.row().style?,
        };
        let owned = if style == Style::Pop { 0 } else { self.run.band.pieces(style) };
        Some(msg!("style-owned", style = labels::style(style), owned))
    }

    fn card(&self, canvas: &mut Canvas, option: usize, deal: Deal, at: Strip, rows: usize) {
        let (name, rule, flavour) = labels::gain(deal.gain);
        let edge = self.tone(deal, card_of(deal.gain).map_or(Tone::Magic, player_tone));
        let inside = card_frame(canvas, (at, rows), option + 1, edge, self.cursor == Some(option));
        if let Some(style) = self.style(deal.gain) {
            let edge = at.down(rows - 1).cut(at.width - 2);
            canvas.right(edge, Tone::Plain, format!(" {} ", canvas.translate(style)));
        }
        let mut used = 0;
        if let Some(hero) =
            card_of(deal.gain).and_then(|it| it.song.row().hero).filter(|_| rows > 12)
        {
            for row in 0..4 {
                canvas.paint(inside.down(row), self.run.stage.scenery().sky[row]);
            }
            canvas.sprite(inside, hero.sprite(), 1);
            used = 4;
        }
        let mut say = |canvas: &mut Canvas, tone: Tone, text: Message| {
            used += canvas.prose(inside.down(used), rows - 2 - used, self.tone(deal, tone), text);
            used
        };
        if let Source::Event(happening) = self.offer.source {
            say(
                canvas,
                Tone::Accent,
                msg!(format!("stop-{}.choice-{}", happening.key(), option + 1)),
            );
        }
        if let Some(price) = labels::price(deal.price) {
            say(canvas, Tone::Bad, msg!("costs", price));
        }
        let row = say(canvas, Tone::Title, name);
        if let Some(card) = card_of(deal.gain) {
            say(canvas, Tone::Plain, Message::verbatim(""));
            credit(canvas, inside.down(row), card);
        } else if is_relic(&deal) {
            say(canvas, Tone::Magic, msg!("a-relic"));
        }
        let used = say(canvas, Tone::Plain, rule);
        if let Some(flavour) = flavour {
            canvas.footnote(inside.down(used), rows - 2 - used, flavour);
        }
    }

    fn list(&self, canvas: &mut Canvas, options: &[Deal], area: Strip, rows: usize) {
        // Where it is upright, a rule stands under its name.
        let (detail_rows, option_rows) = if self.is_upright { (3, 2) } else { (2, 1) };
        let room = (rows - detail_rows) / option_rows;
        // A list that scrolls gives a row to saying so.
        let shown = if options.len() > room { room - 1 } else { room };
        let width = |deal: &Deal| canvas.translate(labels::gain(deal.gain).0).chars().count();
        let widest = options.iter().map(width).max().unwrap_or(0);
        let first =
            self.cursor.map_or(0, |cursor| (cursor + 2).min(options.len()).saturating_sub(shown));
        let rule_width = if self.is_upright { area.width - 3 } else { area.width - 18 - widest };
        let height = |deal: &Deal| canvas.wrapped(rule_width, labels::gain(deal.gain).1).len();
        let needed = options.iter().map(|deal| height(deal) + option_rows - 1).sum::<usize>();
        let has_room = needed <= shown * option_rows;
        let mut used = 0;
        for (option, &deal) in options.iter().enumerate().skip(first).take(shown) {
            let (name, rule, _) = labels::gain(deal.gain);
            let at = area.down(used);
            let mut at =
                canvas.letters(at, self.tone(deal, Tone::Accent), &format!("{:2} ", option + 1));
            if let Some(price) = labels::price(deal.price).filter(|_| self.offer.asking.is_none()) {
                canvas.text(at, self.tone(deal, Tone::Warning), price);
                at = at.past(4);
            }
            match card_of(deal.gain) {
                Some(card) => _ = credit(canvas, at, card),
                None if is_relic(&deal) => _ = canvas.text(at, Tone::Magic, msg!("a-relic")),
                None => {}
            }
            let tone = if self.cursor == Some(option) {
                Tone::Selected
            } else {
                self.tone(deal, Tone::Title)
            };
            canvas.text(at.past(9), tone, name);
            let most = if has_room { shown } else { 1 };
            let at =
                if self.is_upright { area.down(used + 1).past(3) } else { at.past(11 + widest) };
            let rows = canvas.prose(at, most, self.tone(deal, Tone::Plain), rule) + option_rows - 1;
            canvas.clickable(area.down(used), rows, pointing(self.cursor, option));
            used += rows;
        }
        if options.len() > shown {
            let (above, below) = (first, options.len() - first - shown);
            let mut at = area.down(shown * option_rows).past(3);
            for (key, count, nearest) in [
                ("more-above", above, above.saturating_sub(1)),
                ("more-below", below, first + shown),
            ] {
                if count > 0 {
                    let rest = canvas.text(at, Tone::Warning, msg!(key, count)).past(3);
                    canvas.clickable(at.cut(rest.x - at.x), 1, pointing(self.cursor, nearest));
                    at = rest;
                }
            }
        }
        let detail = area.down((room * option_rows).min(used + 1));
        match self.cursor.and_then(|cursor| options.get(cursor)) {
            Some(deal) => {
                let (_, rule, flavour) = labels::gain(deal.gain);
                let used = canvas.prose(detail, detail_rows, Tone::Accent, rule);
                if let Some(flavour) = flavour {
                    canvas.prose(detail.down(used), detail_rows - used, Tone::Dim, flavour);
                }
            }
            None => {
                _ = canvas.prose(
                    detail,
                    detail_rows,
                    Tone::Dim,
                    msg!("list-help", count = options.len()),
                )
            }
        }
    }
}
