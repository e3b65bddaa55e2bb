//! How Moodle names the entries of its zip, and how those names compare with its worksheet's.

use perim_api::fold;
use perim_judge::MOODLE_INFIX;

use crate::escape::escape_html;
use crate::identity::as_typed;

/// What stands for every name under blind marking, in English and in Portuguese.
const BLIND_NAMES: [&str; 2] = ["Participant", "Participante"];
/// Moodle leaves these out of a file's name.
const DROPPED: &str = "&<>\"`|':\\/";
/// Moodle makes a space of the first, and its zip writer makes the first of the others.
const SPACED: &str = "_*?";

/// `NAME_NUMBER_assignsubmission_KIND_FILE`.
pub struct EntryName<'a> {
    /// A student's, a team's, or `TEAM-STUDENT` from an older Moodle.
    pub name: &'a str,
    /// The participant's, or else the team's own id. The default team has none.
    pub number: Option<u64>,
    /// A folder has none.
    pub file: &'a str,
}

impl<'a> EntryName<'a> {
    pub fn parse(entry: &'a str) -> Option<Self> {
        let (front, back) = entry.split_once(MOODLE_INFIX)?;
        let numbered = front.rsplit_once('_').and_then(|(name, it)| Some((name, it.parse().ok()?)));
        Some(Self {
            name: numbered.map_or(front, |(name, _)| name).trim(),
            number: numbered.map(|(_, number)| number),
            file: back.split_once('_').map_or("", |(_, file)| file),
        })
    }
}

pub fn is_blind(name: &str) -> bool {
    BLIND_NAMES.contains(&name)
}

/// A name as Moodle would write it in the zip.
pub fn cleaned(name: &str) -> String {
    let kept = as_typed(name).replace(|c| DROPPED.contains(c), "");
    let words = kept.split(|c: char| c.is_whitespace() || SPACED.contains(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Moodle escapes a team's name as HTML before it cleans it, so `R&D` becomes `Ramp;D`. Older
/// versions did not.
pub fn team_spellings(team: &str) -> [String; 2] {
    [cleaned(team), cleaned(&escape_html(team))]
}

/// The words of a name, whatever its case, accents and punctuation.
pub fn words(name: &str) -> Vec<String> {
    let plain = fold(&cleaned(name));
    let words = plain.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
