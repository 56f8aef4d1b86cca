//! What readers see of the brackets of a link or an image.

use super::attributes;
use crate::base::{Span, range_in};
use crate::prose::{Builder, templates};

/// The text of a link. With an `=` in them, its brackets hold a list of attributes, of which the text is the first.
pub fn link_text(source: &str, name: &str, inside: Span) -> Span {
    let all = &source[inside.clone()];
    // A footnote has no attributes, and the second of an address is the message's subject.
    let is_list = name != "footnote" && all.contains('=') || name == "mailto" && all.contains(',');
    let text = match attributes::split(all).next().filter(|_| is_list) {
        Some((None, text)) => text,
        Some((Some(_), _)) => &all[..0],
        None => all,
    };
    // A last `^` opens a new window.
    range_in(source, text.strip_suffix('^').filter(|text| !text.contains('^')).unwrap_or(text))
}

/// Writes an image's description, which is its first attribute or its `alt`.
pub fn image(out: &mut Builder, inside: Span) {
    let mut attributes = attributes::split(&out.source[inside.clone()]).enumerate();
    let alt = attributes.find(|(index, (name, _))| name.map_or(*index == 0, |name| name == "alt"));
    out.apart(inside.start..inside.start);
    if let Some((_, (_, text))) = alt {
        out.caption(range_in(out.source, text), templates::text);
    }
}
