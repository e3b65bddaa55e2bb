//! Asks the tutor about the wordings that the judge did not understand.

use perim_api::{Message, Tone, msg};
use perim_engine::Result;
use perim_judge::{OpenWordings, Review, save_ruling};
use perim_shell::{Shell, Typed};

use super::failure;
use crate::terminal::{Console, yes_or_no};

/// The tutor's reply to one question.
enum Answer {
    Ruled(bool),
    Skipped,
    Stopped,
}

/// Each ruling is saved as it is given. Gives false if the tutor wants no more questions.
pub fn ask(
    shell: &mut Shell,
    console: &mut Console,
    title: &str,
    open: &OpenWordings,
    review: &mut Review,
) -> Result<bool> {
    let comment = shell.printer.translate(&msg!("review-file-comment"));
    for (index, wording) in open.wordings.iter().enumerate() {
        // An earlier ruling may have settled it.
        if !review.is_open(&wording.doubt.wording) {
            continue;
        }
        shell.printer.page(|view| {
            let (number, total) = (index + 1, open.wordings.len());
            view.put(Tone::Title, msg!("review-heading", title, number, total));
            view.put(Tone::Plain, " ").line(Tone::Dim, wording.usage());
            if index == 0 {
                view.prose(Tone::Dim, msg!("review-intro", file = &open.file));
            }
            wording.doubt.draw(view);
            view.end_line().prose(Tone::Warning, wording.question());
        });
        let answer = read_answer(shell, console, &msg!("review-prompt"))?;
        shell.printer.write("\n");
        match answer {
            Answer::Ruled(is_right) => {
                save_ruling(review, &wording.doubt.wording, is_right, &comment).map_err(failure)?;
            }
            Answer::Skipped => {}
            Answer::Stopped => return Ok(false),
        }
    }
    Ok(true)
}

/// A ruling outlives the term, so anything but a plain yes or no is asked again.
fn read_answer(shell: &mut Shell, console: &mut Console, prompt: &Message) -> Result<Answer> {
    shell.commit_and_print();
    let prompt = shell.printer.translate(prompt) + " ";
    loop {
        let Typed::Line(line) = console.ask(&prompt)? else { return Ok(Answer::Stopped) };
        match yes_or_no(&line) {
            Some(is_right) => return Ok(Answer::Ruled(is_right)),
            None if line.trim().is_empty() => return Ok(Answer::Skipped),
            None => {}
        }
    }
}
