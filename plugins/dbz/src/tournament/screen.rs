//! A tournament on the full screen.

use perim_api::msg;
use perim_api::play::{Key, Place, Screen, Status};

use super::choices;
use super::rules::bout::Move;
use super::rules::{REST, Tournament};
use super::view::panels;

/// Each key with its command. A move that lacks ki keeps its key, so that the refusal says why.
pub fn keys(tournament: &Tournament) -> Vec<(char, String)> {
    let commands = if tournament.bout.is_over() {
        choices::moves(tournament)
    } else {
        tournament.moves().map(Move::command).collect()
    };
    (0..).map(|index| panels::key_of(tournament, index)).zip(commands).collect()
}

pub fn draw(tournament: &Tournament, screen: &mut Screen) {
    // In an upright window, long lines have to wrap.
    let place = if screen.is_upright() { Place::Side } else { Place::Main };
    screen.panel(place, panels::title(tournament), |view| panels::ring(tournament, view));
    if tournament.status() == Status::Playing {
        let title = if tournament.bout.is_over() {
            msg!("choose-training", rest = REST)
        } else {
            msg!("panel-moves")
        };
        screen.panel(place, title, |view| {
            // The moves stand under a line of headings.
            let first = usize::from(!tournament.bout.is_over());
            let lines = if view.is_upright() { 2 } else { 1 };
            for (line, (key, _)) in (first..).step_by(lines).zip(keys(tournament)) {
                view.clickable(line..line + lines, 0..usize::MAX, vec![Key::Char(key)]);
            }
            panels::choices(tournament, true, view);
        });
    }
}
