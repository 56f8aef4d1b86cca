//! The names that technical docs get wrong, from `data/names/`.

use super::table::{self, Table};

static TABLE: Table = Table::new(
    include_str!(concat!(env!("OUT_DIR"), "/names.tsv")),
    include_bytes!(concat!(env!("OUT_DIR"), "/names.bin")),
);

/// What a name all in lower case is, in a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LowerCase {
    /// A fault: `github`.
    Fault,
    /// Often a command, a package or a value: `docker`.
    Command,
    /// Often a word of its own: `go`.
    Word,
}

#[derive(Debug, Clone, Copy)]
pub struct Name {
    /// As its owner writes it.
    pub text: &'static str,
    pub lower_case: LowerCase,
    also: &'static str,
}

impl Name {
    pub fn accepts(&self, written: &str) -> bool {
        written == self.text || self.also.split(',').any(|also| also.trim_ascii() == written)
    }
}

/// Each name with itself, and then with each of its usual misspellings. `wanted` is asked of the spelling's first word
/// in lower case.
pub fn spellings(wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = (&'static str, Name)> {
    TABLE.all().filter(move |(first, _)| wanted(first)).map(|(_, row)| {
        let [spelling, text, lower_case, also] = table::columns(row);
        let lower_case = match lower_case {
            "fault" => LowerCase::Fault,
            "command" => LowerCase::Command,
            _ => LowerCase::Word,
        };
        (spelling, Name { text, lower_case, also })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_many_names_and_each_says_how_sure_its_lower_case_is() {
        assert!(spellings(|_| true).filter(|(spelling, name)| *spelling == name.text).count() >= 1500);
        let of = |first: &str| {
            spellings(|other| other == first).find(|(spelling, _)| spelling.eq_ignore_ascii_case(first)).unwrap().1
        };
        assert_eq!(
            ["github", "docker", "go"].map(|first| of(first).lower_case),
            [LowerCase::Fault, LowerCase::Command, LowerCase::Word]
        );
        assert_eq!(of("nodejs").text, "Node.js");
    }
}
