use perim_api::art::colour;
use perim_api::grid::Direction;
use perim_api::host::{Catalog, Medium};
use perim_api::play::{Game, Key, Screen};
use perim_api::{Lang, Plugin, View};

use super::{begun, run_of};
use crate::content::art;
use crate::content::{
    Card, Deal, Foe, Gain, Happening, Hero, Level, Perk, Price, Relic, Song, Stage,
};
use crate::picture::{self, Focus, Format};
use crate::reply::Reply;
use crate::rules::Scene;
use crate::rules::battle::Battle;
use crate::rules::event::Event;
use crate::rules::offer::{Offer, Source};
use crate::screen::Controls;
use crate::state::State;
use crate::{Tour, labels};

thread_local! {
    static CATALOGS: [Catalog; 2] = [Lang::En, Lang::PtBr].map(|it| Catalog::new(it, Tour::LOCALES));
}

/// Some text, which must lack no message.
fn written(lang: Lang, medium: Medium, write: impl FnOnce(&mut View)) -> String {
    CATALOGS.with(|catalogs| {
        let mut view = View::new(&catalogs[lang as usize], "tour", medium);
        write(&mut view);
        assert_eq!(catalogs[lang as usize].take_faults(), [""; 0]);
        view.finish().plain().to_owned()
    })
}

pub fn drawn(state: &State, lang: Lang, window: (usize, usize), focus: Focus) -> String {
    let format = Format::fitting(window.0 - 4, window.1 - 8).unwrap();
    written(lang, Medium::Panel, |view| _ = picture::draw(view, state, &focus, format))
}

/// Nothing is cut short in either language, in the smallest window, a large one or a phone's.
#[track_caller]
fn assert_fits(state: &State, cursor: Option<usize>) {
    for (&lang, window) in
        Lang::ALL.iter().flat_map(|lang| [(80, 24), (120, 40), (52, 39)].map(|it| (lang, it)))
    {
        let text = drawn(state, lang, window, Focus { cursor, ..Focus::default() });
        assert!(!text.contains('…'), "\n{text}");
    }
}

#[test]
fn every_song_relic_and_stop_fits_its_card() {
    let (mut state, mut dice) = begun(1);
    let songs = Song::ALL.iter().map(|&song| Gain::Song(Card { song, rehearsed: true }));
    let gains: Vec<Gain> = songs.chain(Relic::ALL.iter().copied().map(Gain::Relic)).collect();
    let band = run_of(&mut state).band.clone();
    let spoils = gains.chunks(3).map(|gains| Offer {
        source: Source::Encore,
        deals: gains.iter().map(|&gain| Deal { price: Price::Free, gain }).collect(),
        asking: None,
    });
    let mut offers: Vec<_> =
        spoils.chain([Offer::rest(), Offer::chest(&band, &mut dice)]).collect();
    offers.extend(Happening::ALL.iter().map(|&it| Offer::event(it, &band, &mut dice)));
    for offer in offers {
        run_of(&mut state).scene = Scene::Offer(offer);
        assert_fits(&state, None);
    }
}

#[test]
fn every_enemy_fits_the_stage_at_every_beat_and_has_its_lines() {
    let (mut state, mut dice) = begun(1);
    for &foe in Foe::ALL {
        let run = run_of(&mut state);
        let force = Stage::Dunes.force(Level::Stadium);
        let mut battle = Battle::new(run.band.kit(), &[foe], force, &mut dice);
        run.feats.fights = 1;
        for beat in 0..foe.row().routine.len() {
            battle.board.enemies[0].beat = beat as u8;
            run_of(&mut state).scene = Scene::Battle(Box::new(battle.clone()));
            assert_fits(&state, None);
        }
        let has_greeting = ![Foe::Bat, Foe::Reflection].contains(&foe);
        let events = has_greeting.then_some(Event::Met { enemy: foe }).into_iter();
        let events = events.chain([Event::Fell { enemy: foe }]).collect();
        let reply = Reply::turn(&state, events, None);
        for &lang in Lang::ALL {
            written(lang, Medium::Log, |view| Tour::view(&reply, &state, view));
        }
    }
}

