//! Vale's `substitution` rules, and its `existence` rules that list terms.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::exemptions::{Exempt, Exemption, Pages};
use super::import::Inherited;
use super::regex_flavor::{self, Flavor};
use super::rules::{Needle, RuleBuilder, RuleFile};
use crate::base::Severity;
use crate::facts::patterns::{Bounds, Capitals, Edge, PagePart, Places};
use crate::glossary::tree::{self, Node};
use crate::glossary::words::WORDS;
use crate::prose::Style;

pub fn word_bounds() -> Bounds {
    static EDGE: LazyLock<Edge> = LazyLock::new(|| Edge::new(r"\b"));
    [Some(&EDGE); 2]
}

pub fn owns(rule: &Node) -> bool {
    let has_body = ["swap", "tokens"].iter().any(|key| rule.get(key).is_given());
    rule.get("extends").is_given() && (has_body || WORDS.vale_checks.has(rule.get("extends").text()))
}

/// Whether `text` is a rule that lists words to replace or to avoid.
pub fn lists_words(text: &str) -> bool {
    let is_rule = |rule: &Node| owns(rule) && !read(rule, &Inherited::default().for_file("")).is_empty();
    text.contains("extends") && tree::yaml(text).is_ok_and(|documents| documents.items().iter().any(is_rule))
}

pub fn severity_of(level: &str) -> Option<Severity> {
    match level {
        "suggestion" => Some(Severity::Note),
        "warning" => Some(Severity::Warning),
        "error" => Some(Severity::Error),
        _ => None,
    }
}

pub fn read(rule: &Node, inherited: &Inherited) -> RuleFile {
    let check = rule.get("extends").text();
    let mut file =
        RuleFile::new(format!("a Vale `{check}` rule, but only `substitution` and `existence` rules list words"));
    let severity = inherited.severity(severity_of(rule.get("level").text()).unwrap_or(Severity::Warning));
    if severity.is_none() {
        return RuleFile::new("a Vale rule that is off");
    }
    let mut model = RuleBuilder::default();
    model.rule.severity = severity;
    model.rule.ignores_case = rule.get("ignorecase").is_true();
    model.rule.note = rule.get("link").filled().map(str::to_owned);
    model.rule.heeds_vocabulary = !rule.get("vocab").is_false() && !rule.get("nonword").is_true();
    model.bounds = if rule.get("nonword").is_true() { Bounds::default() } else { word_bounds() };
    model.advice.trims = true;
    model.advice.capitals =
        if rule.get("capitalize").is_true() { Capitals::Initial } else { Capitals::OfRewordedSentence };
    for exception in rule.get("exceptions").values() {
        if let Err(cause) = model.advice.allow(&format!(r"\b(?:{})\b", Flavor::DotNet.regex(exception.raw()))) {
            file.leave_out(exception.span.start, &format!("this exception {cause}"));
        }
    }
    let message = rule.get("message").filled();
    match check {
        "substitution" => {
            model.rule.message = message.map(|message| template(message, &["{wanted}", "{text}"]));
            swaps(rule.get("swap"), &model, &mut file);
        }
        "existence" if !inherited.is_one_of_many || lists_terms(rule) => {
            model.rule.message = message.map(|message| template(message, &["{text}"]));
            tokens(rule, model, &mut file);
        }
        "consistency" => file.keys_not_honoured(rule, &["either"]),
        _ => {}
    }
    if file.is_empty() {
        return file;
    }
    let Some(places) = places(rule.get("scope")) else {
        let mut file = RuleFile::new("a Vale rule whose scope is not prose");
        file.leave_out(rule.get("scope").start(), "the scope of this rule is not prose");
        return file;
    };
    file.places = places.less(inherited.places.as_ref());
    file.keys_not_honoured(rule, &["limit", "pos"]);
    for selector in rule.get("scope").values() {
        let mut sections = selector.raw().split(['.', '&', '~', ' ']).filter(|each| !each.is_empty());
        if sections.any(|each| !WORDS.vale_scopes.has(each) && heading_level(each).is_none()) {
            file.not_honoured(selector.span.start, &format!("the scope `{}` in full", selector.raw()));
        }
    }
    exempt_comments(&inherited.rule_name, &mut file);
    file
}

/// `<!-- vale Style.Rule = NO -->`, or `Style = NO`, turns off just this file's rules.
pub fn exempt_comments(name: &str, file: &mut RuleFile) {
    let Some((style, rule)) = name.split_once('.').filter(|(style, _)| !style.is_empty()) else { return };
    let name = format!(r"vale {}(?:\.{})? = ", regex::escape(style), regex::escape(rule));
    let what = Exempt::text(&format!(r"(?s){name}(?:NO|off).*?(?:{name}(?:YES|on)|\z)"));
    file.exemptions.extend(what.map(|what| Exemption { what, pages: Pages::default(), is_shared: false }));
}

fn swaps(swap: &Node, model: &RuleBuilder, file: &mut RuleFile) {
    // The swaps may also be a list of maps.
    let mut swaps: Vec<_> = swap.items().iter().flat_map(Node::members).collect();
    swaps.sort_by_key(|(key, _)| Reverse(key.raw().len()));
    for (key, value) in swaps {
        let Node::Text(value) = value else {
            file.leave_out(key.span.start, "this swap has a list or a map where its replacement should be");
            continue;
        };
        let mut builder = model.regex(key.raw(), key, Flavor::DotNet).grouped().suggesting(options(value.raw()));
        // What the replacement matches as a regex is fine. One that is no regex is just text.
        if value.raw().contains(['[', '(', '?', '\\']) {
            let _ = builder.advice.allow(&format!("^(?:{})$", Flavor::DotNet.regex(value.raw())));
        }
        file.add(builder);
    }
}

