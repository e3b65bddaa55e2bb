//! Replies as text.

use perim_api::{Arg, Cell, Tone, View, command, msg};

use crate::Reply;
use crate::lineage::{FOUNDER, Measure};

const MAX_LISTED: usize = 1_000;

pub fn reply(reply: &Reply, view: &mut View) {
    match reply {
        Reply::Added { name, parent, size } => {
            view.say(msg!("added", name, parent));
            view.next((*size == 2).then(|| command!["total", FOUNDER]));
        }
        Reply::Value { name, value, measure } => {
            let key = match measure {
                Measure::Partial => "partial",
                Measure::Total => "total",
            };
            view.say(msg!(key, name, value = Arg::decimal(value.plain())));
        }
        Reply::People { people } => {
            let rows = people.people().take(MAX_LISTED).map(|person| {
                let [partial, total] = [person.partial, person.total]
                    .map(|value| Cell::right(Arg::decimal(value.plain())));
                [person.name.into(), partial, total]
            });
            view.headed_table(
                ["arg-name", "column-partial", "column-total"].map(|key| msg!(key)),
                rows,
            );
            if let Some(more @ 1..) = people.size().checked_sub(MAX_LISTED) {
                view.line(Tone::Dim, msg!("more", more = Arg::decimal(more)));
            }
            view.next((people.size() == 1).then_some("add fulano 10"));
        }
    }
}
