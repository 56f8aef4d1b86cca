//! What a header, a key or a label usually says that it holds.

use super::words::{Headers, Role, WORDS};

/// The role, and its rank: 1 is the surest.
pub fn usual_role(header: &str) -> Option<(Role, u8)> {
    let header = Some(header).filter(|header| header.len() <= 48)?.to_lowercase();
    match header.trim() {
        "case" => return Some((Role::Case, 2)),
        "paths" => return Some((Role::Paths, 2)),
        _ => {}
    }
    let is_filler = |word: &&str| !WORDS.header_fillers.has(word);
    let exact =
        |text: &str| role_of_words(&text.split(|c: char| !c.is_alphanumeric()).filter(is_filler).collect::<String>());
    // `Term / Acronym`, `Acronym or term`, `Definition (draft)`.
    let first = || {
        header
            .split(['/', '(', ',', '&', '|'])
            .flat_map(|part| part.split(" or "))
            .flat_map(|part| part.split(" and "))
            .next()
    };
    exact(&header).or_else(|| exact(first()?))
}

/// The role of a header that has one only in a table that is taken at its word. Elsewhere `Article` may be a link.
pub fn explicit_role(header: &str) -> Option<Role> {
    match header.trim().to_lowercase().as_str() {
        "long-also" => Some(Role::LongAlso),
        "plural" => Some(Role::Plural),
        "article" => Some(Role::Article),
        _ => None,
    }
}

fn role_of_words(words: &str) -> Option<(Role, u8)> {
    let singular = words.strip_suffix('s').unwrap_or(words);
    let has = |group: &&Headers| group.words.has(words) || group.words.has(singular);
    WORDS.headers.iter().find(has).map(|group| (group.role, group.rank))
}

/// Settles the roles that depend on the others. `Use` beside `Not` holds the terms, and so does `Use instead` beside
/// `Avoid`; but `Use` alone may say what a thing is for, and `Preferred term` beside `Term` holds replacements.
pub fn settle(roles: &mut [Option<(Role, u8)>]) {
    let surest =
        |wanted: &[Role]| roles.iter().flatten().filter(|(role, _)| wanted.contains(role)).map(|(_, rank)| *rank).min();
    let (terms, avoided) = (surest(&[Role::Term]), surest(&[Role::Avoid]));
    let has_names = terms.or(surest(&[Role::Short])).is_some();
    let has_wanted = has_names || surest(&[Role::Use, Role::Instead, Role::Also]).is_some();
    let offers_only_synonyms = !has_names && surest(&[Role::Use, Role::Instead]).is_none();
    for slot in roles {
        *slot = match *slot {
            Some((Role::Use, 1)) if terms == Some(1) => Some((Role::Instead, 1)),
            Some((Role::Use, rank)) if terms != Some(1) && (rank == 1 || avoided.is_some()) => Some((Role::Term, 1)),
            Some((Role::Use, _)) => None,
            Some((Role::Instead, _)) if !has_names && avoided.is_some() => Some((Role::Term, 1)),
            Some((Role::Also, _)) if offers_only_synonyms && avoided.is_some() => Some((Role::Term, 1)),
            Some((Role::Avoid, 3)) if !has_wanted => None,
            other => other,
        };
    }
}

/// Whether a cell under a header of this role says that the row's term is not to be used.
pub fn deprecates(role: Role, cell: &str) -> bool {
    let answer = cell.trim_matches(|c: char| c.is_ascii_punctuation() || c.is_whitespace()).to_lowercase();
    let is_status = || WORDS.deprecated.has(answer.trim_matches(|c: char| !c.is_alphanumeric()));
    match role {
        Role::Status => is_status() || WORDS.no.has(&answer) && answer != "none",
        Role::Avoid => WORDS.yes.has(&answer) || answer == "deprecated",
        _ => false,
    }
}

/// Whether the cell answers its header's question, and so names no words.
pub fn is_answer(cell: &str) -> bool {
    let answer = cell.trim().to_lowercase();
    WORDS.yes.has(&answer) || WORDS.no.has(&answer)
}
