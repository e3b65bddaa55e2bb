//! Decides which rows of the worksheet each upload is for. A row gets a grade only when one upload,
//! and no other, has a claim to it.

use std::collections::HashMap;

use crate::identity::{Identity, RowMatch};
use crate::moodle::{cleaned, team_spellings, words};
use crate::roster::{NamedBy, Student};

/// Whose row it is.
pub struct RowOwner {
    pub who: Identity,
    /// What its entry in the zip may be called: the full name, or the word for a hidden one.
    pub names: Vec<String>,
    pub team: Option<String>,
}

enum Claim {
    Person(usize),
    Team(Vec<usize>),
    /// Rows of several people, or of several teams, that have the name.
    OneOf(Vec<usize>),
    Mismatch(usize),
    None,
}

/// The students with their rows, and each team's members in place of the team.
pub fn match_rows(students: &[Student], rows: &[&RowOwner]) -> Vec<Student> {
    let index = Index::of(rows);
    let claims: Vec<_> = students.iter().map(|student| index.claim(student)).collect();
    let mut claimants = vec![Vec::new(); rows.len()];
    for (student, claim) in students.iter().zip(&claims) {
        for &row in claim.rows() {
            claimants[row].push(student.named_by);
        }
    }
    let owners = |places: &[usize]| places.iter().map(|&row| rows[row].who.clone()).collect();
    let mut matched = Vec::new();
    for (student, claim) in students.iter().zip(&claims) {
        // What came through Moodle goes before what was named by hand.
        let rivals =
            |row: usize| claimants[row].iter().filter(|&&it| it <= student.named_by).count();
        let won: Vec<_> = claim.rows().iter().copied().filter(|&row| rivals(row) == 1).collect();
        let row_match = match claim {
            Claim::None => RowMatch::NoRow,
            Claim::Mismatch(row) => RowMatch::Mismatch(rows[*row].who.clone()),
            Claim::OneOf(places) => RowMatch::Ambiguous(owners(places)),
            _ if won.is_empty() => RowMatch::Ambiguous(owners(claim.rows())),
            _ => {
                for RowOwner { who, team, .. } in won.into_iter().map(|row| rows[row]) {
                    let row_match = RowMatch::Row(who.clone());
                    let who = if team.is_some() { who } else { &student.who }.clone();
                    matched.push(Student { who, team: team.clone(), row_match, ..*student });
                }
                continue;
            }
        };
        matched.push(Student { row_match, ..student.clone() });
    }
    matched
}

impl Claim {
    fn rows(&self) -> &[usize] {
        match self {
            Self::Person(row) => std::slice::from_ref(row),
            Self::Team(rows) => rows,
            Self::OneOf(_) | Self::Mismatch(_) | Self::None => &[],
        }
    }
}

#[derive(Default)]
struct Index<'a> {
    rows: &'a [&'a RowOwner],
    by_number: HashMap<u64, usize>,
    by_team: HashMap<String, Vec<usize>>,
    /// For names typed by hand, whose case and accents cannot be trusted.
    by_name_words: HashMap<Vec<String>, Vec<usize>>,
    by_team_words: HashMap<Vec<String>, Vec<usize>>,
}

impl<'a> Index<'a> {
    fn of(rows: &'a [&'a RowOwner]) -> Self {
        let mut index = Self { rows, ..Self::default() };
        for (place, row) in rows.iter().enumerate() {
            if let Some(number) = row.who.participant {
                index.by_number.insert(number, place);
            }
            index.by_name_words.entry(words(&row.who.name)).or_default().push(place);
            let Some(team) = &row.team else { continue };
            index.by_team_words.entry(words(team)).or_default().push(place);
            let mut spellings = Vec::from(team_spellings(team));
            spellings.dedup();
            for spelling in spellings {
                index.by_team.entry(spelling).or_default().push(place);
            }
        }
        index
    }

    fn claim(&self, student: &Student) -> Claim {
        let name = &student.who.name;
        if student.named_by == NamedBy::Hand {
            return self.claim_by_hand(&words(name));
        }
        // The number on a team's folder is the team's id, which says nothing of any row.
        if let Some(members) = self.by_team.get(&cleaned(name)) {
            return self.team(members);
        }
        match student.who.participant.and_then(|number| self.by_number.get(&number)) {
            Some(&row) if agrees(name, self.rows[row]) => Claim::Person(row),
            Some(&row) if self.rows[row].team.is_none() => Claim::Mismatch(row),
            _ => Claim::None,
        }
    }

    fn claim_by_hand(&self, words: &[String]) -> Claim {
        match (self.by_name_words.get(words).map(Vec::as_slice), self.by_team_words.get(words)) {
            _ if words.is_empty() => Claim::None,
            (None, None) => Claim::None,
            (None, Some(members)) => self.team(members),
            (Some(&[row]), team) if team.is_none_or(|members| *members == [row]) => {
                Claim::Person(row)
            }
            (Some(people), team) => {
                Claim::OneOf([people, team.map_or(&[], Vec::as_slice)].concat())
            }
        }
    }

    fn team(&self, members: &[usize]) -> Claim {
        let is_one_team =
            members.windows(2).all(|pair| self.rows[pair[0]].team == self.rows[pair[1]].team);
        if is_one_team { Claim::Team(members.into()) } else { Claim::OneOf(members.into()) }
    }
}

