//! The commands that show what glosslint sees: `definitions`, `prose`, `rules` and `explain`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::console::Console;
use super::{ProjectOptions, Status, Targets};
use crate::base::{Doubt, OPAQUE, Problem, Result, Rule, RuleId, catalogue};
use crate::config::Config;
use crate::facts::{Vocabulary, tokens};
use crate::output::text::{location, printable};
use crate::output::{explanation, json};
use crate::project::{self, scope};
use crate::prose::{self, Style};
use crate::source::files::Files;
use crate::source::lines::Cursor;
use crate::{language, source};

/// The formats of a command that lists things.
#[derive(Clone, Copy, PartialEq, Eq, Default, clap::ValueEnum)]
pub enum Listing {
    #[default]
    #[value(alias = "short")]
    Human,
    Json,
}

#[derive(Args)]
pub struct Definitions {
    #[command(flatten)]
    targets: Targets,
    /// How to show the definitions
    #[arg(long, value_enum, default_value_t)]
    format: Listing,
}

#[derive(Args)]
pub struct Prose {
    /// The page
    file: PathBuf,
    #[command(flatten)]
    project: ProjectOptions,
    /// How to show the blocks
    #[arg(long, value_enum, default_value_t)]
    format: Listing,
}

#[derive(Args)]
pub struct Rules {
    #[command(flatten)]
    project: ProjectOptions,
    /// How to show the rules
    #[arg(long, value_enum, default_value_t)]
    format: Listing,
}

#[derive(Args)]
pub struct Explain {
    /// The name of a rule, or of a doubt
    rule: String,
    #[command(flatten)]
    project: ProjectOptions,
}

/// Writes `{key: [rows]}`, or a line for each row.
pub fn list(console: &Console, format: Listing, key: &str, rows: Vec<(String, serde_json::Value)>) -> Result<Status> {
    console.output(|out| match format {
        Listing::Human => rows.iter().try_for_each(|(line, _)| writeln!(out, "{}", printable(line))),
        Listing::Json => json::write(out, &json!({ key: rows.iter().map(|(_, row)| row).collect::<Vec<_>>() })),
    })?;
    Ok(Status::Clean)
}

pub fn definitions(options: &Definitions, console: &mut Console) -> Result<Status> {
    let mut rows = Vec::new();
    for project in options.targets.open(console)? {
        let index = project.index();
        let pages = index.pages().filter(|(page, _)| project.scope.reports_on(&index.document(*page).path));
        let found: Vec<_> = pages
            .flat_map(|(page, _)| {
                index.definitions[page].iter().map(move |each| (page, each.start()..each.start(), each))
            })
            .collect();
        let (places, problems) = project.places(found.iter().map(|(page, span, _)| (*page, span.clone())));
        problems.iter().for_each(|problem| console.error(problem));
        for (place, each) in found.iter().filter_map(|(page, span, each)| Some((places.get(*page, span)?, each))) {
            let row = json!({ "short": each.short, "long": each.long, "file": &*place.file, "line": place.start.line, "column": place.start.column });
            rows.push((format!("{}: {} = {}", location(place), each.short, each.long), row));
        }
    }
    list(console, options.format, "definitions", rows)
}

/// The config that holds for `paths`, without reading their project.
pub fn config_for(options: &ProjectOptions, paths: &[PathBuf]) -> Result<Config> {
    let files = Files::default();
    let scopes = scope::scopes(&options.request(paths), &files)?;
    Ok(project::read_config(scopes[0].config.as_deref(), &files)?.0)
}

pub fn prose(options: &Prose, console: &mut Console) -> Result<Status> {
    let config = config_for(&options.project, std::slice::from_ref(&options.file))?;
    let path = source::absolute(&options.file);
    let markup = config.markup.of(&path).or(prose::Markup::on_request(&path)).ok_or_else(|| {
        Problem::in_file(&path, "it is not a page; `markup.extensions` in glosslint.toml can name its reader")
    })?;
    let source = Files::default().text(&path)?;
    let prose = prose::read(&source, markup, &config.markup.front_matter);
    console.tell(&Problem::all_located(prose.problems.clone(), &path, &source), &[]);

    // What the rules do not see is shown as one dot.
    let unchecked =
        prose.pieces.iter().filter(|piece| piece.style.contains(Style::UNCHECKED)).map(|piece| piece.range.clone());
    let not_prose = tokens::read(&prose, &mut Vocabulary::default()).not_prose;
    let mut is_hidden = vec![false; prose.text.len()];
    unchecked
        .chain(not_prose.into_iter().filter(|(_, is_name)| !is_name).map(|(range, _)| range))
        .for_each(|range| is_hidden[range].fill(true));
    let mut cursor = Cursor::new(&source);
    let row = |block: &prose::Block| {
        let shown = prose
            .text_of(block)
            .char_indices()
            .map(|(at, c)| if is_hidden[block.range.start + at] { OPAQUE } else { c });
        let mut shown: Vec<char> = shown.collect();
        shown.dedup_by(|one, other| *one == OPAQUE && *other == OPAQUE);
        let text = language::squeeze(&String::from_iter(shown).replace(OPAQUE, "•"));
        let (start, kind) = (cursor.position(prose.source_span(block.range.clone()).start), <&str>::from(block.kind));
        (
            format!("{:>4} {kind:<9} {text}", start.line),
            json!({ "kind": kind, "line": start.line, "column": start.column, "text": text }),
        )
    };
    list(
        console,
        options.format,
        "blocks",
        prose.blocks.iter().filter(|block| !block.range.is_empty()).map(row).collect(),
    )
}

pub fn rules(options: &Rules, console: &mut Console) -> Result<Status> {
    let config = config_for(&options.project, &[])?;
    let row = |rule: RuleId| {
        let summary = match rule {
            RuleId::BuiltIn(rule) => &catalogue::of(rule).summary,
            RuleId::Custom { number, .. } => &config.custom_rules[number].message,
        };
        let (name, default) = (rule.name(), config.default_level(&rule));
        let level = config.rules.get(name).map_or(default, |level| *level).name();
        (
            format!("{name:<23} {level:<8} {summary}"),
            json!({ "name": name, "severity": level, "default": default, "summary": summary }),
        )
    };
    list(console, options.format, "rules", config.all_rules().map(row).collect())
}

pub fn explain(options: &Explain, console: &mut Console) -> Result<Status> {
    if let Some(doubt) = Doubt::all().find(|doubt| doubt.name() == options.rule) {
        console.output(|out| write!(out, "## {}\n\n{}", options.rule, explanation::of_doubt(doubt.row())))?;
        return Ok(Status::Clean);
    }
    let is_built_in = Rule::all().any(|rule| rule.name() == options.rule);
    let config = if is_built_in { Config::default() } else { config_for(&options.project, &[])? };
    let text = match config.rule_named(&options.rule).map_err(Problem::new)? {
        RuleId::BuiltIn(rule) => explanation::of(catalogue::of(rule)),
        RuleId::Custom { number, .. } => {
            let rule = &config.custom_rules[number];
            format!(
                "{}\n\nSeverity: {}. This rule is the project's own, from its config.\n",
                printable(&rule.message),
                rule.level.name()
            )
        }
    };
    console.output(|out| write!(out, "## {}\n\n{text}", options.rule))?;
    Ok(Status::Clean)
}
