//! Phrases that are nearly a long form, though no acronym stands beside them: `Device Module` for `Device Model`.

use foldhash::HashMap;

use crate::facts::{Marks, Token, WordId};
use crate::index::senses::{Acronym, Sense};
use crate::index::{Index, Occurrence};
use crate::language::casing::{self, Casing};
use crate::language::dictionary;
use crate::language::forms::{self, Form};

pub struct NearMiss<'i, 'a> {
    pub acronym: &'i Acronym<'a>,
    pub sense: &'i Sense<'a>,
    pub at: Occurrence,
}

/// Every word starts as the long form's does, and just one goes on otherwise. Two words are so often plain English
/// that they count only in title case.
pub fn near_misses<'i, 'a>(index: &'i Index<'a>) -> Vec<NearMiss<'i, 'a>> {
    let mut by_opening = HashMap::<u32, Vec<(&Acronym, &Sense, Vec<u16>)>>::default();
    let pair = |first: u16, second: u16| u32::from(first) << 16 | u32::from(second);
    let (mut bits, bit) = ([0_u64; 1024], |pair: u32| pair.wrapping_mul(0x9E37_79B1) as usize >> 16);
    for acronym in index.acronyms.values() {
        for sense in acronym.sure_senses().take(1) {
            let starts: Vec<u16> = sense.label.split([' ', '-']).map(start).collect();
            if let [first, second, ..] = starts[..] {
                bits[bit(pair(first, second)) / 64] |= 1 << (bit(pair(first, second)) % 64);
                let alike = by_opening.entry(pair(first, second)).or_default();
                alike.extend((alike.len() < 16).then_some((acronym, sense, starts)));
            }
        }
    }
    if by_opening.is_empty() {
        return Vec::new();
    }
    let starts: Vec<u16> = index.words.ids().map(|id| start(index.words.text(id))).collect();
    let (mut found, mut judged) = (Vec::new(), HashMap::<(&str, Vec<WordId>), bool>::default());
    for (page, facts) in index.pages() {
        for (at, [first, second]) in facts.tokens.array_windows().enumerate() {
            let opening = pair(starts[first.word.index()], starts[second.word.index()]);
            if bits[bit(opening) / 64] & 1 << (bit(opening) % 64) == 0 {
                continue;
            }
            for &(acronym, sense, ref wanted) in by_opening.get(&opening).into_iter().flatten() {
                let Some(run) = facts.tokens.get(at..at + wanted.len()) else { continue };
                let is_title = || {
                    run.iter().all(|token| index.words.casing(token.word) == Casing::Capitalised)
                        && !first.has(Marks::IN_HEADING)
                        && casing::is_title_case(sense.label)
                };
                let fits = |(token, wanted): (&Token, &u16)| starts[token.word.index()] == *wanted;
                if (run.len() > 2 || is_title())
                    && run.iter().zip(wanted).all(fits)
                    && run[1..].iter().all(|token| token.has(Marks::IN_PHRASE))
                {
                    let at = Occurrence { page, tokens: at..at + run.len() };
                    let key = (acronym.short, run.iter().map(|token| token.word).collect());
                    let is_near = *judged.entry(key).or_insert_with(|| is_near(index, sense, &at.written(index)));
                    found.extend((is_near && !is_accounted_for(index, &at)).then_some(NearMiss { acronym, sense, at }));
                }
            }
        }
    }
    found
}

/// The first three letters, in any case.
fn start(word: &str) -> u16 {
    word.bytes().take(3).fold(0, |start, byte| start << 5 | u16::from(byte & 31))
}

fn is_near(index: &Index, sense: &Sense, written: &str) -> bool {
    let form = Form::new(written);
    let is_alike = |difference: forms::Difference| {
        let [own, theirs] = [difference.own, difference.theirs].map(forms::fold);
        // Another ending on the last word names a neighbour: `Autoscaling` beside `Autoscaler`.
        let is_close = strsim::osa_distance(&own, &theirs) <= 2
            || difference.is_ending && !difference.is_last && own.len().abs_diff(theirs.len()) <= 3;
        let is_correction = dictionary::is_ordinary(difference.own) && !dictionary::is_ordinary(difference.theirs);
        is_close && !is_correction && !difference.may_be_grammar()
    };
    let is_another_long_form =
        || index.acronyms.values().flat_map(|acronym| &acronym.senses).any(|other| other.form.key == form.key);
    form.only_difference(&sense.form).is_some_and(is_alike) && !form.agrees_with(&sense.form) && !is_another_long_form()
}

/// It is a term of its own, or part of a definition.
fn is_accounted_for(index: &Index, at: &Occurrence) -> bool {
    let (span, definitions) = (at.span(index), &index.definitions[at.page]);
    let near = definitions.partition_point(|each| each.short_span.start < span.start);
    let mut around = definitions[near.saturating_sub(1)..].iter().take(2);
    index.is_in_glossary(&at.written(index))
        || around.any(|each| each.long_span.start < span.end && span.start < each.long_span.end)
}