/// A site may put the surname first in one place, and last in another. An older Moodle gives each
/// member of a team a folder, with the team's name in front.
fn agrees(entry_name: &str, row: &RowOwner) -> bool {
    let sorted_words = |name: &str| {
        let mut words = words(name);
        words.sort_unstable();
        words
    };
    let entry = sorted_words(entry_name);
    row.names.iter().any(|name| {
        let with_team = row.team.as_ref().map(|team| format!("{team}-{name}"));
        entry == sorted_words(name) || with_team.is_some_and(|name| entry == sorted_words(&name))
    })
}

#[cfg(test)]
mod tests {
    use perim_api::Dice;

    use super::*;

    /// Each name as a person or a team has it, and as Moodle's zip does.
    const PEOPLE: [(&str, &str); 6] = [
        ("Ana Silva", "Ana Silva"),
        ("Ana Sílva", "Ana Sílva"),
        ("Maria José", "Maria José"),
        ("José Maria", "José Maria"),
        ("Bia D'Arc", "Bia DArc"),
        ("Time 1", "Time 1"),
    ];
    const TEAMS: [(&str, &str); 8] = [
        ("Time 1", "Time 1"),
        ("Time 11", "Time 11"),
        ("Time 1.1", "Time 1.1"),
        ("Time 1/1", "Time 11"),
        ("time_1", "time 1"),
        ("P&D", "Pamp;D"),
        ("Quem?", "Quem_"),
        ("Ana Silva", "Ana Silva"),
    ];

    fn entry(name: &str, number: usize, upload: usize) -> Student {
        let who = Identity { name: name.into(), participant: Some(number as u64) };
        Student { who, named_by: NamedBy::Moodle, team: None, row_match: RowMatch::NoRow, upload }
    }

    /// Teams' ids and participants' numbers overlap, as they do on a young site.
    #[test]
    fn no_row_gets_anothers_upload_and_every_clear_one_gets_its_own() {
        for seed in 0..600 {
            let mut dice = Dice::new(seed, "matching");
            let mut pick = |count: usize| *dice.pick(&Vec::from_iter(0..count)).unwrap();
            let has_teams = seed % 3 > 0;
            let has_team_folders = seed % 3 == 2;
            let class: Vec<_> = (0..10).map(|_| (pick(PEOPLE.len()), pick(TEAMS.len()))).collect();
            let mut rows = Vec::new();
            let mut students: Vec<Student> = Vec::new();
            for (number, &(person, team)) in class.iter().enumerate() {
                let (name, in_zip) = PEOPLE[person];
                let who = Identity { name: name.into(), participant: Some(number as u64) };
                rows.push(RowOwner {
                    who,
                    names: vec![name.into()],
                    team: has_teams.then(|| TEAMS[team].0.into()),
                });
                let sent = match (has_teams, has_team_folders) {
                    (false, _) => entry(in_zip, number, number),
                    (true, false) => {
                        let team = TEAMS[team].1.replace("amp;", "");
                        entry(&format!("{team}-{in_zip}"), number, number)
                    }
                    (true, true) => entry(TEAMS[team].1, team, team),
                };
                if pick(4) > 0 && students.iter().all(|it| it.upload != sent.upload) {
                    students.push(sent);
                }
            }
            let matched = match_rows(&students, &Vec::from_iter(&rows));
            for (number, &(_, team)) in class.iter().enumerate() {
                let own = if has_team_folders { team } else { number };
                let has_twin =
                    |&(_, other): &(_, usize)| other != team && TEAMS[other].1 == TEAMS[team].1;
                let is_clear = !has_team_folders || !class.iter().any(has_twin);
                let has_sent = students.iter().any(|it| it.upload == own);
                let at_row = matched
                    .iter()
                    .filter(|it| it.row_match == RowMatch::Row(rows[number].who.clone()));
                let expected = if is_clear && has_sent { vec![own] } else { vec![] };
                assert_eq!(
                    Vec::from_iter(at_row.map(|it| it.upload)),
                    expected,
                    "seed {seed}, row {number}"
                );
            }
            assert!(
                students.iter().all(|it| matched.iter().any(|matched| matched.upload == it.upload))
            );
        }
    }
}
