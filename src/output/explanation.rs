//! A rule's explanation, which `explain`, the rule reference and SARIF all show.

use crate::base::catalogue::{Description, Example};

/// Markdown, with no title.
pub fn of(rule: &Description) -> String {
    let fix = rule.fix.as_ref().map(|fix| format!(" Fix: {fix}.")).unwrap_or_default();
    let selected = rule.selected.map(|level| format!(" With `--select`: {}.", level.name())).unwrap_or_default();
    let mut text =
        format!("{}\n\nDefault: {}.{selected}{fix}\n\n{}\n", rule.summary, rule.severity.name(), rule.why.trim());
    text.extend(
        rule.glossary.as_ref().map(|glossary| format!("\nWith this glossary:\n\n{}", fenced("toml", glossary))),
    );
    text + &example("Reported", &rule.failing) + &example("Not reported", &rule.passing)
}

fn example(title: &str, example: &Example) -> String {
    let pages = if example.pages.len() > 1 { format!(", on {} pages", example.pages.len()) } else { String::new() };
    let blocks = example.glossary.iter().map(|glossary| fenced("toml", glossary));
    let blocks: Vec<String> = blocks.chain(example.pages.iter().map(|page| fenced("markdown", page))).collect();
    format!("\n{title}{pages}:\n\n{}", blocks.join("\n"))
}

fn fenced(language: &str, text: &str) -> String {
    format!("```{language}\n{}\n```\n", text.trim())
}