#[test]
fn every_song_has_a_preview_and_every_level_and_ending_a_poster() {
    let (mut state, _) = begun(1);
    run_of(&mut state).feats.fights = 1;
    for &song in Song::ALL {
        let Scene::Battle(battle) = &mut run_of(&mut state).scene else { unreachable!() };
        battle.board.hand[0] = song.into();
        for &lang in Lang::ALL {
            let name = written(lang, Medium::Panel, |view| _ = view.say(labels::song(song.into())));
            let focus = Focus { cursor: Some(0), ..Focus::default() };
            assert!(drawn(&state, lang, (120, 40), focus).contains(name.trim()), "{name}");
        }
    }
    for record in &mut state.records {
        record.wins = 1;
    }
    for scene in [Scene::Won, Scene::Lost { hero: Hero::Drummer, to: Foe::Marrillian }] {
        run_of(&mut state).scene = scene;
        for level in 0..5 {
            assert_fits(&state, Some(level));
        }
    }
}

#[test]
fn a_preview_tells_damage_to_each_enemy_and_who_would_be_hurt() {
    let (mut state, _) = begun(11);
    let Scene::Battle(battle) = &mut run_of(&mut state).scene else { unreachable!() };
    battle.board.perks.add(Perk::Sparks, 1);
    battle.board.hand[..3]
        .copy_from_slice(&[Song::Scream, Song::Riff, Song::Smash].map(Card::from));
    let text = drawn(&state, Lang::En, (80, 24), Focus::default());
    // The Mipedian has 12 life and hits the front for 4. The other hits the middle for 5.
    let hand: Vec<_> =
        text.lines().skip(11).map(|it| Vec::from_iter(it.split_whitespace()).join(" ")).collect();
    assert_eq!(hand[0], "1 ◆1 Lira Scream 9 damage to all Volt -5 Lira -4");
    assert_eq!(hand[1], "2 ◆1 Volt Riff 7 damage, 1 to others Lira -5 Volt -4");
    assert_eq!(hand[2], "3 ◆2 Volt Guitar Smash 12 damage, 1 to others, KO Lira -5");

    let Scene::Battle(battle) = &mut run_of(&mut state).scene else { unreachable!() };
    (battle.board.hand[0], battle.board.enemies[0].foe) = (Song::Lullaby.into(), Foe::Cerberus);
    assert!(drawn(&state, Lang::En, (80, 24), Focus::default()).contains("only angers ↑2"));
}

#[test]
fn a_whole_run_is_drawn_and_told_in_windows_of_every_shape() {
    let (mut state, mut dice) = begun(0);
    let windows = [
        (80, 24),
        (120, 40),
        (100, 34),
        (120, 30),
        (80, 60),
        (119, 24),
        (250, 70),
        (52, 39),
        (79, 60),
    ];
    let mut turn = 0;
    while let Some(chosen) = state.playing().and_then(crate::bot::choose) {
        let (lang, window) = (Lang::ALL[turn % 2], windows[turn % windows.len()]);
        let focus = Focus { cursor: Some(turn % 11), ..Focus::default() };
        let text = drawn(&state, lang, window, focus);
        assert!(text.lines().count() <= window.1 - 8, "\n{text}");
        let events = state.make(chosen, &mut dice).unwrap();
        let reply = Reply::turn(&state, events, None);
        assert_ne!(written(lang, Medium::Log, |view| Tour::view(&reply, &state, view)), "");
        turn += 1;
    }
    assert_eq!(run_of(&mut state).stage, Stage::Dunes);
}

#[test]
fn a_long_list_says_how_much_is_hidden_and_the_cursor_reaches_all_of_it() {
    let (mut state, _) = begun(1);
    let run = run_of(&mut state);
    run.band.setlist = Song::ALL[..12].iter().map(|&song| song.into()).collect();
    let deals = vec![Deal { price: Price::Free, gain: Gain::Cut(None) }];
    run.scene = Scene::Offer(Offer { source: Source::Rest, deals, asking: Some(0) });
    let at = |cursor| drawn(&state, Lang::En, (80, 24), Focus { cursor, ..Focus::default() });
    assert!(at(None).contains("▼ 5 more below") && !at(None).contains('▲'), "{}", at(None));
    assert!(at(Some(11)).contains("▲ 5 more above") && !at(Some(11)).contains('▼'));
    for option in 0..12 {
        assert!(at(Some(option)).contains(&format!("\n{:2} ◆", option + 1)), "{option}");
    }
}

