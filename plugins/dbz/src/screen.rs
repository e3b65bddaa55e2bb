//! Full-screen play. In a duel and in a tournament alike, each option has a key.

use perim_api::play::{Game, Key, Place, Screen, Status};
use perim_api::{Tone, msg};

use crate::career::{Career, Hero};
use crate::content::Opponent;
use crate::duel::Duel;
use crate::tournament::bout::Move;
use crate::tournament::{REST, Tournament};
use crate::{arena, menu, view};

#[derive(Default)]
pub struct DbzScreen {
    /// Otherwise a game that has ended stays in view.
    lists_modes: bool,
    /// The last key was a first `r`, which asks for a second.
    is_resigning: bool,
}

impl DbzScreen {
    fn shows_modes(&self, career: &Career) -> bool {
        let has_ended = career.last_duel.is_some() || career.tournament.is_some();
        career.opponent().is_none() && (self.lists_modes || !has_ended)
    }
}

/// Each key with its command.
fn options(career: &Career) -> Vec<(char, String)> {
    let commands: Vec<_> = match (career.contending(), &career.hero, career.duel) {
        (Ok(it), ..) if it.bout.is_over() => menu::moves(career),
        (Ok(it), ..) => it.moves().map(Move::command).collect(),
        (_, Some(hero), Some(_)) => menu::actions(hero).map(menu::command).collect(),
        (_, hero, _) => {
            let duels = Opponent::ALL.map(menu::challenge).into_iter().filter(|_| hero.is_some());
            let tournaments = menu::CONTENDERS.map(menu::tournament).into_iter();
            tournaments.chain(["create".into()]).chain(duels).collect()
        }
    };
    let key = |index| {
        career.contending().map_or(char::from(b'1' + index as u8), |it| arena::key_of(it, index))
    };
    (0..).map(key).zip(commands).collect()
}

impl Game<Career> for DbzScreen {
    fn open(&mut self, _: &Career) -> Option<String> {
        self.lists_modes = true;
        None
    }

    fn press(&mut self, career: &Career, key: Key) -> Option<String> {
        let (was_resigning, is_playing) =
            (std::mem::take(&mut self.is_resigning), career.opponent().is_some());
        if !is_playing && !self.shows_modes(career) {
            self.lists_modes = matches!(key, Key::Enter | Key::Escape | Key::Char('m' | 'n'));
            return None;
        }
        let pressed = match key {
            Key::Char('r') if is_playing => {
                (self.is_resigning, self.lists_modes) = (!was_resigning, false);
                return was_resigning.then(|| "resign".into());
            }
            Key::Enter if !is_playing => '1',
            Key::Char(pressed) => pressed,
            _ => return None,
        };
        let (_, command) = options(career).into_iter().find(|(key, _)| *key == pressed)?;
        self.lists_modes = false;
        Some(command)
    }

    fn draw(&self, career: &Career, screen: &mut Screen) {
        match (&career.tournament, &career.hero, career.duel.or(career.last_duel)) {
            _ if self.shows_modes(career) => modes(career, screen),
            (Some(tournament), ..) => bout(tournament, screen),
            (None, Some(hero), Some(it)) => duel(hero, &it, screen),
            _ => {}
        }
        if career.opponent().is_none() && !self.shows_modes(career) {
            screen.panel(Place::Main, msg!("panel-history"), |view| view::history(career, view));
            return screen.key("Enter", msg!("key-modes"));
        }
        if let [(first, _), .., (last, _)] = options(career)[..] {
            screen.key(&format!("{first}-{last}"), msg!("key-choose"));
        }
        if career.opponent().is_some() {
            screen
                .key("r", msg!(if self.is_resigning { "key-resign.again" } else { "key-resign" }));
        } else {
            screen.key("Enter", msg!("key-tournament"));
        }
    }
}

fn modes(career: &Career, screen: &mut Screen) {
    screen.panel(Place::Main, msg!("mode-tournament"), |view| {
        view.line(Tone::Dim, msg!("mode-tournament.rules"));
        for (race, number) in menu::CONTENDERS.into_iter().zip(1..) {
            view.put(Tone::Accent, format!("{number}  ")).say(menu::contender(race));
        }
    });
    screen.panel(Place::Main, msg!("mode-duel"), |view| {
        view.put(Tone::Accent, "4  ").say(msg!("help-new"));
        let Some(hero) = &career.hero else { return };
        for (opponent, number) in Opponent::ALL.into_iter().zip(5..) {
            let bill = msg!("versus", name = &hero.name, opponent = opponent.label());
            view.put(Tone::Accent, format!("{number}  ")).say(bill);
        }
    });
}

fn bout(tournament: &Tournament, screen: &mut Screen) {
    screen.panel(Place::Main, arena::title(tournament), |view| arena::ring(tournament, view));
    if tournament.status() == Status::Playing {
        let title = if tournament.bout.is_over() {
            msg!("choose-training", rest = REST)
        } else {
            msg!("panel-moves")
        };
        screen.panel(Place::Main, title, |view| arena::choices(tournament, true, view));
    }
}

fn duel(hero: &Hero, duel: &Duel, screen: &mut Screen) {
    screen.panel(Place::Main, msg!("turn", turn = duel.turn), |view| {
        view::gauge(Tone::Good, (&hero.name).into(), duel.player.into(), view);
        view::gauge(Tone::Bad, duel.against.label().into(), duel.opponent.into(), view);
    });
    if duel.winner().is_none() {
        screen.panel(Place::Main, msg!("panel-moves"), |view| {
            for (action, number) in menu::actions(hero).zip(1..) {
                let tone = if duel.obstacle(action).is_none() { Tone::Plain } else { Tone::Dim };
                view.put(Tone::Accent, format!("{number}  "))
                    .line(tone, menu::forecast(duel, action));
            }
        });
    }
}
