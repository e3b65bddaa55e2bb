//! The heap's two procedures. The sequence is visible, so their every move is part of the rules.

use serde::{Deserialize, Serialize};

perim_api::exact_keys!(value, parent);

#[derive(Default, Serialize, Deserialize)]
pub struct Queue(Vec<i64>);

/// One move of a procedure. Positions count from 1.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "step", rename_all = "lowercase")]
pub enum Step {
    Append {
        #[serde(flatten, serialize_with = "exact::value")]
        value: i64,
        at: usize,
    },
    Swap {
        #[serde(flatten, serialize_with = "exact::value")]
        value: i64,
        #[serde(flatten, serialize_with = "exact::parent")]
        parent: i64,
        from: usize,
        to: usize,
    },
    Lift {
        #[serde(flatten, serialize_with = "exact::value")]
        value: i64,
        from: usize,
    },
    Promote {
        #[serde(flatten, serialize_with = "exact::value")]
        value: i64,
        from: usize,
        to: usize,
    },
    Fill {
        #[serde(flatten, serialize_with = "exact::value")]
        value: i64,
        at: usize,
    },
}

/// The steps taken, if anyone asked for them.
#[derive(Default)]
pub struct Trace(pub Option<Vec<Step>>);

impl Trace {
    fn note(&mut self, step: Step) {
        if let Some(steps) = &mut self.0 {
            steps.push(step);
        }
    }
}

impl Queue {
    pub fn items(&self) -> &[i64] {
        &self.0
    }

    pub fn is_heap(&self) -> bool {
        (2..=self.0.len()).all(|child| self.at(child) <= self.at(child / 2))
    }

    pub fn push(&mut self, value: i64, trace: &mut Trace) {
        self.0.push(value);
        trace.note(Step::Append { value, at: self.0.len() });
        self.rise(self.0.len(), trace);
    }

    pub fn pop(&mut self, trace: &mut Trace) -> Option<i64> {
        let lifted = self.0.pop()?;
        let Some(&top) = self.0.first() else { return Some(lifted) };
        trace.note(Step::Lift { value: lifted, from: self.0.len() + 1 });
        let mut hole = 1;
        while 2 * hole <= self.0.len() {
            let (left, right) = (2 * hole, 2 * hole + 1);
            let right_wins = right <= self.0.len() && self.at(right) > self.at(left);
            let child = if right_wins { right } else { left };
            trace.note(Step::Promote { value: self.at(child), from: child, to: hole });
            self.0[hole - 1] = self.at(child);
            hole = child;
        }
        self.0[hole - 1] = lifted;
        trace.note(Step::Fill { value: lifted, at: hole });
        self.rise(hole, trace);
        Some(top)
    }

    fn at(&self, position: usize) -> i64 {
        self.0[position - 1]
    }

    fn rise(&mut self, mut from: usize, trace: &mut Trace) {
        while from > 1 && self.at(from) > self.at(from / 2) {
            let to = from / 2;
            trace.note(Step::Swap { value: self.at(from), parent: self.at(to), from, to });
            self.0.swap(from - 1, to - 1);
            from = to;
        }
    }
}
