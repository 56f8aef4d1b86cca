//! `glosslint rename`.

use clap::Args;

use super::console::Console;
use super::{Status, Targets};
use crate::base::Result;
use crate::language::{count, squeeze};
use crate::output::text::{human_location, new_anchors, printable};
use crate::project;
use crate::project::settle::{self, Leftover, Renamed};
use crate::source::signals;

#[derive(Args)]
pub struct Options {
    /// The term as it stands inside a sentence, in the singular
    old: String,
    /// What it is to be called
    new: String,
    #[command(flatten)]
    targets: Targets,
    /// Show what would change, and change nothing
    #[arg(long)]
    diff: bool,
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let projects = options.targets.open(console)?;
    if console.has_failed() {
        console.say("Nothing was renamed, since a page that cannot be read may link to a heading.");
        return Ok(Status::Findings);
    }
    let renamed = settle::rename(&projects, &options.old, &options.new)?;
    console.tell(&renamed.notices, &[]);
    let mut lines = renamed.leftovers.iter().map(line);
    let summary = summary(&renamed, options.diff);
    if options.diff {
        let mut notices = Vec::new();
        let patch = project::patch(renamed.changes.clone(), &mut notices);
        console.tell(&notices, &[]);
        console.diff(&patch)?;
        lines.for_each(|line| console.say(&line));
    } else {
        let hold = signals::hold();
        settle::save(&renamed.changes)?;
        if hold.is_interrupted() {
            console.say(&format!("{} Run it again to list what is left.", summary[0]));
        }
        drop(hold);
        console.output(|out| lines.try_for_each(|line| writeln!(out, "{}", printable(&line))))?;
    }
    summary.iter().for_each(|line| console.say(line));
    Ok(Status::failing_if(!renamed.leftovers.is_empty() || options.diff && !renamed.changes.is_empty()))
}

fn line(Leftover { file, place, why }: &Leftover) -> String {
    match place {
        Some(place) => format!("{}: `{}`: {why}", human_location(place), squeeze(place.text())),
        None => format!("{file}: {why}"),
    }
}

fn summary(renamed: &Renamed, is_diff: bool) -> Vec<String> {
    let Renamed { changes, places, anchors, links, leftovers, pending, .. } = renamed;
    let (rename, change) = if is_diff { ("Would rename", "change") } else { ("Renamed", "changed") };
    let mut lines =
        vec![format!("{rename} {}, and {change} {}.", count(*places, "place"), count(changes.len(), "file"))];
    lines.extend(new_anchors(*anchors, *links));
    lines.extend((*pending > 0).then(|| {
        format!("The glossary stays as it is while the old name is used elsewhere, on {}.", count(*pending, "page"))
    }));
    lines.extend((!leftovers.is_empty()).then(|| {
        let in_prose = leftovers.iter().filter(|each| each.why.is_in_prose()).count();
        format!(
            "Left to do by hand: {} in prose, and {} in code, addresses, names and other files.",
            count(in_prose, "place"),
            leftovers.len() - in_prose
        )
    }));
    lines
}
