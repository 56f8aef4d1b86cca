//! The short lists in `data/english.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::base::{WordList, WordPairs, built_in};

/// The file says what each list is for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct English {
    pub lead_ins: WordList,
    pub short_form_lead_ins: WordList,
    pub hedges: WordList,
    pub spelling_endings: WordPairs,
    pub irregular_plurals: WordPairs,
    pub unchanging_nouns: WordList,
    pub consonant_starts: WordList,
    pub vowel_starts: WordList,
    pub digit_words: WordPairs,
    pub determiners: WordList,
    pub verb_cues: WordList,
    pub prefixes: WordList,
    pub field_nouns: WordList,
    pub literal_nouns: WordList,
    pub class_nouns: WordList,
    pub screen_verbs: WordList,
    pub screen_nouns: WordList,
    pub controls: WordList,
    pub closed_compounds: WordList,
    pub split_compounds: WordList,
    pub loose_compounds: WordPairs,
    pub adjective_endings: WordList,
    pub keyboard_rows: WordList,
    pub sound_alikes: WordList,
    pub commonest_words: WordList,
    pub changelogs: WordList,
    pub records: WordList,
    pub bibliographies: WordList,
    pub name_nouns: WordList,
    pub naming_words: WordList,
    pub commands: WordList,
    pub keywords: WordList,
    pub ordinals: WordPairs,
    pub typing_words: WordList,
    pub name_prepositions: WordList,
    pub name_endings: WordList,
    pub release_nouns: WordList,
    pub subcommands: WordList,
    pub name_verbs: WordList,
    pub product_nouns: WordList,
    pub plural_cues: WordList,
    pub plural_verbs: WordList,
    pub clause_openers: WordList,
    pub singular_cues: WordList,
    pub chinese_function_words: WordList,
}

pub static ENGLISH: LazyLock<English> =
    LazyLock::new(|| built_in(include_str!(concat!(env!("OUT_DIR"), "/english.json"))));
