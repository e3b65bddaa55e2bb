//! `challenge share` and `challenge watch`. Tokens are forged here by the manual's format.

use std::fs;
use std::io::Read;

use data_encoding::BASE32_DNSSEC;
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use perim_api::Dice;
use perim_api::host::encode;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::support::{Home, project, scale};

#[derive(Clone, Serialize, Deserialize)]
struct Body {
    game: String,
    code: String,
    lines: Vec<String>,
    moves: Vec<u16>,
    outcome: u32,
}

impl Body {
    fn of(token: &str) -> Self {
        let bytes = BASE32_DNSSEC.decode(token.rsplit('-').next().unwrap().as_bytes()).unwrap();
        let mut body = Vec::new();
        DeflateDecoder::new(&bytes[7..]).read_to_end(&mut body).unwrap();
        perim_api::decode(&body).unwrap()
    }

    fn token(&self, version: u8) -> String {
        let mut packed = Vec::new();
        DeflateEncoder::new(&encode(self).unwrap()[..], Compression::fast())
            .read_to_end(&mut packed)
            .unwrap();
        let covered = [&[version][..], &(packed.len() as u16).to_le_bytes(), &packed].concat();
        let sealed = [&crc32fast::hash(&covered).to_le_bytes()[..], &covered].concat();
        format!("{}-{}", self.game, BASE32_DNSSEC.encode(&sealed))
    }

    fn playing(&self, lines: &[&str]) -> Self {
        let moves = (0..lines.len() as u16).collect();
        Self { lines: lines.iter().map(ToString::to_string).collect(), moves, ..self.clone() }
    }
}

fn frozen() -> String {
    fs::read_to_string(project("saves/token-1.txt")).unwrap().trim().to_owned()
}

fn watch(home: &Home, token: &str) -> Value {
    home.run(&["--json", "challenge", "watch", "--", token]).objects().remove(0)
}

fn token_after(home: &Home, commands: &str) -> String {
    home.data(&format!("{commands}; challenge share"))["token"].as_str().unwrap().to_owned()
}

#[test]
fn a_whole_tour_travels_in_a_short_token_and_the_watcher_keeps_its_save() {
    let body = Body::of(&frozen());
    let moves = body.moves.iter().map(|&it| format!("; tour {}", body.lines[usize::from(it)]));
    let player = Home::new();
    let token =
        token_after(&player, &format!("challenge start tour abc{}", moves.collect::<String>()));
    assert!(token.len() < 2_000 && token.chars().all(|it| it.is_ascii_alphanumeric() || it == '-'));
    let record = player.data("challenge records")["records"][0].take();
    assert_eq!(json!([record["status"], record["score"]]), json!(["won", 1222]));

    let watcher = Home::after("tour new; tour end; challenge start maze x");
    let saved = watcher.save();
    let wrapped = format!("{} {}", &token[..70], token[70..].to_uppercase());
    for token in [token, frozen(), wrapped] {
        let seen = watcher.data(&format!("challenge watch {token}"));
        for key in ["game", "code", "status", "score"] {
            assert_eq!(seen[key], record[key]);
        }
    }
    assert_eq!(watcher.save(), saved);
    assert_eq!(player.data("challenge watch 1")["score"], 1222);
}

#[test]
fn a_bad_token_is_refused_with_its_cause() {
    let (home, token) = (Home::new(), frozen());
    let body = Body::of(&token);
    let flipped = format!(
        "{}{}{}",
        &token[..100],
        if &token[100..101] == "0" { 1 } else { 0 },
        &token[101..]
    );
    let stopped_early = Body { moves: body.moves[..400].to_vec(), ..body.clone() };
    let after_the_end = Body { moves: [&body.moves[..], &[0]].concat(), ..body.clone() };
    for (token, code) in [
        (token[..token.len() - 1].to_owned(), "token-cut"),
        (token[..12].to_owned(), "token-cut"),
        (flipped, "token-damaged"),
        (format!("{token}."), "token-damaged"),
        (token.repeat(30), "token-too-long"),
        (Body { moves: vec![0; 20_001], ..body.clone() }.token(1), "token-too-long"),
        (
            Body { moves: vec![0; 9], ..body.playing(&[&"w".repeat(200_000)]) }.token(1),
            "token-too-long",
        ),
        (token.replacen("tour", "shop", 1), "token-other-game"),
        (Body { game: "shop".into(), ..body.clone() }.token(1), "illegal-move"),
        (Body { game: "heap".into(), ..body.playing(&["push 1"]) }.token(1), "game-not-here"),
        (Body { code: "two words".into(), ..body.clone() }.token(1), "bad-code"),
        (body.token(2), "token-newer"),
        (body.playing(&["auto"]).token(1), "illegal-move"),
        (body.playing(&["new"]).token(1), "illegal-move"),
        (body.playing(&["show"]).token(1), "illegal-move"),
        (body.playing(&["end; save x"]).token(1), "illegal-move"),
        (after_the_end.token(1), "illegal-move"),
        (stopped_early.token(1), "other-rules"),
        ("friday".into(), "not-a-token"),
        ("1".into(), "no-record"),
    ] {
        assert_eq!(watch(&home, &token)["error"]["code"], code, "{token:.60}");
    }
    assert!(!home.path("data").exists());
}

