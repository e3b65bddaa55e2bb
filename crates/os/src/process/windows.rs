use std::convert::Infallible;
use std::io;
use std::process::Command;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use super::End;

pub type ExitNotice = Infallible;

pub struct ProcessGroup(Box<dyn ChildWrapper>);

pub fn adopt_orphans() {}

impl ProcessGroup {
    pub fn spawn(command: Command) -> io::Result<Self> {
        CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn exit_notice(&self) -> Option<&ExitNotice> {
        None
    }

    pub fn has_exited(&mut self) -> bool {
        // The wrapper's own `try_wait` loses the exit status while the program's children live on.
        !matches!(self.0.inner_mut().try_wait(), Ok(None))
    }

    pub fn stop(&mut self) -> End {
        _ = self.0.start_kill();
        End { status: self.0.inner_mut().wait().unwrap_or_default(), ..End::default() }
    }
}
