//! What a column header or a record's key says that it holds.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Case;
use super::entry::Entry;
use super::field::Field;
use super::headers::{self, usual_role};
pub use super::words::Role;
use crate::language::Article;

/// Which column or key holds what. Each is a header's text, or a column's number from 1.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Columns {
    pub term: Option<Column>,
    pub short: Option<Column>,
    pub long: Option<Column>,
    pub definition: Option<Column>,
    pub also: Option<Column>,
    pub avoid: Option<Column>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a column is a header's text, or a number from 1")]
pub enum Column {
    Number(std::num::NonZeroU16),
    Header(String),
}

impl Columns {
    pub fn named(&self) -> impl Iterator<Item = (Role, &Column)> {
        let all = [
            (Role::Term, &self.term),
            (Role::Short, &self.short),
            (Role::Long, &self.long),
            (Role::Description, &self.definition),
            (Role::Also, &self.also),
            (Role::Avoid, &self.avoid),
        ];
        all.into_iter().filter_map(|(role, column)| Some((role, column.as_ref()?)))
    }

    /// The role of a header or key, and how sure that is; 0 is surest. The config's word comes first.
    pub fn role_of(&self, header: &str) -> Option<(Role, u8)> {
        let is_named =
            |column: &Column| matches!(column, Column::Header(name) if name.trim().eq_ignore_ascii_case(header.trim()));
        let named = self.named().find(|(_, column)| is_named(column)).map(|(role, _)| (role, 0));
        let is_taken = |role| self.named().any(|(taken, _)| taken == role || taken == Role::Term && role == Role::Use);
        named.or_else(|| usual_role(header).filter(|(role, _)| !is_taken(*role)))
    }
}

/// Whether the headers or keys give the term, its long form and its other spellings a place each, as an export's do.
/// Then nothing hides in another's cell.
pub fn are_explicit(roles: impl Iterator<Item = (Role, u8)> + Clone) -> bool {
    [Role::Term, Role::Long, Role::Also]
        .iter()
        .all(|wanted| roles.clone().any(|(role, rank)| role == *wanted && rank <= 1))
}

/// The items of a list in one cell. Commas part them only if nothing else does, and never in an explicit entry.
fn items(field: Field<'_>, is_explicit: bool) -> impl Iterator<Item = Field<'_>> {
    let marks: &[char] = match is_explicit {
        true => &[';', '\n'],
        false if field.text.contains([';', '|']) => &[';', '|', '\n'],
        false => &[',', '\n'],
    };
    field.text.split(marks).map(move |item| field.part(item))
}

/// The words in `"slip" or "dock"`.
fn choices(field: Field<'_>) -> impl Iterator<Item = Field<'_>> {
    let parts = field.text.strip_prefix("or ").unwrap_or(field.text).split(" / ");
    // `he or she` is one phrase, unless quotes part it.
    let parts = parts.flat_map(|part| part.split("\" or ")).flat_map(|part| part.split("” or "));
    parts.map(move |part| field.part(part.trim_matches(['"', '“', '”', ' '])))
}

impl Role {
    /// Puts `field` in its place in `entry`.
    pub fn fill<'a>(self, entry: &mut Entry<'a>, field: Field<'a>) {
        let field = if entry.is_explicit { field.as_written() } else { field };
        let list = items(field, entry.is_explicit);
        match self {
            Self::Paths if entry.is_explicit => entry.paths.extend(list.filter(|path| !path.text.is_empty())),
            Self::Paths | Self::Use | Self::Other => {}
            _ if headers::deprecates(self, field.text) => entry.is_deprecated = true,
            Self::Avoid | Self::Instead if !entry.is_explicit && headers::is_answer(field.text) => {}
            _ if field.is_blank() => {}
            Self::Term => entry.headwords.push(field),
            Self::Short if entry.short.is_none() => entry.short = Some(field),
            Self::Long if entry.long.is_none() => entry.long = Some(field),
            Self::Description => entry.describe(field),
            Self::Short | Self::Long | Self::Also => entry.also.extend(list),
            Self::Avoid if entry.is_explicit => entry.avoid.extend(list),
            Self::Avoid => entry.avoid.extend(list.flat_map(choices)),
            Self::Instead => entry.instead.extend(list.flat_map(choices)),
            Self::Status => entry.is_current = true,
            Self::Case if field.text.eq_ignore_ascii_case("exact") => entry.case = Case::Exact,
            Self::Case if field.text.eq_ignore_ascii_case("sentence") => entry.case = Case::Sentence,
            Self::Case if field.text.eq_ignore_ascii_case("any") => entry.case = Case::Any,
            Self::Case => {}
            Self::LongAlso => entry.long_also.extend(list.filter(|long| !long.is_blank())),
            Self::Plural => entry.plural = Some(field),
            Self::Article => entry.article = Article::of(field.text),
        }
    }
}
