//! Gathers the wordings of one program that were not understood, each once.

use super::evidence;
use super::finding::Finding;
use crate::report::{Doubt, Verdict};
use crate::rules::Rules;
use crate::submission::Executable;

/// Past this many, the wordings differ by something that was not masked, such as a name.
const MAX_DOUBTS: usize = 16;

pub fn add(
    doubts: &mut Vec<Doubt>,
    case: usize,
    finding: &Finding,
    rules: &Rules,
    executable: &Executable,
) {
    for miss in &finding.misses {
        let Some(wording) = &miss.doubt else { continue };
        let example = || evidence::of_finding(finding, Some(miss), rules, executable);
        let (key, is_full) = (wording.key(), doubts.len() >= MAX_DOUBTS);
        let is_like = |doubt: &Doubt| is_full && doubt.wording.meaning == wording.meaning;
        let same = doubts.iter().position(|doubt| doubt.wording.key() == key);
        let Some(at) = same.or_else(|| doubts.iter().rposition(is_like)) else {
            let (wording, verdict) = (wording.clone(), Verdict::Unsure);
            doubts.push(Doubt { wording, example: example(), cases: vec![case], verdict });
            continue;
        };
        doubts[at].cases.push(case);
        if same.is_some() && finding.played.run.input.len() < doubts[at].example.input.len() {
            (doubts[at].wording, doubts[at].example) = (wording.clone(), example());
        }
    }
}
