//! The road: the map, the clock, and what each detour would cost.

use perim_api::art::Sprite;
use perim_api::grid::Pos;
use perim_api::play::Key;
use perim_api::{Tone, msg};

use super::canvas::{Canvas, Strip};
use super::parts::{Format, gauge, noise, relic_list};
use crate::content::Hero;
use crate::content::art::{CAMPFIRE, CHEST, SIGNPOST, STALL, VAN};
use crate::labels;
use crate::rules::road::{Minutes, Road, SIZE, Site, SiteKind};
use crate::rules::{MINUTES_A_HYPE, Run};

/// A site's sign, and the colour of its tile.
fn badge(kind: SiteKind) -> (char, u8) {
    match kind {
        SiteKind::Boss => ('★', 201),
        SiteKind::Fight => ('!', 215),
        SiteKind::Elite => ('&', 203),
        SiteKind::Chest => ('=', 226),
        SiteKind::Rest => ('+', 77),
        SiteKind::Event => ('?', 81),
        SiteKind::Merchant => ('$', 147),
    }
}

fn site_sprite(site: &Site) -> Sprite {
    match (site.gang.first(), site.kind) {
        (Some(foe), _) => foe.sprite(),
        (_, SiteKind::Chest) => CHEST,
        (_, SiteKind::Rest) => CAMPFIRE,
        (_, SiteKind::Merchant) => STALL,
        _ => SIGNPOST,
    }
}

pub fn draw(canvas: &mut Canvas, run: &Run, cursor: Option<usize>, format: Format) {
    let zoom = if format.is_tall() { format.zoom } else { 1 };
    let (road, tolls) = (&run.road, run.road.tolls());
    let chosen = cursor.and_then(|site| road.sites.get(site));
    let drawing = MapDrawing { run, zoom };
    drawing.ground(canvas);
    if let Some(site) = chosen {
        drawing.trail(canvas, road.route(site.at, road.sites[0].at), Tone::Ink(245), "·");
        drawing.trail(canvas, road.route(road.van, site.at), Tone::Ink(226), "•");
    }
    let is_open = |number: usize| !road.sites[number].visited && tolls[number] <= road.spare;
    let sites = || road.sites.iter().enumerate().filter(|(_, site)| !site.visited);
    if zoom == 2 {
        for (_, site) in sites().filter(|&(number, _)| is_open(number)) {
            drawing.landmark(canvas, site.at, site_sprite(site));
        }
        drawing.landmark(canvas, road.van, VAN);
    } else {
        drawing.tag(canvas, road.van, (Tone::Ink(16), 231, "@@".into()));
    }
    for (number, site) in sites() {
        drawing.tag(canvas, site.at, label(site, number, is_open(number)));
        let (area, rows) =
            if zoom == 2 { (drawing.plot(site.at), 4) } else { (drawing.place(site.at), 1) };
        canvas.clickable(area, rows, Vec::from_iter(Key::of_number(number)));
    }

    let rows = SIZE.rows as usize * zoom;
    let beside = canvas.row(0).past(2 * zoom * SIZE.cols as usize + 2);
    let side = if format.is_upright() { canvas.row(rows) } else { beside };
    clock(canvas, side, run);
    let next = cursor.filter(|&site| site > 0 && site < tolls.len() && is_open(site));
    timetable(canvas, road, &tolls, cursor, next, side.down(zoom));

    if format.is_upright() {
        band_upright(canvas, run, Strip::new(beside.x - 1, 0, beside.width + 1));
        let top = rows + road.sites.len() + 2;
        if next.is_none() {
            canvas.text(canvas.row(top - 1), Tone::Dim, msg!("map-legend"));
        }
        return describe(canvas, run, cursor, (canvas.row(top), format.height - top), false);
    }
    band(canvas, run, canvas.row(rows));
    if zoom == 2 {
        describe(canvas, run, cursor, (side.down(13), rows - 13), true);
    } else {
        describe(canvas, run, cursor, (canvas.row(rows + 1), format.height - rows - 1), false);
        canvas.text(side.down(12), Tone::Dim, msg!("map-legend"));
    }
    if let Some(relics) = relic_list(run).filter(|_| zoom == 2) {
        canvas.prose(canvas.row(rows + 2), 2, Tone::Dim, relics);
    }
}