/// Whatever a forged token is accepted with, typing its moves into a real challenge gives too.
#[test]
fn no_token_panics_or_scores_what_its_moves_do_not_earn() {
    let (mut dice, home) = (Dice::new(1, "tokens"), Home::new());
    let mut watcher = home.bot(&["--json", "--keep-going"]);
    let (mut accepted, mut refused) = (0, 0);
    for game in ["tour", "dungeon", "shop", "dbz", "snake", "maze", "munchkin", "rpg"] {
        let mut player = home.bot(&["--json", "--no-save"]);
        player.data(&format!("challenge start {game} x"));
        let has_ended = (0..25).any(|_| {
            let actions = player.data(&format!("observe {game}"))["actions"].take();
            let action = dice.pick(actions.as_array().unwrap()).unwrap().as_str().unwrap();
            player.say(action).contains(r#""challenge":"#)
        });
        if !has_ended {
            player.data("challenge quit");
        }
        let honest = player.data("challenge share")["token"].as_str().unwrap().to_owned();
        for round in 0..scale(25, 2_000) {
            let mut body = Body::of(&honest);
            let (at, line) = (dice.below(body.moves.len()), dice.below(body.lines.len()));
            match round % 5 {
                0 => body.code = body.code.to_uppercase(),
                1 => body.moves[at] = dice.below(body.lines.len() + 1) as u16,
                2 => body.moves.truncate(at),
                3 => body.lines[line].push(*dice.pick(&['1', ' ', '"', ';', 'é', '\x1b']).unwrap()),
                _ => body.outcome ^= dice.below(2) as u32,
            }
            let mut token = body.token(1).into_bytes();
            if dice.chance(20) {
                let at = dice.below(token.len());
                token[at] = *dice.pick(b"0v-z").unwrap();
            }
            let token = String::from_utf8(token).unwrap();
            let reply: Value =
                serde_json::from_str(&watcher.say(&format!("challenge watch -- {token}"))).unwrap();
            if reply["ok"] == false {
                refused += 1;
                continue;
            }
            accepted += 1;
            player.data(&format!("challenge start {game} {}", body.code));
            for &line in &body.moves {
                player.data(&format!("{game} {}", body.lines[usize::from(line)]));
            }
            if !has_ended {
                player.data("challenge quit");
            }
            let record = player.data("challenge records")["records"]
                .as_array()
                .unwrap()
                .last()
                .cloned()
                .unwrap();
            for key in ["status", "gave_up", "score"] {
                assert_eq!(reply["data"][key], record[key], "{token}");
            }
        }
    }
    assert!(accepted > 40 && refused > 80, "{accepted} accepted, {refused} refused");
}

#[test]
fn a_plugins_challenge_travels_unless_it_has_rights_outside_its_sandbox() {
    let Some(home) = crate::plugins::with_plugin("examples/robots") else { return };
    let first = home.data("challenge start robots x; observe robots")["actions"][0].take();
    let token = token_after(&home, &format!("{}; challenge quit", first.as_str().unwrap()));
    assert_eq!(watch(&home, &token)["data"]["moves"], 1);
    assert_eq!(watch(&Home::new(), &token)["error"]["code"], "game-not-here");
    let restart = Body::of(&token).playing(&["new"]).token(1);
    assert_eq!(watch(&home, &restart)["error"]["code"], "illegal-move");

    let author = Home::new();
    author.copy_in("examples/robots");
    let manifest = String::from_utf8(author.read("plugin.toml")).unwrap();
    author.write("plugin.toml", format!("needs = [\"files\"]\n{manifest}"));
    let folder = author.path("");
    home.run(&["plugin", "add", folder.to_str().unwrap(), "--allow", "files", "--replace"]).ok();
    assert_eq!(watch(&home, &token)["error"]["code"], "replay-reaches-outside");
}
