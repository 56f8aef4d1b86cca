//! Each use of the old name in a page's prose, with the edits that rename it or what stands in their way.

use std::path::Path;

use foldhash::{HashMap, HashSet};

use super::obstacle::Obstacle;
use super::usage::WordRoles;
use super::wording::Renaming;
use crate::base::{Rule, Span};
use crate::doubts;
use crate::evidence::Context;
use crate::facts::{Certainty, Facts, Marks, Vocabulary};
use crate::findings::{self, Place};
use crate::fix::headings::{self, Binding, Bindings, Edit, Reading, Stretches};
use crate::fix::{edits, grammar};
use crate::index::matcher::Matcher;
use crate::language::casing::{self, Casing};
use crate::language::fit::Short;
use crate::language::{dictionary, inflection, kinds};
use crate::prose::{Block, Kind, Markup, Prose};

pub struct Use {
    pub span: Span,
    /// None, where the text is right as it is, or a comment says to leave it.
    pub edits: Result<Vec<Edit>, Obstacle>,
    /// The Markdown label that it is in, as [`headings::label_key`] gives it.
    pub label: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Name<'a> {
    Old,
    /// The old name's plural, which a glossary may know better than the rules.
    Plural,
    New,
    Longer(&'a str),
}

struct Match<'a> {
    tokens: Span,
    name: Name<'a>,
    is_plural: bool,
}

pub struct Page<'a> {
    renaming: &'a Renaming,
    reading: Reading<'a>,
    /// The glossaries' other terms that have the old name inside.
    longer_terms: &'a [String],
    text: &'a str,
    pub prose: Prose,
    facts: Facts,
    words: Vocabulary,
    /// For each token, the number of its sentence. A table's row counts as one.
    sentences: Vec<usize>,
    bindings: Bindings<'a>,
    labels: HashSet<String>,
}

impl<'a> Page<'a> {
    pub fn new(renaming: &'a Renaming, reading: Reading<'a>, longer_terms: &'a [String], text: &'a str) -> Self {
        let (prose, mut words) = (reading.prose(text), Vocabulary::default());
        let facts = Facts::gather(text, &prose, &[], &mut words);
        let bindings = Bindings::new(text, reading, &prose);
        let (sentences, labels) = (sentences(text, &facts), headings::defined_labels(text));
        Self { renaming, reading, longer_terms, text, prose, facts, words, sentences, bindings, labels }
    }

    /// Tells whether a comment says to leave the text at a span as it is.
    pub fn silencer(&self) -> impl Fn(&Span, &str) -> bool {
        findings::silencer(&self.facts.suppressions, Rule::ForbiddenTerm, &self.renaming.old)
    }

    /// The suppression comments, which may have to name the old name.
    pub fn directives(&self) -> Stretches {
        Stretches::new(self.facts.suppressions.iter().map(|each| each.span.clone()))
    }

    pub fn uses(&self) -> Vec<Use> {
        let (mut old, others): (Vec<_>, Vec<_>) = self.matches().into_iter().partition(|each| each.name == Name::Old);
        old.dedup_by(|later, kept| later.tokens.start < kept.tokens.end);
        let (mut covers, mut beside_new) = (HashMap::<usize, Vec<&Match>>::default(), HashSet::default());
        for other in &others {
            other.tokens.clone().for_each(|token| covers.entry(token).or_default().push(other));
            beside_new.extend((other.name == Name::New).then_some(self.sentences[other.tokens.start]));
        }
        // `the pool` after `a storage pool` is no contrast.
        if self.renaming.old.to_lowercase().contains(&self.renaming.new.to_lowercase()) {
            beside_new.clear();
        }
        let span = |found: &Match| self.facts.span(found.tokens.clone(), &self.words);
        // The cells of a grid table wrap, so a phrase in one is not in order with those of the next.
        old.sort_by_key(|found| (span(found).start, span(found).end));
        old.dedup_by_key(|found| span(found));
        let places = findings::locate(Path::new(""), "", self.text, false, old.iter().map(span).collect());
        let (is_silenced, usage) = (self.silencer(), WordRoles::new(self.renaming, self.text, &self.prose));
        let judge = |(found, place): (&Match, &std::sync::Arc<Place>)| {
            let Span { start, end } = found.tokens;
            let longer = covers.get(&start).into_iter().flatten();
            let longer: Vec<Name> = longer
                .filter(|each| each.tokens.end >= end && each.tokens.len() > end - start)
                .map(|each| each.name)
                .collect();
            let written = self.facts.written(start..end, &self.words);
            let wanted = self.renaming.worded(
                &written,
                found.is_plural,
                self.starts_sentence(start),
                self.is_in_title(start..end),
            );
            let is_right = written == wanted || longer.contains(&Name::New) || self.renaming.is_other_word(&written);
            let label = headings::label_around(place).filter(|_| self.reading.markup.is_markdown());
            let edits = match longer.first() {
                _ if is_right || is_silenced(&place.span, &written) => Ok(Vec::new()),
                Some(Name::Longer(term)) => Err(Obstacle::Term((*term).to_owned())),
                _ if label.as_ref().is_some_and(|label| !self.labels.contains(label)) => Err(Obstacle::Key),
                _ => self
                    .is_the_term(start..end, place, &written)
                    .and_then(|()| {
                        usage.obstacle(&self.facts, &self.words, start..end, found.is_plural).map_or(Ok(()), Err)
                    })
                    .and_then(|()| self.keeps_definition(place, &wanted))
                    .and_then(|()| self.is_free(start..end, place))
                    .and_then(|()| self.edits(start..end, place, &wanted))
                    .and_then(|edits| {
                        if beside_new.contains(&self.sentences[start]) { Err(Obstacle::BothNames) } else { Ok(edits) }
                    }),
            };
            Use { span: place.span.clone(), edits, label }
        };
        old.iter().zip(&places).map(judge).collect()
    }

