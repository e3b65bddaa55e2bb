//! What happened: the `events` of a JSON reply, and the source of the narration.

use serde::Serialize;

use crate::content::{Card, Deal, Foe, Hero, Trick};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Began,
    Arrived { stage: usize },
    Travelled { minutes: i32 },
    Met { enemy: Foe },
    Played { card: Card },
    Stepped { hero: Hero },
    Hit { enemy: Foe, number: usize, damage: i32 },
    Fell { enemy: Foe },
    Struck { enemy: Foe, hero: Hero, damage: i32, blocked: i32 },
    Tricked { enemy: Foe, trick: Trick },
    Round { round: i32 },
    Cleared { cash: i32 },
    Took { deal: Deal },
    Asked,
    Skipped,
    Won,
    Lost { hero: Hero },
}

/// Where the rules report. Previews and bots pass `()`, which costs nothing.
pub trait EventLog {
    fn record(&mut self, event: Event);
}

impl EventLog for () {
    fn record(&mut self, _: Event) {}
}

impl EventLog for Vec<Event> {
    fn record(&mut self, event: Event) {
        self.push(event);
    }
}
