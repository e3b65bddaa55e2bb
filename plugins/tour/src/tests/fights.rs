//! Expected figures are worked by hand from the rules and the tables.

use perim_api::Dice;

use crate::content::Hero::{Drummer, Guitarist, Vocalist};
use crate::content::Song::*;
use crate::content::{Aim, Card, Foe, Level, Relic, Scaling, Song};
use crate::rules::band::Band;
use crate::rules::battle::{Act, ActError, Battle, Board};
use crate::rules::event::Event;

const PLAIN: Scaling = Scaling { life: 100, damage: 100 };

fn battle(gang: &[Foe], relics: &[Relic], dice: &mut Dice) -> Battle {
    let band = Band { relics: relics.to_vec(), ..Band::new(Level::default()) };
    Battle::new(band.kit(), gang, PLAIN, dice)
}

/// Lira, Volt and Bumbo from the front, with 6 mana, against enemies at the top of their routines.
fn facing(gang: &[Foe], relics: &[Relic]) -> Board {
    let mut board = battle(gang, relics, &mut Dice::new(0, "test")).board;
    for enemy in &mut board.enemies {
        enemy.beat = 0;
    }
    board.hand.clear();
    Board { mana: 6, ..board }
}

/// Plays songs at the first enemy that is up.
fn play(board: Board, songs: &[Song]) -> Board {
    songs.iter().fold(board, |mut board, &song| {
        board.hand.insert(0, song.into());
        let act = Act::Play { slot: 0, target: board.standing().next().unwrap() };
        assert_eq!(board.check(act), Ok(()));
        board.after(act)
    })
}

/// What Lira, Volt and Bumbo have lost once the round ends.
fn wounds(board: Board) -> [i32; 3] {
    board.after(Act::End).band.map(|health| health.missing())
}

fn dealt(board: Board) -> i32 {
    board.enemies[0].health.missing()
}

#[test]
fn the_order_of_songs_decides_who_is_hit() {
    // The centaur hits the front for 10.
    let board = facing(&[Foe::Centaur], &[]);
    assert_eq!(wounds(board), [10, 0, 0]);
    assert_eq!(wounds(play(board, &[Backbeat, Riff])), [0, 10, 0]);
    assert_eq!(wounds(play(board, &[Riff, Backbeat])), [0, 0, 4]);
    assert_eq!(wounds(play(board, &[Backbeat, Moonwalk])), [0, 0, 4]);
    assert_eq!(board.after(Act::Step(Drummer)).line, [Drummer, Vocalist, Guitarist]);
}

#[test]
fn each_build_adds_up_as_its_songs_say() {
    let board = facing(&[Foe::Engineer], &[]);
    assert_eq!(dealt(play(board, &[Singalong, Lighters, GuitarSolo])), 4 * (1 + 3 + 1) * 2);
    assert_eq!(dealt(play(board, &[Squeal, MicCheck]).after(Act::End)), (5 + 4) * 2);
    assert_eq!(dealt(play(board, &[WallOfSound, BassDrum])), 14 + 3 + 2);
    assert_eq!(dealt(play(board, &[Pyro, Lick, Potpourri])), (5 + 1) + (3 * 4 + 1));
    assert_eq!(dealt(play(board, &[Eleven, Tremolo])), 5 * (2 + 2));
    assert_eq!(dealt(play(board, &[DissTrack, Riff])), 6 + 9);
}

#[test]
fn every_defence_has_an_enemy_that_punishes_it() {
    let against = |foe, songs: &[Song]| play(facing(&[foe], &[]), songs);
    assert_eq!(wounds(against(Foe::Medusa, &[Choir])), [4, 0, 0]);
    assert_eq!(dealt(against(Foe::Medusa, &[MoshPit]).after(Act::End)), 0);
    assert_eq!(wounds(against(Foe::Critic, &[Harmony, Harmony])), [9 + 2 - 6, 0, 0]);
    assert_eq!(against(Foe::Tribute, &[Backbeat]).enemies[0].block, 3);
    assert_eq!(dealt(against(Foe::Tribute, &[Riff, Ballad])), 6 - 4);
    assert_eq!(wounds(against(Foe::Cerberus, &[Lullaby])), [3 * (2 + 2), 0, 0]);
    assert_eq!(wounds(against(Foe::Takinon, &[Lullaby])), [0; 3]);
    // Volt has the least life, and cannot hide in the middle.
    assert_eq!(wounds(against(Foe::Sarah, &[])), [0, 4, 0]);
}

#[test]
fn habits_blunt_attacks() {
    let against = |foe, songs: &[Song]| play(facing(&[foe], &[]), songs);
    assert_eq!(dealt(against(Foe::Chimera, &[BlastBeat])), 5 * (4 - 2));
    assert_eq!(dealt(against(Foe::Spectre, &[Smash])), 9);
    assert_eq!(against(Foe::Nauthilax, &[Tremolo]).band[Guitarist as usize].missing(), 5);
    assert_eq!(wounds(against(Foe::Centaur, &[Riff, Shout])), [0; 3]);
    assert_eq!(against(Foe::Lawyer, &[Lick; 5]).enemies[0].strength, 2);
    let swarm = play(facing(&[Foe::Mipedian; 2], &[]), &[Riff, Riff]);
    assert_eq!(wounds(swarm), [0, 4 + 2, 0]);
}

