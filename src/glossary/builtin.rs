//! The glossaries that ship in the binary.

use std::sync::LazyLock;

use foldhash::HashSet;

pub const PREFIX: &str = "builtin:";

/// Those that a project may ask for, by name. `common` is always on.
pub const ON_REQUEST: [(&str, &str); 2] = [
    ("computing", include_str!("../../glossary/computing.toml")),
    ("ascend", include_str!("../../glossary/ascend.toml")),
];

/// The acronyms that need no definition.
pub static COMMON: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    include_str!("../../glossary/common.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .collect()
});

/// The built-in glossary `name` as a native glossary. `common` has no entries of its own.
pub fn text(name: &str) -> Option<String> {
    ON_REQUEST.iter().find(|(known, _)| *known == name).map(|(_, text)| (*text).to_owned())
}