#[test]
fn a_stop_explains_the_terms_that_it_uses() {
    let (mut state, _) = begun(1);
    let deals = vec![Deal { price: Price::Jingle, gain: Gain::Relic(Relic::ALL[0]) }];
    run_of(&mut state).scene = Scene::Offer(Offer { source: Source::Spoils, deals, asking: None });
    let scene = drawn(&state, Lang::En, (80, 24), Focus::default());
    assert!(scene.contains("A relic works") && !scene.contains("short setlist"), "{scene}");
    for (lang, terms) in
        [(Lang::En, ["Jingle", "Relic", "Style"]), (Lang::PtBr, ["Jingle", "Relíquia", "Estilo"])]
    {
        let page = written(lang, Medium::Page, |view| Tour::view(&Reply::Rules {}, &state, view));
        let first = page.split("\n\n").next().unwrap();
        assert!(terms.iter().all(|term| first.contains(&format!("\n  {term} "))), "{first}");
        assert!(!first.contains('◎') && page.contains('◎'), "{page}");
    }
}

#[test]
fn the_map_says_why_a_site_is_out_of_reach() {
    let (mut state, _) = begun(1);
    let run = run_of(&mut state);
    (run.scene, run.road.spare) = (Scene::Road, 10);
    let toll = run.road.tolls()[1];
    let at = |cursor| drawn(&state, Lang::En, (80, 24), Focus { cursor, ..Focus::default() });
    assert!(at(None).contains(&format!("✗ {toll} min")) && at(None).contains("✗ marks those"));
    assert!(at(Some(1)).contains("Out of reach: a detour of"));
    assert_fits(&state, None);
    assert_fits(&state, Some(1));
}

#[test]
fn sprites_are_rectangles_of_known_colours() {
    let figures =
        Foe::ALL.iter().map(|it| it.sprite()).chain(Hero::ALL.iter().map(|it| it.sprite()));
    let props = [art::CHEST, art::CAMPFIRE, art::STALL, art::SIGNPOST, art::VAN, art::LOGO];
    for sprite in figures.chain(props) {
        assert!(sprite.iter().all(|row| row.len() == sprite[0].len()), "{sprite:#?}");
        assert!(
            sprite.concat().bytes().all(|it| it == b'.' || colour(it).is_some()),
            "{sprite:#?}"
        );
    }
}

#[test]
fn keys_that_end_a_run_or_take_a_reward_must_be_pressed_twice() {
    let (mut state, _) = begun(1);
    let mut controls = Controls::default();
    let mut press = |state: &State, keys: &[Key]| -> Vec<String> {
        keys.iter().filter_map(|&key| controls.press(state, key)).collect()
    };
    let [e, two] = ['e', '2'].map(Key::Char);
    assert_eq!(press(&state, &[e]), ["end"]);
    let Scene::Battle(battle) = &mut run_of(&mut state).scene else { unreachable!() };
    for health in &mut battle.board.band {
        health.hp = 1;
    }
    battle.board.hand[0] = Song::Riff.into();
    let [right, down] = [Direction::Right, Direction::Down].map(Key::Arrow);
    assert_eq!(press(&state, &[e, right, down, Key::Enter, e, e]), ["song 1 2", "end"]);
    run_of(&mut state).scene = Scene::Offer(Offer::rest());
    assert_eq!(press(&state, &[Key::Enter, two, two, down, Key::Enter]), ["pick 2", "pick 1"]);

    let catalog = Catalog::new(Lang::En, Tour::LOCALES);
    let mut screen = Screen::new(&catalog, 79, 24);
    Controls::default().draw(&state, &mut screen);
    assert!(screen.finish().panels[0].2.plain().contains("80x24"));
}

#[test]
fn no_fight_or_map_of_a_whole_run_is_cut_shorter_on_a_phone_than_in_a_terminal() {
    let (mut state, mut dice) = begun(0);
    while let Some(chosen) = state.playing().and_then(crate::bot::choose) {
        // A terminal leaves a long list of perks out, where a phone cuts it.
        let may_be_cut = match &run_of(&mut state).scene {
            Scene::Battle(battle) => battle.board.perks.active().count() > 3,
            scene => matches!(scene, Scene::Offer(_)),
        };
        for (&lang, cursor) in Lang::ALL.iter().flat_map(|it| [(it, None), (it, Some(1))]) {
            let at = |window| drawn(&state, lang, window, Focus { cursor, ..Focus::default() });
            let phone = at((52, 39));
            assert!(may_be_cut || !phone.contains('…') || at((80, 24)).contains('…'), "\n{phone}");
        }
        state.make(chosen, &mut dice).unwrap();
    }
}
