//! `forbidden-term`: a spelling that the glossary says to avoid.

use foldhash::HashMap;

use super::{Finding, Proposals};
use crate::base::Span;
use crate::facts::{Facts, Marks};
use crate::glossary::{Case, Rank};
use crate::index::matcher::Matcher;
use crate::index::mentions::Spelling;
use crate::index::{DocumentId, Index, ListedTerm};
use crate::language::casing::{self, Casing};
use crate::language::{dictionary, forms, inflection, words};

/// A glossary's spelling, and whether the page has its plural.
type Use<'a> = (Spelling<'a>, bool);
/// The plurals that entries state, by name. The term that replaces a word may be in another glossary than the word.
type Plurals<'a> = HashMap<&'a str, &'a str>;

pub fn check(index: &Index) -> Proposals {
    if index.entries.iter().all(|entry| entry.term.avoided().next().is_none()) {
        return Proposals::default();
    }
    let (lookalikes, replacements) = (lookalikes(index), replacements(index));
    let plurals: Plurals =
        index.entries.iter().filter_map(|entry| Some((&*entry.term.name, entry.term.plural.as_deref()?))).collect();
    let mut findings = Proposals::default();
    for (page, facts) in index.pages() {
        let name = &index.document(page).name;
        // `box` is fine in `text box`, if that is what replaces it.
        let shields = replacements.longest(facts);
        let is_shielded = |tokens: &Span| {
            let shield = shields.get(shields.partition_point(|shield| shield.tokens().end < tokens.end));
            shield.is_some_and(|shield| shield.tokens().start <= tokens.start && shield.tokens().len() > tokens.len())
        };
        let mentions = index.mentions.on(page).iter().filter(|found| !is_shielded(&found.tokens()));
        findings.extend(mentions.filter_map(|found| {
            finding(index, &plurals, page, facts, found.tokens(), index.mentions.spellings(found, name))
        }));
        for found in lookalikes.longest(facts) {
            let uses = lookalikes
                .meanings(found.node)
                .iter()
                .map(|&((spelling, is_plural), is_added)| (spelling, is_plural || is_added));
            let found = finding(
                index,
                &plurals,
                page,
                facts,
                found.tokens(),
                uses.filter(|(spelling, _)| spelling.entry.term.paths.allows(name)),
            );
            findings.extend(found);
        }
    }
    findings.keep_one_a_place();
    findings
}

fn finding<'a>(
    index: &Index,
    plurals: &Plurals,
    page: DocumentId,
    facts: &Facts,
    tokens: Span,
    uses: impl Iterator<Item = Use<'a>> + Clone,
) -> Option<Finding> {
    uses.clone().find(|(spelling, _)| spelling.is_avoided)?;
    let (written, marks) = (facts.written(tokens.clone(), index.words), facts.marks(tokens.clone()));
    let span = facts.span(tokens.clone(), index.words);
    let accepted: Vec<Spelling> = uses.clone().map(|(spelling, _)| spelling).filter(|each| !each.is_avoided).collect();
    let is_meant = |found: &Use| found.0.is_avoided && is_as_listed(&written, marks, *found, &accepted);
    let avoided: Vec<Use> = uses.filter(is_meant).collect();
    let &(spelling, is_plural) = avoided.first()?;
    let is_part_of_name = marks.contains(Marks::SLUG) && facts.phrase(tokens, index.words).is_joined();
    if is_part_of_name || is_about_the_word(index, spelling.entry, page, span.start, marks) {
        return None;
    }
    let mut wanted: Vec<String> = Vec::new();
    for replacement in avoided.iter().flat_map(|(spelling, _)| spelling.entry.term.replacements()) {
        let replacement = without_headword_capital(index, replacement, spelling, &written);
        let replacement = match plurals.get(&*replacement) {
            Some(plural) if is_plural || is_other_plural(spelling.text, &replacement) => (*plural).to_owned(),
            _ if is_plural => inflection::plural(&replacement),
            _ => replacement,
        };
        let replacement =
            casing::carried_over(&written, spelling.text, &replacement, marks.contains(Marks::STARTS_SENTENCE));
        wanted.extend((!wanted.contains(&replacement)).then_some(replacement));
    }
    let entry = spelling.entry;
    let new = |message| Finding::new(page, span, &entry.term.name, message).by(entry.authority());
    if wanted.is_empty() {
        let finding = new(format!("`{written}` is on the list of rejected terms")).help("use another word");
        return Some(finding.related(entry.document, entry.term.span.clone(), "rejected here"));
    }
    let finding = new(format!("the glossary says to avoid `{written}`")).suggest(&wanted);
    let finding = match entry.term.is_rejected {
        true => finding.related(entry.document, entry.term.span.clone(), "deprecated here"),
        false => finding.entry(entry),
    };
    Some(finding.fix(wanted.pop().filter(|_| wanted.is_empty()), marks))
}

/// `indices` beside `index`: an entry that states its plural may list the other one as a spelling to avoid.
fn is_other_plural(avoided: &str, name: &str) -> bool {
    let is_regular = |ending| avoided.strip_suffix(ending) == Some(name);
    !avoided.eq_ignore_ascii_case(name) && forms::spelling(avoided) == name.to_lowercase()
        || ["s", "es"].into_iter().any(is_regular)
}