/// The parts of `stop|exit`. A bar in brackets, or after a backslash, parts nothing.
fn options(value: &str) -> Vec<String> {
    let mut depth = 0;
    let parts = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == '|' && depth == 0
    };
    value.replace(r"\|", "\0").split(parts).map(|option| option.replace('\0', "|")).collect()
}

fn tokens(rule: &Node, model: RuleBuilder, file: &mut RuleFile) {
    let action = rule.get("action");
    let model = match action.get("name").text() {
        "replace" => model.suggesting(action.get("params").values().map(|each| each.raw())),
        "remove" => model.suggesting([""]),
        _ => model,
    };
    let raw: String = rule.get("raw").values().map(|part| part.raw()).collect();
    let tokens: Vec<_> = rule.get("tokens").values().filter(|token| !token.raw().trim().is_empty()).collect();
    if let Some(first) = rule.get("raw").values().next() {
        let listed = tokens.iter().map(|token| token.raw()).collect::<Vec<_>>().join("|");
        let edge = model.bounds[0].filter(|_| !tokens.is_empty()).map_or("", Edge::as_str);
        let listed = if tokens.is_empty() { listed } else { format!("{edge}(?:{listed}){edge}") };
        let whole = if rule.get("append").is_true() { listed + &raw } else { raw + &listed };
        let needle = Needle::Regex(Flavor::DotNet.regex(&whole));
        return file.add(RuleBuilder {
            needle,
            bounds: Bounds::default(),
            ..model.regex(&whole, first, Flavor::DotNet)
        });
    }
    tokens.into_iter().for_each(|token| file.add(model.regex(token.raw(), token, Flavor::DotNet).grouped()));
}

/// Most existence rules are about punctuation or grammar.
fn lists_terms(rule: &Node) -> bool {
    let is_word = |text: &String| text.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let is_term = |token: &str| regex_flavor::spellings(token).is_some_and(|all| all.iter().all(is_word));
    let tokens = rule.get("tokens");
    rule.get("raw").values().next().is_none()
        && tokens.values().filter(|token| is_term(token.raw())).count() * 2 > tokens.values().count()
}

/// `message` with a name for each of Go's `%s` and `%[1]s`.
fn template(message: &str, names: &[&str]) -> String {
    let mut message = message.trim().to_owned();
    for (nth, name) in names.iter().enumerate() {
        message = message.replacen("%s", name, 1).replace(&format!("%[{}]s", nth + 1), name);
    }
    message.replace("%s", "{text}").replace("%%", "%")
}

/// `None` if every scope is one that is never checked, such as `code`. Vale takes a list as any of its items, and
/// `a & ~b` as one without the other.
fn places(scope: &Node) -> Option<Places> {
    let (mut places, mut is_everywhere, mut is_somewhere) = (Places::default(), false, scope.values().next().is_none());
    for selector in scope.values() {
        let (skipped, wanted): (Vec<&str>, Vec<&str>) =
            selector.raw().split('&').map(str::trim).partition(|name| name.starts_with('~'));
        for name in skipped.iter().map(|name| &name[1..]) {
            places.skipped_parts.extend(parts_of(name));
            places.skipped_styles |= style_of(name);
        }
        if wanted
            .iter()
            .any(|name| matches!(name.trim_start_matches("text.").split('.').next(), Some("code" | "comment")))
        {
            continue;
        }
        is_somewhere = true;
        is_everywhere |= wanted.iter().all(|name| parts_of(name).is_empty() && style_of(name).is_empty());
        places.parts.extend(wanted.iter().flat_map(|name| parts_of(name)));
        places.styles.extend(wanted.iter().map(|name| style_of(name)));
    }
    if matches!(scope.values().collect::<Vec<_>>()[..], [only] if only.raw() == "paragraph") {
        places.skipped_parts.extend([PagePart::Quote, PagePart::Caption]);
    }
    if is_everywhere {
        (places.parts, places.styles) = (Vec::new(), Style::empty());
    }
    is_somewhere.then_some(places)
}

/// `heading` in `heading.h2` and in `text.heading`.
fn first_section(scope: &str) -> &str {
    scope.trim_start_matches("text.").split('.').next().unwrap_or_default()
}

fn parts_of(scope: &str) -> Vec<PagePart> {
    let detail = scope.trim_start_matches("text.").split('.').nth(1).unwrap_or_default();
    match (first_section(scope), detail) {
        ("heading", _) if let Some(level) = heading_level(detail) => vec![level],
        // The title in front matter is none.
        ("heading", _) => (1..=6).map(PagePart::HeadingOfLevel).collect(),
        ("paragraph", _) => vec![PagePart::Paragraph],
        ("summary", _) => vec![PagePart::Paragraph, PagePart::Item],
        ("list", _) => vec![PagePart::Item],
        ("alt" | "figure", _) | ("table", "caption") => vec![PagePart::Caption],
        ("table", "header") => vec![PagePart::HeaderCell],
        ("table", "cell") => vec![PagePart::BodyCell],
        ("table", _) => vec![PagePart::Cell],
        ("blockquote", _) => vec![PagePart::Quote],
        ("frontmatter", _) => vec![PagePart::FrontMatter],
        _ => Vec::new(),
    }
}

/// For `h1` to `h6`.
pub fn heading_level(element: &str) -> Option<PagePart> {
    element.strip_prefix('h')?.parse().ok().map(PagePart::HeadingOfLevel)
}

fn style_of(scope: &str) -> Style {
    match first_section(scope) {
        "link" => Style::LINK,
        "strong" => Style::STRONG,
        "emphasis" => Style::EMPHASIS,
        _ => Style::empty(),
    }
}
