//! The other files that a page shows as part of itself, in each markup's syntax.

use std::sync::LazyLock;

use regex::Regex;

use super::builder::Builder;
use super::page::Include;
use crate::base::Span;

/// Records an include. One whose path is a variable or an address is not followed.
pub fn add(out: &mut Builder, at: usize, path: &str, is_whole: bool) {
    let path = path.trim().trim_matches(['"', '\'']);
    if !path.is_empty() && !path.contains(['{', '<', '*']) && !path.contains("://") {
        out.include(Include { at, path: path.to_owned(), is_whole });
    }
}

/// The `include` directive of reST and MyST, with the text of its options.
pub fn directive(out: &mut Builder, argument: Span, options: &str) {
    let has = |names: &[&str]| names.iter().any(|name| options.contains(name));
    if !has(&["literal:", "code:"]) {
        add(out, argument.start, &out.source[argument], !has(&["start-", "end-"]));
    }
}

/// `path`, or `path:section` for a part of it, as MkDocs' snippets and mdBook have them.
pub fn with_section(out: &mut Builder, at: usize, target: &str) {
    let path = target.split(':').next().filter(|_| !target.contains("://")).unwrap_or_default();
    add(out, at, path, path == target);
}

/// A template tag or a comment, which may be an include of Liquid, Jinja, Hugo, Quarto, mdBook, Markdoc or VitePress.
pub fn tag(out: &mut Builder, span: Span) {
    static INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"^[{<%#@ -]*(?:include(?:_relative|-markdown|:)?|partial) +(?:file=)?["']?([^ "'}%>\n]+)"#;
        Regex::new(pattern).expect("the pattern is valid")
    });
    let text = &out.source[span.clone()];
    let name = text.trim_start_matches(['{', '<', '%', '#', '@', ' ', '-']);
    if (name.starts_with("include") || name.starts_with("partial"))
        && let Some(found) = INCLUDE.captures(text)
    {
        match text.contains("start=") || text.contains("end=") {
            true => add(out, span.start, &found[1], false),
            false => with_section(out, span.start, &found[1]),
        }
    }
}

/// The pages among the `import` statements of MDX.
pub fn imports(out: &mut Builder, statements: Span) {
    let strings = out.source[statements.clone()].split(['"', '\'']);
    for path in strings.filter(|path| path.ends_with(".md") || path.ends_with(".mdx")) {
        add(out, statements.start, path.trim_start_matches("@site"), true);
    }
}
