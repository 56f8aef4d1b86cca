//! `glosslint review`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use console::{Key, Term};

use super::console::Console;
use super::{Status, Targets, question, record};
use crate::base::{Problem, Result};
use crate::findings::Selection;
use crate::language::count;
use crate::output::text::printable;
use crate::project::settle::{Answer, Done, Review};
use crate::source;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    targets: Targets,
    /// Ask only about this term (repeatable)
    #[arg(long = "term", value_name = "NAME")]
    terms: Vec<String>,
    /// Ask only about the faults of these rules
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    select: Vec<String>,
    /// The glossary to write to [default: the native one, or else the only one that readers see]
    #[arg(long, value_name = "FILE")]
    into: Option<PathBuf>,
}

enum Reply {
    Answer(Answer),
    Undo,
    Quit,
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Err(Problem::new(
            "review needs a terminal; in a script, use `glosslint glossary add`, `glosslint allow`, \
             `glosslint rename` and `glosslint check --fix --unsafe-fixes --term NAME`",
        ));
    }
    let projects = options.targets.open(console)?;
    for name in &options.select {
        let named = projects.iter().map(|project| project.config.rule_named(name));
        named.reduce(|one, other| one.or(other)).transpose().map_err(Problem::new)?;
    }
    let selection = Selection { select: options.select.clone(), terms: options.terms.clone(), ..Selection::default() };
    for project in projects {
        let mut review = Review::new(project, selection.clone(), options.into.as_deref().map(source::absolute));
        let project = review.project();
        if options.into.is_none() && project.target_glossary().is_some_and(|path| !project.files.exists(&path)) {
            record::advise_on_choice(project, console);
        }
        let has_quit = go_through(&mut review, console)?;
        let (open, by_hand, notes) = review.left();
        console.say("");
        console.say(&format!(
            "Saved {}. Left: {} to decide, {by_hand} to edit by hand and {}. `glosslint check --no-baseline` shows them.",
            count(review.decisions(), "decision"),
            count(open, "fault"),
            count(notes, "note"),
        ));
        if has_quit {
            break;
        }
    }
    Ok(Status::Clean)
}

/// Says whether the user left before the end.
fn go_through(review: &mut Review, console: &mut Console) -> Result<bool> {
    loop {
        console.tell(&[], &std::mem::take(&mut review.problems));
        if review.question().is_none() && !review.can_undo() {
            return Ok(false);
        }
        let reply = ask(review, console).map_err(|error| Problem::new(format!("cannot use the terminal: {error}")))?;
        let is_skip = matches!(reply, Reply::Answer(Answer::Skip));
        let outcome = match reply {
            Reply::Quit => return Ok(review.question().is_some()),
            Reply::Undo => {
                review.undo().map(|term| term.iter().for_each(|term| console.say(&format!("Undone: {term}."))))
            }
            Reply::Answer(answer) => review.answer(&answer).map(|done| tell(&done, console)),
        };
        if let Err(problem) = outcome {
            console.error(&problem);
        }
        if !is_skip {
            review.refresh()?;
        }
    }
}

fn tell(done: &Done, console: &mut Console) {
    console.tell(&done.notices, &[]);
    done.recorded_in.iter().for_each(|path| console.say(&format!("Saved in {}.", source::display(path))));
    if done.fixes > 0 {
        console.say(&format!("Fixed {} on {}.", count(done.fixes, "place"), count(done.pages, "page")));
    }
}

/// After the last question it still waits, so that the last answer can be taken back too.
fn ask(review: &Review, console: &Console) -> io::Result<Reply> {
    let (terminal, next) = (Term::stderr(), review.question());
    let show = |lists_all| terminal.write_str(&question::shown(next, review.can_undo(), lists_all, console.colour));
    show(false)?;
    let answers = next.iter().flat_map(|(question, _)| question.answers.iter().chain([&Answer::Skip]));
    loop {
        terminal.write_str("> ")?;
        let (key, reply) = loop {
            let key = match terminal.read_key_raw()? {
                Key::Char('\u{4}') | Key::CtrlC => 'q',
                Key::Char(key) => key.to_ascii_lowercase(),
                _ => continue,
            };
            match answers.clone().find(|answer| question::key(answer) == key) {
                Some(answer) => break (key, Reply::Answer(answer.clone())),
                None if key == 'u' && review.can_undo() => break (key, Reply::Undo),
                None if key == 'l' => {
                    terminal.write_line("l").and_then(|()| show(true)).and_then(|()| terminal.write_str("> "))?
                }
                None if key == 'q' => break (key, Reply::Quit),
                None => {}
            }
        };
        terminal.write_line(&key.to_string())?;
        let (prompt, answer): (_, fn(String) -> Answer) = match reply {
            Reply::Answer(Answer::Type) => ("stands for", Answer::Accept),
            Reply::Answer(Answer::TypeDescription) => ("is described as", Answer::Describe),
            _ => return Ok(reply),
        };
        let term = next.map(|(question, _)| printable(&question.topic.term)).unwrap_or_default();
        let input = dialoguer::Input::<String>::new().with_prompt(format!("{term} {prompt} (nothing to go back)"));
        let typed = input.allow_empty(true).interact_text_on(&terminal)?;
        if !typed.trim().is_empty() {
            return Ok(Reply::Answer(answer(typed)));
        }
    }
}