/// Each site with its toll. With a `next` stop, also the toll that it would have from there.
fn timetable(
    canvas: &mut Canvas,
    road: &Road,
    tolls: &Minutes,
    cursor: Option<usize>,
    next: Option<usize>,
    first: Strip,
) {
    let onward = next.map(|it| (it, road.tolls_from(road.sites[it].at), road.spare - tolls[it]));
    for (row, number) in (1..road.sites.len()).chain([0]).enumerate() {
        let site = &road.sites[number];
        let at = first.down(row);
        canvas.clickable(at, 1, Vec::from_iter(Key::of_number(number)));
        let is_open = !site.visited && tolls[number] <= road.spare;
        let (tone, paper, label) = label(site, number, is_open);
        canvas.paint(at.cut(2), paper);
        let mut at = canvas.letters(at, tone, &label).past(1);
        if let Some((next, later, left)) = &onward {
            match later[number] {
                _ if number == 0 || number == *next || !is_open => {}
                toll if toll <= *left => _ = canvas.right(at, Tone::Good, format!("→{toll:3}")),
                _ => _ = canvas.right(at, Tone::Bad, "→  ✗"),
            }
            at = at.cut(at.width - 5);
        }
        let (tone, cost) = match number {
            0 => (Tone::Plain, msg!("hype-bonus", n = road.spare / MINUTES_A_HYPE)),
            _ if site.visited => (Tone::Dim, msg!("site-visited")),
            _ if is_open => (Tone::Plain, msg!("minutes", n = tolls[number])),
            _ => (Tone::Dim, msg!("site-too-far", n = tolls[number])),
        };
        let at = canvas.right(at, tone, cost);
        let tone = if cursor == Some(number) { Tone::Selected } else { tone };
        canvas.text(at, tone, labels::site(site));
    }
    if let Some((_, _, left)) = onward {
        canvas.right(first.down(road.sites.len()), Tone::Good, msg!("onward", left));
    }
}

fn label(site: &Site, number: usize, is_open: bool) -> (Tone, u8, String) {
    let (sign, paper) = badge(site.kind);
    let (ink, paper) = if is_open { (16, paper) } else { (246, 238) };
    (Tone::Ink(ink), paper, format!("{sign}{number}"))
}

fn clock(canvas: &mut Canvas, at: Strip, run: &Run) {
    let Road { spare, .. } = run.road;
    let bar = canvas.text(at, Tone::Title, msg!("clock", n = spare)).past(1);
    let filled = (bar.width * spare as usize / run.level.row().minutes as usize).min(bar.width);
    let rest = canvas.letters(bar, Tone::Warning, &"▆".repeat(filled));
    canvas.letters(rest, Tone::Dim, &"▁".repeat(rest.width));
}

fn band(canvas: &mut Canvas, run: &Run, mut at: Strip) {
    for &hero in Hero::ALL {
        at = canvas.letters(at, Tone::Plain, hero.row().name).past(1);
        gauge(canvas, at.cut(9), run.band.health[hero as usize], 0);
        at = at.past(11);
    }
    let (cash, songs) = (run.band.cash, run.band.setlist.len());
    canvas.right(at, Tone::Plain, msg!("holdings", cash, songs));
}

/// The same in a column.
fn band_upright(canvas: &mut Canvas, run: &Run, mut at: Strip) {
    for &hero in Hero::ALL {
        canvas.letters(at, Tone::Plain, hero.row().name);
        gauge(canvas, at.down(1).cut(11), run.band.health[hero as usize], 0);
        at = at.down(2);
    }
    let (cash, songs) = (run.band.cash, run.band.setlist.len());
    canvas.prose(at.down(1), 3, Tone::Plain, msg!("holdings", cash, songs));
}

