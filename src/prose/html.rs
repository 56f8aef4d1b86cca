//! HTML pages, with any template tags in them.

use super::lookahead::Lookahead;
use super::{Builder, front_matter, tags, templates};

pub fn read(out: &mut Builder, fields: &[String]) {
    let body = front_matter::read(out, fields, templates::text);
    let source = out.source;
    let ahead = Lookahead::new(source);
    let (mut from, mut at) = (body, body);
    while let Some(found) = memchr::memchr2(b'<', b'{', &source.as_bytes()[at..]) {
        at += found;
        if let Some((template, end)) = templates::scan(&ahead, at) {
            out.text_with_entities(from..at);
            template.write(out);
            (from, at) = (end, end);
        } else if source.as_bytes()[at] == b'<'
            && let Some((tag, end)) = tags::scan(&ahead, at, true)
        {
            out.text_with_entities(from..at);
            tag.write(out);
            (from, at) = (end, end);
        } else {
            at += 1;
        }
    }
    out.text_with_entities(from..source.len());
}
