//! Vale's INI syntax. The crates for INI files give no positions.

use crate::source::lines;

/// A value between two of these may have several lines.
const LONG_QUOTE: &str = r#"""""#;

pub struct IniEntry<'a> {
    /// Empty above the first one.
    pub section: &'a str,
    pub key: &'a str,
    pub value: String,
    pub at: usize,
}

impl IniEntry<'_> {
    pub fn items(&self) -> impl Iterator<Item = &str> {
        self.value.split(',').map(|item| item.trim().trim_matches(['"', '\''])).filter(|item| !item.is_empty())
    }
}

pub fn entries(text: &str) -> Vec<IniEntry<'_>> {
    let (mut entries, mut section) = (Vec::new(), "");
    let mut rest = lines::lines(text, 0..text.len());
    while let Some(line) = rest.next() {
        if let Some(header) = line.text.strip_prefix('[') {
            section = header.rsplit_once(']').map_or(header, |(name, _)| name).trim();
        } else if let Some((key, first)) =
            line.text.split_once(['=', ':']).filter(|_| !line.text.starts_with(['#', ';']))
        {
            let mut value = first.to_owned();
            while value.matches(LONG_QUOTE).count() == 1
                && let Some(line) = rest.next()
            {
                value += line.text;
            }
            while value.ends_with('\\') {
                value.pop();
                value.extend(rest.next().map(|line| line.text));
            }
            let comment = [" #", " ;", "\t#", "\t;"].iter().filter_map(|mark| value.find(mark)).min();
            let value = value[..comment.unwrap_or(value.len())].trim().trim_matches(['"', '\'', '`']).to_owned();
            entries.push(IniEntry { section, key: key.trim(), value, at: line.at });
        }
    }
    entries
}
