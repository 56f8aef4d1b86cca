//! From the report's figures to its HTML.

use std::collections::BTreeMap;

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, UndefinedBehavior};
use serde_json::Value;

use crate::language::count;
use crate::output::text::without_controls;

/// A name's `.html` turns escaping on.
const TEMPLATES: [(&str, &str); 7] = [
    ("report.html", include_str!("page/report.html")),
    ("parts.html", include_str!("page/parts.html")),
    ("summary.html", include_str!("page/summary.html")),
    ("faults.html", include_str!("page/faults.html")),
    ("conflicts.html", include_str!("page/conflicts.html")),
    ("spellings.html", include_str!("page/spellings.html")),
    ("terms.html", include_str!("page/terms.html")),
];

pub fn render(figures: Value) -> Result<String, minijinja::Error> {
    let mut templates = Environment::new();
    templates.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.add_filter("counted", |number: usize, noun: &str| count(number, noun));
    for (name, source) in [("style", include_str!("page/report.css")), ("script", include_str!("page/report.js"))] {
        templates.add_global(name, minijinja::Value::from_safe_string(source.to_owned()));
    }
    TEMPLATES.iter().try_for_each(|(name, source)| templates.add_template(name, source))?;
    templates.get_template("report.html")?.render(for_template(figures))
}

/// Also takes control characters out of every text, so that none can turn the text around it backwards.
fn for_template(value: Value) -> minijinja::Value {
    match value {
        Value::Null => ().into(),
        Value::Bool(flag) => flag.into(),
        Value::Number(number) => number.as_u64().into(),
        Value::String(text) => without_controls(&text).into(),
        Value::Array(items) => items.into_iter().map(for_template).collect(),
        Value::Object(members) => {
            members.into_iter().map(|(key, member)| (key, for_template(member))).collect::<BTreeMap<_, _>>().into()
        }
    }
}
