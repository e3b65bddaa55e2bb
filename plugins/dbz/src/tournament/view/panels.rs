//! The two fighters and the player's options, for a page, a menu and the full screen alike.

use perim_api::{Arg, Cell, Message, Tone, View, msg};

use crate::tournament::content::{Intent, LADDER};
use crate::tournament::rules::bout::{
    Bout, COMBO_STEP, GRABBED_KI, KAIOKEN_POWER, MAX_KI, Move, RivalOutcome,
};
use crate::tournament::rules::{STAMINA_LIFE, Tournament, Training};

pub fn title(tournament: &Tournament) -> Message {
    let bout = &tournament.bout;
    msg!("bout", number = bout.rung + 1, bouts = LADDER.len(), rival = msg!(bout.rival().id))
}

/// The Fluent key of an intent, and its number.
pub fn intent_key(intent: Intent) -> (&'static str, u32) {
    match intent {
        Intent::Strike(it) => ("intent-strike", it),
        Intent::Blast(it) => ("intent-blast", it),
        Intent::Grab(it) => ("intent-grab", it),
        Intent::Counter(it) => ("intent-counter", it),
        Intent::Block => ("intent-block", 0),
        Intent::PowerUp(it) => ("intent-power-up", it),
        Intent::Mend(it) => ("intent-mend", it),
        Intent::Taunt => ("intent-taunt", 0),
    }
}

fn intent_label(intent: Intent) -> Message {
    let (key, amount) = intent_key(intent);
    msg!(key, amount)
}

/// Goes on under the names, where the rest of a line would not fit.
fn break_if_upright(view: &mut View) {
    if view.is_upright() {
        view.end_line().put(Tone::Plain, " ".repeat(11));
    }
}

pub fn ring(tournament: &Tournament, view: &mut View) {
    let (bout, player, rival) = (&tournament.bout, tournament.bout.player, tournament.bout.rival());
    let gauge = |view: &mut View, tone, name: Arg, life: u32, max: u32| {
        let name = view.translate(name);
        view.put(tone, format!("{name:10.10} ")).bar(tone, life.into(), max.into(), 16);
        view.put(Tone::Plain, format!(" {:>7}  ", format!("{life}/{max}")));
    };
    let tone = if player.is_super_saiyan() { Tone::Warning } else { Tone::Good };
    gauge(view, tone, (&tournament.name).into(), player.life, player.max_life);
    break_if_upright(view);
    view.put(Tone::Plain, format!("ki {:<2} ", bout.ki)).bar(
        Tone::Accent,
        bout.ki.into(),
        MAX_KI.into(),
        MAX_KI as usize,
    );
    let gift = [(player.is_super_saiyan(), "super-saiyan"), (player.can_regenerate, "spare-life")];
    let gift = gift.into_iter().filter(|(holds, _)| *holds).map(|(_, key)| msg!(key));
    view.put(Tone::Plain, "  ")
        .say(Arg::list([msg!("power", power = bout.power())].into_iter().chain(gift)));
    gauge(view, Tone::Bad, msg!(rival.id).into(), bout.rival_life, rival.life);
    let notes = [
        Some(msg!("poise", poise = rival.poise)),
        (bout.drilling > 0).then(|| msg!("drilling", damage = bout.drilling)),
    ];
    if bout.drilling > 0 {
        break_if_upright(view);
    }
    view.say(Arg::list(notes.into_iter().flatten()));
    if bout.is_over() {
        return;
    }
    let turns = [("now", Tone::Bad), ("next-turn", Tone::Warning)];
    for (intent, (when, tone)) in bout.intents().into_iter().zip(turns) {
        let (when, label) = (view.translate(msg!(when)), view.translate(intent_label(intent)));
        let rule =
            msg!(format!("{}.rule", intent_key(intent).0), poise = rival.poise, ki = GRABBED_KI);
        view.put(Tone::Plain, format!("{when:10} ")).put(tone, format!("{label:16} "));
        if view.is_upright() {
            view.end_line();
        }
        view.line(Tone::Dim, rule);
    }
    let mut later = Vec::new();
    for intent in bout.possible().map(|it| bout.habit(it)) {
        match later.iter_mut().find(|(known, _)| *known == intent) {
            Some((_, count)) => *count += 1,
            None => later.push((intent, 1)),
        }
    }
    let later =
        later.into_iter().map(|(it, count)| msg!("in-bag", intent = intent_label(it), count));
    view.say(msg!("later")).put(Tone::Plain, " ".repeat(11)).line(Tone::Dim, Arg::list(later));
}

pub fn move_label(chosen: Move) -> Message {
    match chosen {
        Move::Use(technique) => technique.label(),
        _ => msg!(format!("move-{}", chosen.id())),
    }
}

pub fn rule(chosen: Move, spirit: u32) -> Message {
    msg!(format!("rule-{}", chosen.id()), spirit, combo = COMBO_STEP, boost = KAIOKEN_POWER)
}

