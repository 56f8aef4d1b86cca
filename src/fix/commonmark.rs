//! A Markdown page as a renderer that knows no dialect sees it. A code host's preview is one, and nothing says which
//! dialects a site has. To it, an admonition above a rule is a heading, and a backtick in a shortcode opens a code span.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::prose;

/// Its elements, its headings in lower case, as their anchors are, its code spans, and its links' targets.
/// Headings and the anchors in targets are left out unless it `has_names`.
pub fn fixed_points(source: &str, has_names: bool) -> Vec<String> {
    let body = &source[prose::front_matter_span(source).map_or(0, |(_, end)| end)..];
    let (mut points, mut heading) = (Vec::new(), None::<String>);
    for (event, range) in Parser::new_ext(body, Options::ENABLE_TABLES).into_offset_iter() {
        if let (Some(heading), Event::Text(text) | Event::Code(text)) = (&mut heading, &event) {
            heading.push_str(&text.to_lowercase());
        }
        if let Event::Start(tag) = &event {
            points.push(format!("{:?}", tag.to_end()));
        }
        match event {
            Event::Start(Tag::Heading { .. }) => heading = has_names.then(String::new),
            Event::End(TagEnd::Heading(_)) => points.extend(heading.take()),
            Event::Code(code) if !ends_with_role(&body[..range.start]) => points.push(code.into_string()),
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                points.extend(dest_url.split(|c| c == '#' && !has_names).next().map(str::to_owned))
            }
            _ => {}
        }
    }
    points
}

/// No other dialect has MyST's `{name}` straight before a backtick, so the text after it is surely a role's.
fn ends_with_role(text: &str) -> bool {
    // Only the last few bytes, since a page may have very many code spans and no opening brace.
    let near = &text[text.ceil_char_boundary(text.len().saturating_sub(64))..];
    near.strip_suffix('}').and_then(|near| near.rsplit_once('{')).is_some_and(|(_, name)| prose::is_role_name(name))
}
