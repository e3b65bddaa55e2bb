//! `heap`: a print queue kept as a max-heap, with its exact sequence on show.

mod classic;
mod queue;
#[cfg(test)]
mod tests;
mod view;

use perim_api::classic::Classic;
use perim_api::{
    Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, ensure, locale, msg, refuse,
};
use serde::Serialize;

use queue::{Queue, Step, Trace};

perim_api::exact_keys!(value, items);

const MAX_TRACED: usize = 1_000;

pub struct Heap;

#[derive(clap::Parser, Debug, PartialEq)]
pub enum Command {
    Push {
        #[arg(required = true, value_name = "N")]
        priorities: Vec<i64>,
        #[arg(long)]
        trace: bool,
    },
    Pop {
        #[arg(long)]
        trace: bool,
    },
    Show,
    Peek,
    Clear,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Pushed {
        size: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        trace: Option<Vec<Step>>,
    },
    Job {
        #[serde(flatten, serialize_with = "exact::value")]
        value: i64,
        #[serde(skip_serializing_if = "Option::is_none")]
        trace: Option<Vec<Step>>,
    },
    Sequence {
        #[serde(flatten, serialize_with = "exact::items")]
        items: Vec<i64>,
    },
    Cleared {
        removed: usize,
    },
}

impl Plugin for Heap {
    const NAME: &'static str = "heap";
    const LOCALES: &'static [Locale] = &[locale!()];

    type State = Queue;
    type Command = Command;
    type Reply = Reply;

    fn run(queue: &mut Queue, command: Command, _: &mut Dice) -> Result<Outcome<Reply>, Refusal> {
        Ok(match command {
            Command::Push { priorities, trace: true } if priorities.len() > MAX_TRACED => {
                return Err(refuse!("trace-too-long", limit = MAX_TRACED));
            }
            Command::Push { priorities, trace } => {
                let mut trace = Trace(trace.then(Vec::new));
                for priority in priorities {
                    queue.push(priority, &mut trace);
                }
                Outcome::changed(Reply::Pushed { size: queue.items().len(), trace: trace.0 })
            }
            Command::Pop { trace } => {
                let mut trace = Trace(trace.then(Vec::new));
                let value = queue.pop(&mut trace).ok_or(refuse!("empty"))?;
                Outcome::changed(Reply::Job { value, trace: trace.0 })
            }
            Command::Peek => {
                let &value = queue.items().first().ok_or(refuse!("empty"))?;
                Outcome::shown(Reply::Job { value, trace: None })
            }
            Command::Show => Outcome::shown(Reply::Sequence { items: queue.items().to_vec() }),
            Command::Clear => {
                let removed = std::mem::take(queue).items().len();
                Outcome::new(Reply::Cleared { removed }, removed > 0)
            }
        })
    }

    fn view(reply: &Reply, queue: &Queue, view: &mut View) {
        view::reply(reply, queue, view);
    }

    fn choices(queue: &Queue) -> Vec<String> {
        let always = ["push 7", "push 3 9 1 8", "push -5 --trace", "show"];
        let with_jobs = ["pop", "pop --trace", "peek", "clear"];
        let with_jobs = with_jobs.into_iter().filter(|_| !queue.items().is_empty());
        always.into_iter().chain(with_jobs).map(String::from).collect()
    }

    fn validate(queue: &Queue) -> Result<(), Invalid> {
        ensure(queue.is_heap(), "a job outranks its parent")
    }

    fn progress(queue: &Queue) -> Option<Message> {
        let size = queue.items().len();
        (size > 0).then(|| msg!("progress", size))
    }

    fn classic() -> Option<&'static dyn Classic> {
        Some(&classic::Exercise)
    }

    fn shortcut(words: &[&str]) -> Option<Command> {
        match words {
            ["push", priorities @ ..] if !priorities.is_empty() => {
                let priorities = priorities.iter().map(|word| word.parse().ok());
                Some(Command::Push { priorities: priorities.collect::<Option<_>>()?, trace: false })
            }
            ["pop"] => Some(Command::Pop { trace: false }),
            ["peek"] => Some(Command::Peek),
            _ => None,
        }
    }
}