    fn matches(&self) -> Vec<Match<'a>> {
        let mut matcher = Matcher::new(&self.words);
        matcher.add(&self.renaming.old, Name::Old);
        matcher.add(&self.renaming.old_plural, Name::Plural);
        [&self.renaming.new, &self.renaming.new_plural].iter().for_each(|new| matcher.add(new, Name::New));
        self.longer_terms.iter().for_each(|term| matcher.add(term, Name::Longer(term)));
        let mut matches = Vec::new();
        matcher.each(&self.facts, |found| {
            let meanings = matcher.meanings(found.node).iter();
            matches.extend(meanings.filter_map(|&(name, is_plural)| match name {
                Name::Plural => {
                    (!is_plural).then(|| Match { tokens: found.tokens(), name: Name::Old, is_plural: true })
                }
                _ => Some(Match { tokens: found.tokens(), name, is_plural }),
            }));
        });
        matches
    }

    fn block(&self, token: usize) -> Option<&Block> {
        self.bindings.block(self.facts.tokens[token].start())
    }

    fn starts_sentence(&self, token: usize) -> bool {
        token == 0
            || self.facts.tokens[token].has(Marks::STARTS_BLOCK)
            || self.sentences[token - 1] != self.sentences[token]
    }

    /// The other main words of the block or the link that `tokens` are in, as far as a title reaches. The first word is
    /// left out, since its capital proves nothing.
    fn neighbours(&self, tokens: Span) -> impl Iterator<Item = &str> {
        const REACH: usize = 12;
        let all = &self.facts.tokens;
        let is_in_link = all[tokens.start].has(Marks::IN_LINK) && !all[tokens.start].has(Marks::IN_HEADING);
        let continues = move |&at: &usize| {
            let is_in = |at: usize| !is_in_link || all[at].has(Marks::IN_LINK);
            at > 0 && at < all.len() && !all[at].has(Marks::STARTS_BLOCK) && is_in(at) && is_in(at - 1)
        };
        let before = (0..=tokens.start).rev().take(REACH).take_while(continues).skip(1);
        let around = before.chain((tokens.end..).take(REACH).take_while(continues));
        let words = around.filter(|&at| !all[at].has(Marks::AFTER_HYPHEN)).map(|at| self.words.text(all[at].word));
        words.filter(|word| {
            word.starts_with(char::is_alphabetic) && !dictionary::is_function_word(word) && !dictionary::is_small(word)
        })
    }

    fn is_in_title(&self, tokens: Span) -> bool {
        let first = self.facts.tokens[tokens.start];
        let plain_words = self
            .neighbours(tokens.clone())
            .filter(|word| dictionary::is_ordinary(word) && !Casing::of(word).has_inner_capital());
        let plain_words: Vec<&str> = plain_words.collect();
        // In `Adding Storage Pools` only the name itself can tell.
        let is_title_by_itself = first.has(Marks::IN_HEADING | Marks::IN_LINK)
            && self.renaming.old.starts_with(char::is_lowercase)
            && tokens.len() > 1;
        plain_words.iter().all(|word| word.starts_with(char::is_uppercase))
            && (!plain_words.is_empty() || is_title_by_itself)
    }

    fn is_the_term(&self, tokens: Span, place: &Place, written: &str) -> Result<(), Obstacle> {
        let (marks, phrase) =
            (self.facts.marks(tokens.clone()), Context(self.facts.phrase(tokens.clone(), &self.words)));
        let is_shout = |word: &str| Casing::of(word) == Casing::Capitals;
        let is_in_a_shout = is_shout(written) && self.neighbours(tokens.clone()).any(kinds::is_shouted);
        // The commas and equals signs around an image's description are markup.
        let is_caption = self.block(tokens.start).is_some_and(|block| block.kind == Kind::Caption)
            && self.reading.markup == Markup::Asciidoc;
        // No program has a name with a space in it.
        let is_typed = !written.contains(' ')
            && (phrase.is_literal() && !self.renaming.old.contains(['-', '/'])
                || !is_caption && doubts::may_be_a_value(place.before(), place.after())
                || phrase.is_in_hyphenated_name() && !is_shout(written));
        let is_joined = marks.contains(Marks::SLUG) && phrase.is_joined();
        let is_in_name = self.renaming.old.starts_with(char::is_lowercase)
            && casing::is_title_case(written)
            && !is_in_a_shout
            && (tokens.len() > 1 || !self.starts_sentence(tokens.start))
            && phrase.is_beside_name()
            && !self.is_in_title(tokens);
        match () {
            () if marks.intersects(Marks::BORROWED) => Err(Obstacle::Borrowed),
            () if is_joined && !written.contains(' ') => Err(Obstacle::Name),
            () if is_typed => Err(Obstacle::Literal),
            () if is_in_name => Err(Obstacle::ProperName),
            () if self.renaming.is_case_in_doubt(written, is_in_a_shout) => Err(Obstacle::Case),
            () => Ok(()),
        }
    }

    /// An acronym and its long form must still go together.
    fn keeps_definition(&self, place: &Place, wanted: &str) -> Result<(), Obstacle> {
        let has = |span: &Span| span.start < place.span.end && place.span.start < span.end;
        let definitions = self.facts.definitions.iter().filter(|each| each.certainty >= Certainty::Likely);
        for each in definitions {
            if has(&each.long_span) && !respells(self.renaming, each.acronym(), &each.long) {
                return Err(Obstacle::LongForm(each.acronym().to_owned()));
            }
            let fits = |short: Short| short.whole(&each.long).is_some_and(|cost| cost <= short.strict_limit());
            if has(&each.short_span)
                && !(kinds::looks_like_acronym(wanted) && Short::new(inflection::acronym(wanted)).is_some_and(fits))
            {
                return Err(Obstacle::ShortForm(crate::language::squeeze(&each.long)));
            }
        }
        Ok(())
    }

    /// Whether nothing depends on the text, but for what a rename can change with it.
    fn is_free(&self, tokens: Span, place: &Place) -> Result<(), Obstacle> {
        match self.bindings.on(&self.prose, self.facts.marks(tokens), place, &self.renaming.new) {
            Some(Binding::Key) => Err(Obstacle::Key),
            Some(Binding::Attribute) => Err(Obstacle::Markup),
            None => Ok(()),
        }
    }

    fn edits(&self, tokens: Span, place: &Place, wanted: &str) -> Result<Vec<Edit>, Obstacle> {
        let respelled =
            self.respelled(tokens, place, wanted).filter(|_| edits::can_be_written(wanted, self.reading.markup));
        let article = grammar::new_article(&self.facts, &self.words, &place.span, wanted, self.renaming.article);
        let end = place.span.end;
        let possessive = grammar::new_possessive(place, wanted).map(|(bytes, ending)| (end..end + bytes, ending));
        Ok(article.into_iter().chain(respelled.ok_or(Obstacle::Markup)?).chain(possessive).collect())
    }

    /// Word for word where that can be, so that line breaks and emphasis stay where they are.
    fn respelled(&self, tokens: Span, place: &Place, wanted: &str) -> Option<Vec<Edit>> {
        let is_spaced =
            self.facts.tokens[tokens.start + 1..tokens.end].iter().all(|token| token.has(Marks::AFTER_SPACE));
        let mut parts: Vec<&str> = wanted.rsplitn(tokens.len(), ' ').collect();
        parts.reverse();
        if is_spaced && parts.len() == tokens.len() {
            let edit = |(at, part): (usize, &str)| {
                let span = self.facts.span(at..at + 1, &self.words);
                let is_plain = !self.facts.tokens[at].has(Marks::UNEVEN)
                    || !self.text[span.clone()].contains(['*', '_', '<', '[', '`']);
                is_plain.then(|| (span, part.to_owned()))
            };
            return tokens.zip(parts).map(edit).collect();
        }
        let source = place.text();
        let line_break = source.split(|c: char| !c.is_whitespace() && c != '>').find(|gap| gap.contains('\n'));
        let replacement = wanted.replacen(' ', line_break.unwrap_or(" "), 1);
        (!edits::has_markup(source)).then(|| vec![(place.span.clone(), replacement)])
    }
}

/// Whether `long`, with the new name in the old one's place, spells `short` as well as it did.
pub fn respells(renaming: &Renaming, short: &str, long: &str) -> bool {
    let mut renamed = long.to_owned();
    renaming.traces(long).into_iter().rev().for_each(|span| renamed.replace_range(span, &renaming.new));
    let costs = Short::new(short).map(|short| (short.whole(long), short.whole(&renamed)));
    !renaming.new.eq_ignore_ascii_case(short)
        && costs.is_none_or(|(before, after)| before.is_none() || after.is_some() && after <= before)
}

fn sentences(text: &str, facts: &Facts) -> Vec<usize> {
    let (mut number, mut from) = (0, 0);
    let sentence = |token: &crate::facts::Token| {
        let gap = text.get(std::mem::replace(&mut from, token.start())..token.start()).unwrap_or("\n");
        number += usize::from(match token.has(Marks::STARTS_BLOCK) {
            true => !token.has(Marks::IN_CELL) || gap.contains('\n'),
            false => token.has(Marks::STARTS_SENTENCE) && gap.contains(['.', '!', '?', '。']),
        });
        number
    };
    facts.tokens.iter().map(sentence).collect()
}
