//! Standard output and standard error, as the shell's [`Terminal`].

use std::cell::OnceCell;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use perim_api::refuse;
use perim_engine::CommandError;
use perim_os::cause;
use perim_shell::{Stream, Terminal};

use super::{pager, signals};

/// A write of no more than this fits an empty pipe.
const SURE_TO_FIT_BYTES: usize = 4 << 10;

#[derive(Default)]
pub struct Stdio {
    output_error: OnceCell<io::Error>,
}

pub fn is_terminal() -> bool {
    io::stdin().is_terminal()
}

impl Stdio {
    /// A reader that has gone away is no error, but a full disk is.
    pub fn output_error(&self) -> Option<CommandError> {
        let error = self.output_error.get().filter(|it| it.kind() != io::ErrorKind::BrokenPipe)?;
        Some(CommandError::file(refuse!("output-failed", cause = cause(error))))
    }

    fn write_now(&self, pieces: &[(Stream, &str)]) {
        for (stream, text) in pieces.iter().filter(|(_, text)| !text.is_empty()) {
            if *stream == Stream::Errors {
                // With standard error gone too, there is no one left to tell.
                _ = AutoStream::always(io::stderr()).write_all(text.as_bytes());
            } else if !self.is_closed() {
                let mut output = AutoStream::always(io::stdout());
                if let Err(error) = output.write_all(text.as_bytes()).and_then(|()| output.flush())
                {
                    _ = self.output_error.set(error);
                }
            }
        }
    }
}

impl Terminal for Stdio {
    fn write(&self, pieces: &[(Stream, &str)]) {
        if pieces.iter().map(|(_, text)| text.len()).sum::<usize>() > SURE_TO_FIT_BYTES {
            signals::while_writing(|| self.write_now(pieces));
        } else {
            self.write_now(pieces);
        }
    }

    fn is_closed(&self) -> bool {
        self.output_error.get().is_some()
    }

    fn has_screen(&self) -> bool {
        io::stdout().is_terminal()
    }

    fn has_keyboard(&self) -> bool {
        is_terminal()
    }

    fn has_colour(&self, stream: Stream) -> bool {
        let choice = match stream {
            Stream::Output => AutoStream::choice(&io::stdout()),
            Stream::Errors => AutoStream::choice(&io::stderr()),
        };
        choice != ColorChoice::Never
    }

    fn page(&self, text: &str, chosen: Option<&str>, more: &str) -> bool {
        is_terminal() && !signals::is_interrupted() && pager::page(text, chosen, more)
    }

    fn defer_suspension(&self, defers: bool) -> bool {
        signals::defer_suspension(defers)
    }

    fn is_asked_to_suspend(&self) -> bool {
        signals::is_asked_to_suspend()
    }
}
