//! What an entry's own words say of using it: `Deprecated. Use X`, `Don't use X`, `Also known as X`.
//!
//! Only what is said outright counts. A ban with a condition, as in `Don't use X as a verb`, needs a reader.

use super::field::Field;
use super::headers;
use super::mention::{self, CitedWords, after};
use super::sentences;
use super::words::{Role, WORDS};
use crate::base::WordList;
use crate::language::{dictionary, kinds};

/// How much of each paragraph is read.
const OPENING: usize = 1000;

#[derive(Debug, Default)]
pub struct Guidance {
    /// The entry is not to be used, in any of its spellings.
    pub is_banned: bool,
    /// The entry is old, which may be said of the thing and not of the word. With a replacement it is a ban.
    pub is_deprecated: bool,
    /// Spellings not to use, which may be among the entry's own.
    pub banned: Vec<String>,
    pub wanted: Vec<String>,
    pub also: Vec<String>,
}

struct GuidanceReader<'a> {
    spellings: &'a [String],
    said: Guidance,
    is_first_sentence: bool,
    /// A sentence has tied the entry to some context, which the bans after it may share.
    has_context: bool,
}

/// What `paragraphs` say of an entry with these spellings.
pub fn read(spellings: &[String], paragraphs: &[Field], is_deprecated: bool) -> Guidance {
    let said = Guidance { is_deprecated, ..Guidance::default() };
    let mut reader = GuidanceReader { spellings, said, is_first_sentence: true, has_context: false };
    let mut are_examples = false;
    for paragraph in paragraphs {
        let mut rest = &paragraph.text[..paragraph.text.floor_char_boundary(OPENING)];
        while !rest.trim().is_empty() {
            let (sentence, later) = split_first(rest.trim_start());
            let sentence = paragraph.part(sentence);
            if after(sentence, WORDS.exceptions.iter()).is_some() {
                return Guidance { also: reader.said.also, ..Guidance::default() };
            }
            if !reader.labelled(sentence) && !are_examples {
                reader.sentence(sentence);
            }
            (rest, reader.is_first_sentence) = (later, false);
        }
        are_examples |= paragraph.text.ends_with(':');
    }
    reader.said
}

/// The word that a sentence such as `Use *berth* instead of *slip*` asks for, where it stands without a headword.
pub fn subject(sentence: Field) -> Option<Field> {
    let wanted = match after(sentence, WORDS.contrasts.iter()) {
        Some(rest) => after(trimmed(mention::list(rest, &[]).1), WORDS.use_lead_ins.iter())?,
        None => after(sentence, WORDS.use_lead_ins.iter())?,
    };
    let wanted = mention::list(wanted, &[]).0.into_iter().next().filter(|wanted| wanted.is_marked)?.words;
    (!read(&[wanted.clean()], &[sentence], false).banned.is_empty()).then_some(wanted)
}

/// A sentence also ends where a line starts with a label.
fn split_first(text: &str) -> (&str, &str) {
    let sentence = sentences::split_first(text).0;
    let label = sentence.match_indices('\n').find(|(at, _)| label_of(&sentence[at + 1..]).is_some());
    text.split_at(label.map_or(sentence.len(), |(at, _)| at))
}

fn label_of(text: &str) -> Option<(Role, u8, &str)> {
    let colon = text[..text.floor_char_boundary(24)].find([':', '\n']).filter(|&at| text[at..].starts_with(':'))?;
    headers::usual_role(&text[..colon]).map(|(role, rank)| (role, rank, &text[colon + 1..]))
}

fn trimmed(field: Field) -> Field {
    field.part(field.text.trim_start_matches([',', '.', ':', ';', '!', ')', '(', '-', '–', '—', ' ', '\n']))
}

/// Whether nothing follows that could be a condition.
fn is_done(rest: Field) -> bool {
    let rest = trimmed(rest);
    trimmed(after(rest, ["instead"].into_iter()).unwrap_or(rest)).text.is_empty()
}

fn texts<'a>(mentions: &'a [CitedWords]) -> impl Iterator<Item = String> + 'a {
    mentions.iter().map(|mention| mention.words.clean())
}