#[test]
fn each_boss_has_a_mechanic_of_its_own() {
    let against = |foe, songs: &[Song]| play(facing(&[foe], &[]), songs);
    let blow = |board: Board| board.intent(0).blow.map(|it| (it.aim, it.damage));
    assert_eq!(dealt(against(Foe::VanBloot, &[Smash, Backbeat]).after(Act::End)), 24 - (9 - 6));
    assert_eq!(blow(against(Foe::Intress, &[Smash, Riff])), Some((Aim::Front, 6 + 12)));

    let bundled = against(Foe::McBaidu, &[]).after(Act::End);
    assert_eq!(bundled.hand[..], [Card::from(Toolbar)]);
    assert_eq!(blow(bundled), Some((Aim::All, 4 + 3)));
    assert_eq!(blow(bundled.after(Act::Play { slot: 0, target: 0 })), Some((Aim::All, 4)));

    let door = against(Foe::Maverick, &[]);
    assert_eq!(door.check(Act::Step(Guitarist)), Err(ActError::Barred(Guitarist)));
    assert_eq!(Board { round: 2, ..door }.check(Act::Step(Guitarist)), Ok(()));

    assert_eq!(blow(against(Foe::Kynish, &[Lick; 8])), Some((Aim::Back, 6)));
    let woken = against(Foe::Kynish, &[Lick; 9]);
    assert_eq!(blow(woken), Some((Aim::All, 7)));
    assert_eq!(dealt(play(woken, &[Riff])), 9 * 5 + 9);
    assert!(!woken.after(Act::End).enemies[0].is_awake());
}

#[test]
fn every_song_and_relic_changes_some_fight() {
    let trace = |relics: &[Relic]| {
        let mut board = Board { mana: 5, ..facing(&[Foe::Bat, Foe::Engineer], relics) };
        let opening = battle(&[Foe::Bat], relics, &mut Dice::new(0, "test")).board;
        let songs = [Backbeat, Squeal, Lick, GuitarSolo, Shout];
        let middle = play(board, &songs).after(Act::Step(Drummer));
        board = play(Board { mana: 3, ..middle }, &[Stomp]);
        let mut quiet = battle(&[Foe::Marrillian, Foe::Takinon], relics, &mut Dice::new(0, "test"));
        quiet.board = facing(&[Foe::Marrillian, Foe::Takinon], relics);
        quiet.board = play(quiet.board, &[Choir, Choir]);
        quiet.act(Act::End, &mut Dice::new(0, "test"), &mut ());
        let bare = facing(&[Foe::Marrillian, Foe::Takinon], relics).after(Act::End);
        [opening, middle, board, quiet.board, bare]
            .map(|it| Board { perks: Default::default(), ..it })
    };
    // The pasty works after a fight, and is tested with the run.
    for &relic in Relic::ALL.iter().filter(|&&relic| relic != Relic::Pasty) {
        assert_ne!(trace(&[relic]), trace(&[]), "{relic:?}");
    }
    for &song in Song::ALL.iter().filter(|song| song.row().hero.is_some()) {
        let [found, rehearsed] = [false, true].map(|rehearsed| Card { song, rehearsed });
        assert!(
            found.effects().count() > 0 && !found.effects().eq(rehearsed.effects()),
            "{song:?}"
        );
    }
}

#[test]
fn enemies_do_what_they_announced_no_song_is_lost_and_only_dealing_rolls_dice() {
    for seed in 0..200 {
        let (mut dice, mut chooser) = (Dice::new(seed, "dice"), Dice::new(seed, "whim"));
        let mut band = Band::new(Level::default());
        let repeatable: Vec<_> = Song::ALL.iter().filter(|song| !song.row().once).collect();
        for _ in 0..8 {
            band.learn((**chooser.pick(&repeatable).unwrap()).into());
        }
        let gang = [(); 3].map(|()| *chooser.pick(Foe::ALL).unwrap());
        let mut battle =
            Battle::new(band.kit(), &gang, Scaling { life: 200, damage: 50 }, &mut dice);
        while !battle.board.is_over() {
            let before = battle.board;
            let mut songs: Vec<_> =
                [&battle.pile[..], &battle.discards, &before.hand, &before.spent].concat();
            songs.retain(|card| card.song.row().hero.is_some());
            songs.sort();
            assert_eq!(songs, band.setlist, "seed {seed}");

            let acts: Vec<_> = before.options().chain([Act::End]).collect();
            let (act, mut events) = (*chooser.pick(&acts).unwrap(), Vec::new());
            let next_roll = dice.clone().next_u64();
            battle.act(act, &mut dice, &mut events);
            if act != Act::End {
                assert_eq!((battle.board, dice.clone().next_u64()), (before.after(act), next_roll));
            } else if !events.iter().any(|it| matches!(it, Event::Fell { .. }))
                && !battle.board.is_over()
            {
                let blows = before.standing().filter_map(|slot| before.intent(slot).blow);
                let announced =
                    blows.map(|it| it.damage * it.times * before.victims(it.aim).len() as i32);
                let landed = events.iter().map(|event| match event {
                    Event::Struck { damage, blocked, .. } => damage + blocked,
                    _ => 0,
                });
                assert_eq!(landed.sum::<i32>(), announced.sum::<i32>(), "seed {seed}");
            }
        }
    }
}