/// Whether `written` has the case and number that the avoided spelling means.
fn is_as_listed(written: &str, marks: Marks, (spelling, is_plural): Use, accepted: &[Spelling]) -> bool {
    let (term, written, listed) = (spelling.entry.term, as_it_shows(written), as_it_shows(spelling.text));
    // As in Vale's `reject.txt`, whose patterns spell out all that they mean.
    if term.is_rejected && term.case != Case::Auto {
        return !is_plural && (term.case == Case::Any || written == listed);
    }
    // One glossary may have a deprecated sense of a word beside a current one.
    let is_other_sense = |other: &Spelling| {
        term.is_rejected && other.entry.glossary.origin == spelling.entry.glossary.origin && other.text == spelling.text
    };
    let is_due_capital = |other: &Spelling| {
        marks.contains(Marks::STARTS_SENTENCE)
            && other.text != spelling.text
            && casing::capitalise(other.text) == written
    };
    // Where an accepted spelling differs only in case, or the avoided one is an acronym, case matters.
    let is_exact = !accepted.is_empty() || Casing::of(spelling.text) == Casing::Capitals;
    (!is_exact || written.starts_with(&listed))
        && !accepted.iter().any(|other| is_other_sense(other) || is_due_capital(other))
}

/// Whether the place is the glossary speaking of the word. A list of words to avoid does that throughout.
fn is_about_the_word(index: &Index, entry: ListedTerm, page: DocumentId, at: usize, marks: Marks) -> bool {
    let is_in_glossary = index.is_glossary_page(page)
        && index.document(page).glossary.as_ref().is_some_and(|own| own.origin == entry.glossary.origin);
    is_in_glossary && entry.term.is_rejected
        || entry.document == page
            && (marks.intersects(Marks::IN_CELL | Marks::IN_HEADWORD) || entry.term.guidance.contains(&at))
}

/// In `| Berth | Dock |` both capitals are the table's. So is one that every headword has, unless the docs have it too.
fn without_headword_capital(index: &Index, replacement: &str, spelling: Spelling, written: &str) -> String {
    let is_plain = |word: &str| !Casing::of(word).has_inner_capital() && dictionary::is_ordinary(word);
    let uses = |word: &str| index.words.get(word).map_or(0, |word| index.usage.count(word));
    let terms = &spelling.entry.glossary.terms;
    let is_every_headwords = terms.len() > 1
        && terms.iter().take(16).all(|term| term.name.starts_with(char::is_uppercase))
        && uses(replacement)
            <= uses(&replacement.to_lowercase()) + usize::from(index.document(spelling.entry.document).page.is_some());
    let is_the_tables = spelling.entry.glossary.rank == Rank::Other
        && (spelling.text.starts_with(char::is_uppercase) || is_every_headwords)
        && written.starts_with(char::is_lowercase)
        && replacement.split([' ', '-']).all(is_plain);
    if is_the_tables { replacement.to_lowercase() } else { replacement.to_owned() }
}

fn as_it_shows(text: &str) -> String {
    text.replace('\u{AD}', "").replace('’', "'")
}

/// The avoided spellings as the pages have them with a soft hyphen, or with the other apostrophe.
fn lookalikes<'a>(index: &Index<'a>) -> Matcher<'a, Use<'a>> {
    let mut twins = HashMap::<String, Vec<String>>::default();
    for word in index.words.ids().map(|id| index.words.text(id)).filter(|word| word.contains(['\u{AD}', '’', '\''])) {
        twins.entry(as_it_shows(word).to_lowercase()).or_default().push(word.to_lowercase());
    }
    let mut matcher = Matcher::new(index.words);
    for &entry in index.entries.iter().take_while(|_| !twins.is_empty()) {
        for text in entry.term.avoided() {
            for (form, is_plural) in [(text.to_lowercase(), false), (inflection::plural(text).to_lowercase(), true)] {
                let spelling = Spelling { entry, text, is_avoided: true };
                with_twins(&form, &twins).iter().skip(1).for_each(|each| matcher.add(each, (spelling, is_plural)));
            }
        }
    }
    matcher
}

/// `phrase`, and then each way to write it with twins of its words.
fn with_twins(phrase: &str, twins: &HashMap<String, Vec<String>>) -> Vec<String> {
    let mut all = vec![phrase.to_owned()];
    // From the end, so that the ranges of the words before stay true.
    for range in words::ranges(phrase).into_iter().rev() {
        let word = &phrase[range.clone()];
        let others = twins.get(&as_it_shows(word)).into_iter().flatten().filter(|twin| *twin != word);
        let with = |twin: &String| {
            all.iter()
                .take(16)
                .map(|each| [&each[..range.start], twin, &each[range.end..]].concat())
                .collect::<Vec<_>>()
        };
        let more: Vec<String> = others.flat_map(with).collect();
        all.extend(more);
    }
    all
}

fn replacements<'a>(index: &Index<'a>) -> Matcher<'a, ()> {
    let mut matcher = Matcher::new(index.words);
    index.entries.iter().flat_map(|entry| &entry.term.instead).for_each(|each| matcher.add(each, ()));
    matcher
}
