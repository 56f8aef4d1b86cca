//! Results go to standard output, and all else to standard error.

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::ColorChoice;

use super::progress;
use crate::base::{Problem, Result};
use crate::fix::Rewrite;
use crate::output::diff;
use crate::output::text::printable;
use crate::project::{self, Project, Request};
use crate::source;
use crate::source::files::Files;

pub struct Console {
    /// Whether standard output is to have colour.
    pub colour: bool,
    has_failed: bool,
}

impl Console {
    pub fn new(choice: ColorChoice) -> Self {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        let colour = match choice {
            ColorChoice::Auto => {
                io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
            }
            choice => choice == ColorChoice::Always,
        };
        Self { colour, has_failed: false }
    }

    /// Writes a result. A reader that has gone away, as `head` does, is no fault.
    pub fn output(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        match write(&mut out).and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Problem::new(format!("cannot write the output: {error}")))
            }
            _ => Ok(()),
        }
    }

    /// A patch, or for a terminal what it says.
    pub fn diff(&self, changes: &[Rewrite]) -> Result<()> {
        let write = if io::stdout().is_terminal() { diff::show } else { diff::write };
        self.output(|out| write(out, changes, source::working_directory()))
    }

    pub fn say(&self, line: &str) {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }

    pub fn notice(&self, problem: &Problem) {
        self.say(&format!("warning: {}", problem.shown_from(source::working_directory())));
    }

    /// The run will exit 2.
    pub fn error(&mut self, problem: &Problem) {
        self.has_failed = true;
        self.say(&format!("error: {}", problem.shown_from(source::working_directory())));
    }

    pub fn tell(&mut self, notices: &[Problem], problems: &[Problem]) {
        notices.iter().for_each(|notice| self.notice(notice));
        problems.iter().for_each(|problem| self.error(problem));
    }

    /// Reads the projects that were asked for, and tells what could not be read.
    pub fn open(&mut self, request: Request, files: &Files) -> Result<Vec<Project>> {
        let projects = progress::shown(|progress| project::open(&Request { progress, ..request }, files))?;
        projects.iter().for_each(|project| self.tell(&project.notices, &project.problems));
        Ok(projects)
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }
}