/// The thing to know about a move this turn: what it would bring about, or else what it is.
pub fn remark(bout: &Bout, chosen: Move) -> (Tone, Message) {
    match bout.preview(chosen) {
        Some(it) if it.outcome == RivalOutcome::KnockedOut => (Tone::Good, msg!("would-win")),
        Some(it) if it.taken >= bout.player.life && !it.regenerated => {
            (Tone::Bad, msg!("would-lose"))
        }
        Some(it) if it.outcome == RivalOutcome::Broken && it.intent.is_slow() => {
            (Tone::Good, msg!("would-break", intent = intent_label(it.intent)))
        }
        _ => (Tone::Dim, rule(chosen, bout.player.spirit)),
    }
}

pub fn offer(tournament: &Tournament, training: Training) -> (Message, Message) {
    let player = tournament.bout.player;
    let (from, more) = match training {
        Training::Attack => (player.power, 1),
        Training::Spirit => (player.spirit, 1),
        Training::Stamina => (player.max_life, STAMINA_LIFE),
        Training::Senzu => (player.life, player.max_life - player.life),
        Training::Learn(technique) => {
            let cost = Move::Use(technique).cost();
            let rule = rule(Move::Use(technique), player.spirit);
            return (technique.label(), msg!("offer-technique", cost, rule));
        }
    };
    (msg!(training.id()), msg!(format!("offer-{}", training.id()), from, to = from + more, more))
}

pub fn key_of(tournament: &Tournament, index: usize) -> char {
    char::from(if tournament.offers.is_empty() { b'1' } else { b'a' } + index as u8)
}

/// The moves with what each would do, or the offers of training. Each may show its key: a
/// number, or for an offer a letter, so that one blow too many picks no training.
pub fn choices(tournament: &Tournament, shows_keys: bool, view: &mut View) {
    let key =
        |index: usize| shows_keys.then(|| Cell::toned(Tone::Accent, key_of(tournament, index)));
    let bout = &tournament.bout;
    if let Some(next) = LADDER.get(tournament.wins()).filter(|_| !tournament.offers.is_empty()) {
        let offers = tournament.offers.iter().map(|&it| offer(tournament, it)).enumerate();
        if view.is_upright() {
            for (index, (name, effect)) in offers {
                view.put(Tone::Accent, format!("{}  ", key_of(tournament, index))).say(name);
                view.put(Tone::Plain, "   ").line(Tone::Dim, effect);
            }
        } else {
            view.table(offers.map(|(index, (name, effect))| {
                key(index).into_iter().chain([name.into(), effect.into()])
            }));
        }
        let known = tournament.techniques.len();
        let slots = bout.player.race.technique_slots();
        view.line(
            Tone::Dim,
            msg!(
                "slots",
                techniques = Arg::list(tournament.techniques.iter().map(|it| it.label())),
                known,
                slots
            ),
        );
        view.end_line().say(msg!(
            "next-rival",
            rival = msg!(next.id),
            life = next.life,
            poise = next.poise
        ));
        view.line(Tone::Dim, Arg::list(next.habits.map(intent_label)));
        return;
    } else if view.is_upright() {
        return moves_upright(tournament, view);
    }
    let rows = tournament.moves().enumerate().map(|(index, chosen)| {
        let (preview, (tone, remark)) = (bout.preview(chosen), remark(bout, chosen));
        let figure = |value: Option<u32>| Cell::right(value.map_or(Arg::from("·"), Arg::from));
        let cells = [
            Cell::toned(
                if preview.is_some() { Tone::Plain } else { Tone::Dim },
                move_label(chosen),
            ),
            Cell::right(chosen.cost()),
            figure(preview.map(|it| it.dealt)),
            figure(preview.map(|it| it.taken)),
            Cell::toned(tone, remark),
        ];
        key(index).into_iter().chain(cells)
    });
    let blanks = std::iter::repeat_n(Message::verbatim(""), 1 + usize::from(shows_keys));
    view.headed_table(blanks.chain(["ki", "column-deal", "column-take"].map(Message::new)), rows);
}

/// Two lines a move, with its remark on the second.
fn moves_upright(tournament: &Tournament, view: &mut View) {
    let bout = &tournament.bout;
    let [ki, deal, take] = ["ki", "column-deal", "column-take"].map(|it| view.translate(msg!(it)));
    view.line(Tone::Dim, format!("{ki:>28}{deal:>8}{take:>8}"));
    for (index, chosen) in tournament.moves().enumerate() {
        let (preview, (tone, remark)) = (bout.preview(chosen), remark(bout, chosen));
        let [deal, take] = preview
            .map_or(["·".into(), "·".into()], |it| [it.dealt, it.taken].map(|n| n.to_string()));
        let (name, ki) = (view.translate(move_label(chosen)), chosen.cost());
        view.put(Tone::Accent, format!("{}  ", key_of(tournament, index))).line(
            if preview.is_some() { Tone::Plain } else { Tone::Dim },
            format!("{name:21}{ki:>4}{deal:>8}{take:>8}"),
        );
        view.put(Tone::Plain, "   ").line(tone, remark);
    }
}