/// What is at the chosen site, or how the road works.
fn describe(
    canvas: &mut Canvas,
    run: &Run,
    cursor: Option<usize>,
    (at, rows): (Strip, usize),
    has_portraits: bool,
) {
    let (tolls, spare) = (run.road.tolls(), run.road.spare);
    let Some((site, &toll)) = cursor.and_then(|at| run.road.sites.get(at).zip(tolls.get(at)))
    else {
        let mut sites = run.road.sites.iter().zip(tolls);
        let is_any_far = sites.any(|(site, toll)| !site.visited && toll > spare);
        canvas.prose(
            at,
            rows,
            Tone::Dim,
            msg!(if is_any_far { "road-help.far" } else { "road-help" }, spare),
        );
        return;
    };
    let about = msg!(format!("site-{}.about", site.kind.key()), n = MINUTES_A_HYPE);
    if toll > spare && !site.visited {
        let (visit, drive) = (site.kind.minutes(), toll - site.kind.minutes());
        canvas.prose(at, rows, Tone::Warning, msg!("site-too-far.why", drive, visit, spare));
        return;
    }
    let mut used = canvas.prose(at, rows, Tone::Plain, about);
    if has_portraits && !site.gang.is_empty() {
        for row in 0..4 {
            canvas.paint(at.down(used + row), run.stage.scenery().sky[row]);
        }
        let group = at.down(used).centred(13 * site.gang.len());
        for (place, foe) in site.gang.iter().enumerate() {
            canvas.sprite(group.past(13 * place).cut(13), foe.sprite(), 1);
        }
        used += 4;
    }
    for kin in site.gang.chunk_by(|a, b| a == b) {
        let habit = labels::habit(kin[0], run.stage.force(run.level));
        let note = msg!("habit", enemy = labels::enemy(kin[0]), habit);
        used += canvas.prose(at.down(used), rows.saturating_sub(used), Tone::Dim, note);
    }
}

/// The map, in tiles two cells wide. At a zoom of 2 each place is four tiles.
struct MapDrawing<'a> {
    run: &'a Run,
    zoom: usize,
}

impl MapDrawing<'_> {
    fn place(&self, at: Pos) -> Strip {
        let width = 2 * self.zoom;
        Strip::new((at.col as usize - 1) * width, (at.row as usize - 1) * self.zoom, width)
    }

    fn ground(&self, canvas: &mut Canvas) {
        let scenery = self.run.stage.scenery();
        for (at, &is_open) in self.run.road.open.iter() {
            let place = self.place(at);
            let ground = scenery.ground[0];
            for part in 0..self.zoom * self.zoom {
                let tile = place.down(part / 2).past(part % 2 * 2).cut(2);
                let luck = noise(tile.x, tile.y);
                canvas.paint(tile, if is_open { ground } else { scenery.wall });
                if !is_open {
                    canvas.letters(tile, Tone::Ink(scenery.trim), scenery.walls[luck % 3]);
                } else if let Some(litter) = scenery.litter.get(luck % 24) {
                    canvas.letters(tile, Tone::Ink(scenery.wall), litter);
                }
            }
        }
    }

    fn trail(&self, canvas: &mut Canvas, route: impl Iterator<Item = Pos>, tone: Tone, mark: &str) {
        for at in route {
            canvas.centre(self.place(at), tone, mark.repeat(2));
        }
    }

    /// The first row of a sprite that stands on a place, kept inside the map.
    fn plot(&self, at: Pos) -> Strip {
        let place = self.place(at);
        let cols = SIZE.cols as usize;
        let rows = SIZE.rows as usize;
        let x = place.x.saturating_sub(3).min(4 * cols - 10);
        Strip::new(x, place.y.saturating_sub(2).min(2 * rows - 4), 10)
    }

    fn landmark(&self, canvas: &mut Canvas, at: Pos, sprite: Sprite) {
        let (plot, ground) = (self.plot(at), self.run.stage.scenery().ground[0]);
        for row in 0..4 {
            canvas.paint(plot.down(row), ground);
            canvas.letters(plot.down(row), Tone::Plain, "          ");
        }
        canvas.sprite(plot, sprite, 1);
    }

    fn tag(&self, canvas: &mut Canvas, at: Pos, (tone, paper, text): (Tone, u8, String)) {
        let tile = if self.zoom == 2 { self.plot(at).down(3).past(8) } else { self.place(at) };
        canvas.paint(tile, paper);
        canvas.letters(tile, tone, &text);
    }
}
