//! HTML pages, with any template tags in them.

use super::lookahead::Lookahead;
use super::{Builder, front_matter_span, tags, templates};

pub fn read(out: &mut Builder) {
    let source = out.source;
    let ahead = Lookahead::new(source);
    let mut from = front_matter_span(source).map_or(0, |(_, end)| end);
    let mut at = from;
    while let Some(found) = memchr::memchr2(b'<', b'{', &source.as_bytes()[at..]) {
        at += found;
        if source.as_bytes()[at] == b'<'
            && let Some((tag, end)) = tags::scan(&ahead, at, true)
        {
            out.text_with_entities(from..at);
            tag.write(out);
            (from, at) = (end, end);
        } else if source.as_bytes()[at] == b'{'
            && let Some((template, end)) = templates::scan(&ahead, at)
        {
            out.text_with_entities(from..at);
            template.write(out);
            (from, at) = (end, end);
        } else {
            at += 1;
        }
    }
    out.text_with_entities(from..source.len());
}