impl GuidanceReader<'_> {
    /// `Incorrect forms: a, b`, `Status: deprecated`. Says whether the sentence was one of these.
    fn labelled(&mut self, sentence: Field) -> bool {
        let Some((role, rank, value)) = label_of(sentence.text) else { return false };
        let value = sentence.part(value);
        let (mentions, rest) = mention::list(value, self.spellings);
        let listed = texts(&mentions).filter(|_| is_done(rest) && !headers::is_answer(value.text));
        match role {
            _ if headers::deprecates(role, value.text) => self.said.is_banned = true,
            Role::Description => self.sentence(value),
            Role::Also if after(sentence, ["alternative", "alternatives"].into_iter()).is_some() => {
                self.said.wanted.extend(listed)
            }
            Role::Also => self.said.also.extend(listed),
            Role::Instead => {
                self.said.wanted.extend(listed);
                self.said.is_deprecated = true;
            }
            Role::Avoid if rank <= 2 && is_done(rest) => self.said.banned.extend(listed),
            _ => return false,
        }
        true
    }

    fn sentence(&mut self, sentence: Field) {
        let is_aside = sentence.text.starts_with([',', '(']);
        let sentence = trimmed(sentence);
        let sentence = after(sentence, WORDS.before_status.iter()).unwrap_or(sentence);
        let opens = |list: &WordList| after(sentence, list.iter());
        if let Some(rest) = opens(&WORDS.renamed_lead_ins) {
            self.said.is_deprecated |= self.replacements(rest);
        } else if let Some(rest) = opens(&WORDS.ban_lead_ins) {
            self.ban(rest);
        } else if let Some(rest) = opens(&WORDS.deprecated).filter(|rest| is_done(*rest) || advises(trimmed(*rest))) {
            self.said.is_deprecated = true;
            self.advice(trimmed(rest));
        } else if let Some(rest) = opens(&WORDS.contrasts) {
            self.contrast(rest, is_aside && self.is_first_sentence);
        } else if let Some(rest) = opens(&WORDS.also_lead_ins) {
            self.also(rest, true);
        } else if let Some(rest) = after(sentence, ["also"].into_iter()) {
            self.also(rest, false);
        } else {
            self.advice(sentence);
        }
    }

    fn is_own(&self, mention: &CitedWords) -> bool {
        self.spellings.iter().any(|own| own.eq_ignore_ascii_case(&mention.words.clean()))
    }

    /// It is the entry's word with other hyphens, spaces or capitals.
    fn is_variant(&self, mention: &CitedWords) -> bool {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        self.spellings.iter().any(|own| letters(own) == letters(mention.words.text))
    }

    /// What follows `Don't use`.
    fn ban(&mut self, rest: Field) {
        let rest = after(rest, WORDS.the_headword.iter()).filter(|rest| is_done(*rest)).unwrap_or(rest);
        if is_done(rest) || advises(trimmed(rest)) && rest.styled_length().is_none() {
            self.said.is_banned = true;
            return self.advice(trimmed(rest));
        }
        let (mentions, rest) = mention::list(rest, self.spellings);
        if is_done(rest) || advises(trimmed(rest)) {
            let counts = |each: &&CitedWords| self.is_variant(each) || each.is_marked && !self.has_context;
            let banned: Vec<String> = mentions.iter().filter(counts).map(|each| each.words.clean()).collect();
            self.said.banned.extend(banned);
            self.advice(trimmed(rest));
        } else {
            self.has_context = true;
        }
    }

    /// What follows `Instead of` or `not`, at the start of a sentence or as an aside to the headword.
    fn contrast(&mut self, rest: Field, is_aside: bool) {
        let (banned, rest) = mention::list(rest, self.spellings);
        let rest = trimmed(rest);
        if let Some(rest) = after(rest, WORDS.use_lead_ins.iter()) {
            let (wanted, rest) = mention::list(rest, self.spellings);
            self.swap(
                &wanted,
                &banned,
                is_done(rest)
                    || banned.iter().any(|each| self.is_own(each)) && after(rest, ["or"].into_iter()).is_some(),
            );
        } else if is_done(rest) {
            // `(not recommended)` names no word.
            let may_be_term =
                |each: &CitedWords| !["ed", "ble", "yet", "ly"].iter().any(|end| each.words.text.ends_with(end));
            let counts =
                |each: &&CitedWords| self.is_variant(each) || is_aside && (each.is_marked || may_be_term(each));
            let banned: Vec<String> = banned.iter().filter(counts).map(|each| each.words.clean()).collect();
            self.said.banned.extend(banned);
        }
    }

    /// `Use X`, perhaps with `instead` or `instead of Y`; or `See X`.
    fn advice(&mut self, sentence: Field) {
        let is_out = self.said.is_banned || self.said.is_deprecated || !self.said.banned.is_empty();
        if let Some(rest) = after(sentence, WORDS.pointers.iter()).filter(|_| is_out && self.said.wanted.is_empty()) {
            self.replacements(rest);
        }
        let instead = after(sentence, ["instead"].into_iter());
        let Some(rest) = after(instead.unwrap_or(sentence), WORDS.use_lead_ins.iter()) else { return };
        let (wanted, rest) = mention::list(rest, self.spellings);
        if let Some(others) = after(trimmed(rest), WORDS.contrasts.iter()) {
            let (banned, rest) = mention::list(others, self.spellings);
            return self.swap(&wanted, &banned, is_done(rest));
        }
        let says_instead = instead.is_some() || after(rest, ["instead"].into_iter()).is_some();
        self.said.is_deprecated |= self.is_first_sentence && says_instead && is_done(rest);
        self.has_context |= !is_done(rest);
        if self.said.wanted.is_empty() {
            self.said
                .wanted
                .extend(wanted.iter().filter(|each| each.is_marked || is_done(rest)).map(|each| each.words.clean()));
        }
    }

    /// One side must be the entry's own word, or the sentence is about something else.
    fn swap(&mut self, wanted: &[CitedWords], banned: &[CitedWords], is_outright: bool) {
        let is_about_entry = wanted.iter().chain(banned).any(|each| self.is_own(each));
        let is_alike = |each: &&CitedWords| {
            self.is_variant(each) || wanted.first().is_some_and(|first| first.is_marked == each.is_marked)
        };
        let banned: Vec<String> = banned.iter().filter(is_alike).map(|each| each.words.clean()).collect();
        if is_outright && is_about_entry && !wanted.is_empty() {
            self.said.banned.extend(banned);
            self.said.wanted = texts(wanted).collect();
        }
        self.has_context |= !is_outright;
    }

    /// Says whether `rest` names any.
    fn replacements(&mut self, rest: Field) -> bool {
        let (mentions, rest) = mention::list(rest, self.spellings);
        let is_named = mentions.first().is_some_and(|first| first.is_marked || is_done(rest))
            && after(rest, ["for"].into_iter()).is_none();
        self.said.wanted.extend(texts(&mentions).filter(|_| is_named));
        is_named
    }

    /// `Also` alone may start any sentence: `Also holds cargo.`
    fn also(&mut self, rest: Field, is_announced: bool) {
        let rest = after(rest, ["a", "an"].into_iter()).filter(|_| is_announced).unwrap_or(rest);
        let (mentions, rest) = mention::list(rest, &[]);
        let is_name = |each: &&CitedWords| {
            let first = each.words.text.split(' ').next().unwrap_or_default();
            let may_be_verb =
                first.ends_with(['s', 'd']) && each.words.word_count() > 1 || dictionary::is_function_word(first);
            is_announced
                || each.is_marked
                || kinds::looks_like_acronym(first)
                || !may_be_verb && each.words.word_count() <= 2
        };
        if is_done(rest) || rest.text.starts_with(')') {
            self.said.also.extend(mentions.iter().filter(is_name).map(|each| each.words.clean()));
        }
    }
}

fn advises(sentence: Field) -> bool {
    after(sentence, WORDS.use_lead_ins.iter().chain(WORDS.pointers.iter()).chain(["instead"])).is_some()
}
