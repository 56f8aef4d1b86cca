//! The names that technical docs get wrong, from `data/names/`.

static TABLE: &str = include_str!(concat!(env!("OUT_DIR"), "/names.tsv"));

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
        written == self.text || self.also.split(", ").any(|also| also == written)
    }
}

/// Each name with itself, and then with each of its usual misspellings. `wanted` is asked of the spelling's first word
/// in lower case.
pub fn spellings(wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = (&'static str, Name)> {
    TABLE.lines().filter_map(move |row| {
        let (_, rest) =
            row.split_at_checked(memchr::memchr(b'\t', row.as_bytes())?).filter(|(first, _)| wanted(first))?;
        let mut columns = rest[1..].split('\t');
        let [spelling, text, lower_case, also] = [(); 4].map(|()| columns.next().unwrap_or_default());
        let lower_case = match lower_case {
            "fault" => LowerCase::Fault,
            "command" => LowerCase::Command,
            _ => LowerCase::Word,
        };
        Some((spelling, Name { text, lower_case, also }))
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
