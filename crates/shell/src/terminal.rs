//! What the shell asks of the place where its replies are read.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Output,
    Errors,
}

pub trait Terminal {
    /// In order. Text may hold the escape sequences of colours.
    fn write(&self, pieces: &[(Stream, &str)]);
    /// Nobody reads the output any more, so there is no point in going on.
    fn is_closed(&self) -> bool;
    /// The output goes to a screen, and not to a file or a pipe.
    fn has_screen(&self) -> bool;
    fn has_keyboard(&self) -> bool;
    /// Under `--color auto`.
    fn has_colour(&self, stream: Stream) -> bool;

    /// Shows a text a page at a time, if it needs that. Returns whether it did. `more` tells a
    /// person how to go on.
    fn page(&self, _text: &str, _pager: Option<&str>, _more: &str) -> bool {
        false
    }

    /// Holds Ctrl-Z back while the campaign is locked, or lets it through again. Returns whether
    /// it was held back before.
    fn defer_suspension(&self, _defers: bool) -> bool {
        false
    }

    fn is_asked_to_suspend(&self) -> bool {
        false
    }
}
