//! Gathers the wordings of one program that were not understood, each once.

use super::failed_case::FailedCase;
use crate::report::{Doubt, Verdict};

/// Past this many, the wordings differ by something that was not masked, such as a name.
const MAX_DOUBTS: usize = 16;

pub fn add_doubts(doubts: &mut Vec<Doubt>, case: usize, failed: &FailedCase) {
    for mismatch in &failed.mismatches {
        let Some(wording) = &mismatch.doubt else { continue };
        let example = || failed.evidence(Some(mismatch), false);
        let key = wording.key();
        let is_full = doubts.len() >= MAX_DOUBTS;
        let is_like = |doubt: &Doubt| is_full && doubt.wording.meaning == wording.meaning;
        let same = doubts.iter().position(|doubt| doubt.wording.key() == key);
        let Some(at) = same.or_else(|| doubts.iter().rposition(is_like)) else {
            let wording = wording.clone();
            let verdict = Verdict::Unsure;
            doubts.push(Doubt { wording, example: example(), cases: vec![case], verdict });
            continue;
        };
        doubts[at].cases.push(case);
        if same.is_some() && failed.played.run.input.len() < doubts[at].example.input.len() {
            (doubts[at].wording, doubts[at].example) = (wording.clone(), example());
        }
    }
}
