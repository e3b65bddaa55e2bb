//! Leads on copies over a whole class: one for each pair, on however many questions.

use std::collections::{BTreeMap, HashSet};

use crate::copies::{self, Fingerprint};
use crate::marks::CopyLead;
use crate::roster::Student;

/// `prints` has each upload's fingerprint for each question.
pub fn leads(students: &[Student], prints: &[Vec<Fingerprint>], questions: usize) -> Vec<CopyLead> {
    // Teammates have the same program by right, so the first stands for them all.
    let mut teams = HashSet::new();
    let mut authors = Vec::new();
    let mut by_question = vec![Vec::new(); questions];
    for (index, student) in students.iter().enumerate() {
        if student.team.as_ref().is_none_or(|team| teams.insert(team)) {
            authors.push(index);
            for (column, print) in by_question.iter_mut().zip(&prints[student.upload]) {
                column.push(print);
            }
        }
    }
    let mut found = Vec::new();
    for (question, prints) in by_question.iter().enumerate() {
        for (pair, share) in copies::alike(prints) {
            found.push((pair.map(|place| authors[place]), share, question));
        }
    }
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut leads = Vec::new();
    let mut places = BTreeMap::new();
    for (students, share, question) in found {
        let place = *places.entry(students).or_insert_with(|| {
            leads.push(CopyLead { students, share, questions: Vec::new() });
            leads.len() - 1
        });
        leads[place].questions.push(question);
    }
    leads
}
