//! The command line: a thin shell on [`crate::project`]. One file for each command or family of commands.

mod check;
mod conflicts;
mod console;

mod generate;
mod glossary;
mod init;
mod inspect;

mod progress;
mod question;
mod record;
mod rename;
mod report;
mod review;
mod why;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use rayon::{ThreadPool, ThreadPoolBuilder};

use self::console::Console;
use crate::base::{Problem, Result, guarded};
use crate::lsp;
use crate::project::{Project, Request};
use crate::source::files::Files;

/// Checks a whole docs set for undefined acronyms, conflicting long forms and terms in the wrong case.
#[derive(Parser)]
#[command(name = "glosslint", version, arg_required_else_help = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour; `auto` follows the terminal and NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", env = "GLOSSLINT_THREADS")]
    threads: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    /// Report the findings
    Check(check::Options),
    /// Show every use of a word, and what each rule made of it
    Why(why::Options),
    /// Show clashing long forms, descriptions and spellings, side by side
    Conflicts(conflicts::Options),
    /// Settle the faults one at a time, in a terminal
    Review(review::Options),
    /// Record that these acronyms need no definition
    Allow(record::Allow),
    /// Rename a term in the pages, their links and the glossary
    Rename(rename::Options),
    /// List every acronym definition in the prose
    Definitions(inspect::Definitions),
    /// Show, convert, draft or add to a glossary
    #[command(subcommand)]
    Glossary(glossary::Command),
    /// Show the text of a page as the rules see it
    Prose(inspect::Prose),
    /// Write one HTML file that shows the state of the terminology
    Report(report::Options),
    /// Set a project up: a config, a baseline, and the lines for the hook and CI
    Init(init::Options),
    /// List the rules
    Rules(inspect::Rules),
    /// Explain a rule or a doubt, with examples
    Explain(inspect::Explain),
    /// Run the language server on standard input and output
    Lsp {
        /// Changes nothing; some editors always pass it
        #[arg(long)]
        stdio: bool,
    },
    #[command(flatten)]
    Generate(generate::Command),
}

/// The options of every command that reads a project.
#[derive(Args, Clone, Default)]
struct ProjectOptions {
    /// The project's folder, all of which is read
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// The config to use, instead of the nearest glosslint.toml
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// A glossary: a file, a folder, or builtin:NAME (repeatable)
    #[arg(long = "glossary", value_name = "PATH")]
    glossaries: Vec<PathBuf>,
    /// Use only the glossaries that are named, and look for no others
    #[arg(long)]
    no_find_glossaries: bool,
}

impl ProjectOptions {
    fn request(&self, paths: &[PathBuf]) -> Request {
        let Self { root, config, glossaries, no_find_glossaries } = self.clone();
        Request { paths: paths.to_vec(), root, config, glossaries, no_find_glossaries, ..Request::default() }
    }
}

/// The paths that a command reports on, and their project.
#[derive(Args)]
struct Targets {
    /// The files and folders to report on [default: the working directory]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    project: ProjectOptions,
}

impl Targets {
    /// Reads the projects that the paths belong to, and tells the user what could not be read.
    fn open(&self, console: &mut Console) -> Result<Vec<Project>> {
        console.open(self.project.request(&self.paths), &Files::default())
    }
}

/// How a command that ran to its end turned out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Clean,
    Findings,
}

impl Status {
    fn failing_if(has_findings: bool) -> Self {
        if has_findings { Self::Findings } else { Self::Clean }
    }
}

/// Runs glosslint with these arguments, the first of which is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
    };

    let mut console = Console::new(cli.color);
    let work = || guarded(|| dispatch(cli.command, &mut console)).map_err(Problem::new).flatten();
    let outcome = threads(cli.threads).and_then(|pool| pool.install(work));
    if let Err(problem) = &outcome {
        console.error(problem);
    }
    ExitCode::from(if console.has_failed() { 2 } else { u8::from(outcome == Ok(Status::Findings)) })
}

/// Where the system refuses threads, this one does all the work.
fn threads(count: Option<NonZeroUsize>) -> Result<ThreadPool> {
    const MOST: usize = 256;
    let pool = |count: usize| ThreadPoolBuilder::new().num_threads(count).stack_size(8 << 20);
    let wanted = pool(count.map_or(0, |count| count.get().min(MOST))).build();
    wanted.or_else(|_| pool(1).use_current_thread().build()).map_err(Problem::new)
}

fn dispatch(command: Command, console: &mut Console) -> Result<Status> {
    match command {
        Command::Check(options) => check::run(&options, console),
        Command::Why(options) => why::run(&options, console),
        Command::Conflicts(options) => conflicts::run(&options, console),
        Command::Review(options) => review::run(&options, console),
        Command::Allow(options) => record::allow(&options, console),
        Command::Rename(options) => rename::run(&options, console),
        Command::Definitions(options) => inspect::definitions(&options, console),
        Command::Glossary(command) => glossary::run(&command, console),
        Command::Prose(options) => inspect::prose(&options, console),
        Command::Report(options) => report::run(&options, console),
        Command::Init(options) => init::run(&options, console),
        // The protocol asks for exit code 1 when the editor leaves without a `shutdown`.
        Command::Lsp { .. } => Ok(Status::failing_if(lsp::serve()? == lsp::Ending::Abrupt)),
        Command::Generate(command) => generate::run(&command, console),
        Command::Rules(options) => inspect::rules(&options, console),
        Command::Explain(options) => inspect::explain(&options, console),
    }
}
