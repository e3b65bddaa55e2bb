//! Replies as text.

use perim_api::{Tone, View, msg};

use crate::Reply;
use crate::queue::{Queue, Step};

pub fn reply(reply: &Reply, queue: &Queue, view: &mut View) {
    match reply {
        Reply::Pushed { size, trace } => {
            steps(trace.as_deref(), queue, view);
            view.say(msg!("pushed", size = *size));
        }
        Reply::Job { value, trace } => {
            steps(trace.as_deref(), queue, view);
            view.say(*value);
        }
        Reply::Sequence { items } if items.is_empty() => {
            view.say(msg!("error-empty")).next(["push 7"]);
        }
        Reply::Sequence { items } => {
            for (index, &item) in items.iter().enumerate() {
                view.put(Tone::Plain, format!("{}{item}", if index == 0 { "" } else { " " }));
            }
            view.end_line();
            tree(items, view);
        }
        Reply::Cleared { removed } => _ = view.say(msg!("cleared", removed = *removed)),
    }
}

fn steps(trace: Option<&[Step]>, queue: &Queue, view: &mut View) {
    let Some(steps) = trace else { return };
    for step in steps {
        view.say(match *step {
            Step::Append { value, at } => msg!("step-append", value, at),
            Step::Swap { value, parent, from, to } => msg!("step-swap", value, parent, from, to),
            Step::Lift { value, from } => msg!("step-lift", value, from),
            Step::Promote { value, from, to } => msg!("step-promote", value, from, to),
            Step::Fill { value, at } => msg!("step-fill", value, at),
        });
    }
    tree(queue.items(), view);
}

/// Draws each level on a line, every job in its own columns, if that fits the page.
fn tree(items: &[i64], view: &mut View) {
    if !(2..=View::WIDTH / 2).contains(&items.len()) {
        return;
    }
    let labels: Vec<String> = items.iter().map(i64::to_string).collect();
    let mut starts = vec![0; labels.len()];
    if lay_out(0, &labels, &mut starts, 0) > View::WIDTH {
        return;
    }
    let middle = |index: usize| Some(starts.get(index)? + labels[index].len() / 2);
    view.end_line();
    for depth in 0..=labels.len().ilog2() {
        let mut column = 0;
        for index in (1 << depth) - 1..labels.len().min((2 << depth) - 1) {
            let (start, end) = (starts[index], starts[index] + labels[index].len());
            let left = middle(2 * index + 1);
            view.put(Tone::Plain, " ".repeat(left.unwrap_or(start) - column));
            if let Some(left) = left {
                view.put(Tone::Dim, format!("┌{}", "─".repeat(start - left - 1)));
            }
            view.put(Tone::Accent, &labels[index]);
            column = end;
            if let Some(right) = middle(2 * index + 2) {
                view.put(Tone::Dim, format!("{}┐", "─".repeat(right - end)));
                column = right + 1;
            }
        }
        view.end_line();
    }
}

/// Places a subtree from left to right, starting at `column`, and returns the next free column.
fn lay_out(index: usize, labels: &[String], starts: &mut [usize], column: usize) -> usize {
    let Some(label) = labels.get(index) else { return column };
    starts[index] = lay_out(2 * index + 1, labels, starts, column);
    let after = starts[index] + label.len() + 1;
    lay_out(2 * index + 2, labels, starts, after)
}
