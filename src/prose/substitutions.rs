//! Names that stand for text: AsciiDoc's attributes, and the substitutions of reST and MyST.

use foldhash::HashSet;

use super::builder::is_caption;
use super::names::NAMES;
use super::page::{Kind, Prose, Substitutions};
use crate::base::Span;

/// The names that the page defines whose text readers see. A file with no text of its own holds them for other
/// pages, and one with includes may hold them for those.
pub fn shown(source: &str, prose: &Prose) -> HashSet<String> {
    let Substitutions { defined, used } = &prose.substitutions;
    if defined.is_empty() {
        return HashSet::default();
    }
    let used: HashSet<&String> = used.iter().map(|(name, _)| name).collect();
    let is_shared = !prose.includes.is_empty()
        || prose.blocks.iter().all(|block| matches!(block.kind, Kind::Title | Kind::Field | Kind::Heading(_)));
    let is_for_readers = |name: &str, text: &str| {
        let is_setting = name.starts_with('_') || name.split(['-', '_']).any(|word| NAMES.setting_words.has(word));
        is_shared && !is_setting && is_caption(text)
    };
    let is_shown = |(name, value): &&(String, Span)| {
        let text = &source[value.clone()];
        !text.contains("://") && (used.contains(name) || is_for_readers(name, text))
    };
    defined.iter().filter(is_shown).map(|(name, _)| name.clone()).collect()
}
