//! One frame of a game, as the game describes it.

use std::time::Duration;

use crate::effect::{Gauge, GaugeMotion, Progress};
use crate::locale::Catalog;
use crate::view::{Medium, Text};
use crate::{Message, Tone, View};

const GAUGE_TIME: Duration = Duration::from_millis(450);
const BANNER_TIME: Duration = Duration::from_millis(1_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Main,
    Side,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Occasion {
    #[default]
    OwnGame,
    Challenge,
    Replay,
}

/// One frame being drawn.
pub struct Screen<'a> {
    catalog: &'a Catalog,
    window: (usize, usize),
    pub occasion: Occasion,
    /// The time since the last move and the gauges before it, until its effects are skipped.
    pub since_move: Option<(Duration, &'a [Gauge])>,
    frame: Frame,
}

#[derive(Debug, Default)]
pub struct Frame {
    pub panels: Vec<(Place, String, Text)>,
    pub keys: Vec<(String, String)>,
    /// A page that stands in for the panels, with its title.
    pub moment: Option<(String, Text)>,
    pub banner: Option<(Tone, String, Progress)>,
    pub gauges: Vec<Gauge>,
    /// An effect is running, so the next frame will differ.
    pub is_moving: bool,
    pub is_upright: bool,
}

impl<'a> Screen<'a> {
    /// The rows under the panels: the smallest log, and two lines of keys.
    const RESERVED_ROWS: usize = 6;
    const UPRIGHT_ROWS: usize = 39;

    pub fn new(catalog: &'a Catalog, columns: usize, rows: usize) -> Self {
        let (occasion, frame) = Default::default();
        Self { catalog, window: (columns, rows), occasion, since_move: None, frame }
    }

    pub fn finish(self) -> Frame {
        Frame { is_upright: self.is_upright(), ..self.frame }
    }

    /// The columns and rows that panels may fill, borders included: 80 by 18 in an 80x24 window.
    pub fn room(&self) -> (usize, usize) {
        (self.window.0, self.window.1.saturating_sub(Self::RESERVED_ROWS))
    }

    /// Whether the window is narrow and tall, as a phone's is. Side panels then stand under the
    /// main ones. The page gives a game 52 columns, unless its main panels need far fewer.
    pub fn is_upright(&self) -> bool {
        let (columns, rows) = self.window;
        columns < View::WIDTH && rows >= Self::UPRIGHT_ROWS.min(columns * 3 / 4)
    }

    pub fn panel(&mut self, place: Place, title: Message, draw: impl FnOnce(&mut View)) {
        let mut view = self.view();
        draw(&mut view);
        self.add_panel(place, title, view);
    }

    /// A turning point, such as a boss's fall. It has the window to itself until Enter is pressed.
    pub fn moment(&mut self, title: Message, draw: impl FnOnce(&mut View)) {
        let mut view = self.view();
        draw(&mut view);
        self.frame.moment = Some((self.catalog.text(&title), view.finish()));
    }

    /// A few words that cross the screen after a move. The log must say the same, since they go.
    pub fn banner(&mut self, tone: Tone, words: Message) {
        let progress = self.effect(BANNER_TIME);
        if !progress.is_done() {
            self.frame.banner = Some((tone, self.catalog.text(&words), progress));
        }
    }

    /// How far an effect of this length has come since the last move. Frames follow one another
    /// until it is done.
    pub fn effect(&mut self, length: Duration) -> Progress {
        let progress = self.progress(length);
        self.frame.is_moving |= !progress.is_done();
        progress
    }

    /// Lists a key that works now, with a word or two on what it does.
    pub fn key(&mut self, key: &str, does: Message) {
        self.frame.keys.push((key.to_owned(), self.catalog.text(&does)));
    }

    /// The same, for a hint or another aid that a challenge refuses.
    pub fn aid_key(&mut self, key: &str, does: Message) {
        if self.occasion == Occasion::OwnGame {
            self.key(key, does);
        }
    }

    /// Lists the digits that pick among `count` options.
    pub fn digit_keys(&mut self, count: usize, does: Message) {
        self.key(&if count == 1 { "1".into() } else { format!("1-{count}") }, does);
    }

    fn progress(&self, length: Duration) -> Progress {
        self.since_move.map_or(Progress::DONE, |(elapsed, _)| Progress::of(elapsed, length))
    }

    fn view(&mut self) -> View<'a> {
        let mut view = View::new(self.catalog, "", Medium::Panel);
        view.is_upright = self.is_upright();
        view.gauges = Some(GaugeMotion {
            before: self.since_move.map_or(&[], |(_, gauges)| gauges),
            drawn: self.frame.gauges.clone(),
            progress: self.progress(GAUGE_TIME),
            is_moving: false,
        });
        view
    }

    fn add_panel(&mut self, place: Place, title: Message, mut view: View) {
        if let Some(GaugeMotion { drawn, is_moving, .. }) = view.gauges.take() {
            self.frame.gauges = drawn;
            self.frame.is_moving |= is_moving;
        }
        self.frame.panels.push((place, self.catalog.text(&title), view.finish()));
    }
}
