//! Each acronym's long forms, gathered from glossaries and pages and grouped by wording.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::{Corpus, DocumentId, ListedTerm};
use crate::base::Span;
use crate::facts::definitions::Certainty;
use crate::facts::{Definition, Marks};
use crate::glossary::{LongForm, Rank};
use crate::language::casing::{self, Casing};
use crate::language::forms::Form;
use crate::language::{dictionary, inflection};

/// A new wording is compared with this many of the commonest, which keeps thousands of wordings linear.
pub const MOST_COMPARED: usize = 24;

pub struct Acronym<'a> {
    pub short: &'a str,
    /// The best backed first.
    pub senses: Vec<Sense<'a>>,
}

/// One meaning: a wording of a long form, with its variants and the wordings that a glossary accepts beside it.
pub struct Sense<'a> {
    /// The spelling that the highest glossary has, or else the commonest.
    pub label: &'a str,
    pub form: Form,
    /// The other wordings that its entries accept, each where the entry has it. Their uses are among `sites`.
    pub also: Vec<(Form, Site<'a>)>,
    pub sites: Vec<Site<'a>>,
}

/// A place where a long form stands.
#[derive(Clone)]
pub struct Site<'a> {
    pub document: DocumentId,
    pub span: Span,
    pub long: &'a str,
    pub marks: Marks,
    pub certainty: Certainty,
    pub source: Source<'a>,
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Glossary(ListedTerm<'a>),
    Page(&'a Definition),
}

impl<'a> Site<'a> {
    fn of_entry(entry: ListedTerm<'a>, long: &'a LongForm) -> Self {
        let (document, source) = (entry.document, Source::Glossary(entry));
        Self {
            document,
            span: long.span.clone(),
            long: &long.text,
            marks: Marks::of_style(long.style),
            certainty: Certainty::Sure,
            source,
        }
    }

    /// The other wordings that its entry accepts.
    fn also(&self) -> impl Iterator<Item = Self> + use<'a> {
        self.entry()
            .into_iter()
            .flat_map(|entry| entry.term.long_also.iter().map(move |long| Self::of_entry(entry, long)))
    }

    pub fn entry(&self) -> Option<ListedTerm<'a>> {
        if let Source::Glossary(entry) = self.source { Some(entry) } else { None }
    }

    /// `long` in the case and number of this site's text, if it can take that text's place.
    pub fn reworded(&self, corpus: &Corpus, long: &str) -> Option<String> {
        // In `Tide/Temperature Controller` the long form is only part of the phrase.
        let first =
            corpus.documents[self.document].facts().and_then(|facts| facts.tokens[facts.tokens_in(&self.span)].first());
        if first.is_some_and(|first| first.has(Marks::AFTER_SLASH)) {
            return None;
        }
        let is_plural = matches!(self.source, Source::Page(definition) if definition.short != definition.acronym());
        Some(reworded(self.long, long, is_plural))
    }

    /// The long form as it stands inside a sentence. Outside the native glossary, a first capital is only the cell's.
    pub fn in_sentence(&self) -> String {
        let (first, rest) = self.long.split_once(' ').unwrap_or((self.long, ""));
        let is_sentence_case =
            Casing::of(first) == Casing::Capitalised && dictionary::is_ordinary(first) && !casing::is_title_case(rest);
        if is_sentence_case && self.rank() != Some(Rank::Native) {
            format!("{} {rest}", first.to_lowercase())
        } else {
            self.long.to_owned()
        }
    }

    pub fn rank(&self) -> Option<Rank> {
        self.entry().map(|entry| entry.glossary.rank)
    }

    pub fn is_sure(&self) -> bool {
        self.certainty == Certainty::Sure
    }
}

/// `long` in the case and number of `written`. The acronym beside it may show that it `is_plural`.
pub fn reworded(written: &str, long: &str, is_plural: bool) -> String {
    let long = casing::carried_over(written, &written.to_lowercase(), long, false);
    let plural = inflection::plural(&long);
    let last = |text: &str| text.rsplit(' ').next().unwrap_or_default().to_lowercase();
    if is_plural || last(&plural) == last(written) && last(&long) != last(written) { plural } else { long }
}

impl<'a> Sense<'a> {
    /// Its label, and the other wordings that are accepted.
    pub fn wordings(&self) -> impl Iterator<Item = &'a str> {
        std::iter::once(self.label).chain(self.also.iter().map(|(_, site)| site.long))
    }

    fn takes_in(&self, form: &Form) -> bool {
        self.form.agrees_with(form) || self.also.iter().take(MOST_COMPARED).any(|(also, _)| also.agrees_with(form))
    }

    pub fn is_sure(&self) -> bool {
        self.sites.iter().any(Site::is_sure)
    }

    pub fn rank(&self) -> Option<Rank> {
        self.sites.iter().filter_map(Site::rank).max()
    }
}

impl<'a> Acronym<'a> {
    pub fn sure_senses(&self) -> impl Iterator<Item = &Sense<'a>> + Clone {
        self.senses.iter().filter(|sense| sense.is_sure())
    }
}

/// The acronyms, and each page's definitions without the doubtful ones that nothing else bears out.
pub fn collect<'a>(
    corpus: &'a Corpus,
    entries: &[ListedTerm<'a>],
) -> (BTreeMap<&'a str, Acronym<'a>>, Vec<Vec<&'a Definition>>) {
    let mut sites = HashMap::<&str, Vec<Site>>::default();
    let mut in_glossary = foldhash::HashSet::default();
    for &entry in entries {
        let Some(long) = &entry.term.long else { continue };
        in_glossary.extend([(entry.document, long.span.start), (entry.document, long.span.end)]);
        sites.entry(inflection::acronym(&entry.term.name)).or_default().push(Site::of_entry(entry, long));
    }
    let mut definitions = vec![Vec::new(); corpus.documents.len()];
    for (document, facts) in corpus.pages() {
        for definition in &facts.definitions {
            let (span, marks) = (definition.long_span.clone(), definition.marks);
            // A glossary's own row is also a definition on its page; it counts once.
            let is_entry = in_glossary.contains(&(document, span.start)) || in_glossary.contains(&(document, span.end));
            match sites.get(definition.acronym()) {
                Some(known) if is_entry && known[0].entry().is_some() => definitions[document].push(definition),
                _ => {
                    let site = Site {
                        document,
                        span,
                        long: &definition.long,
                        marks,
                        certainty: definition.certainty,
                        source: Source::Page(definition),
                    };
                    sites.entry(definition.acronym()).or_default().push(site);
                }
            }
        }
    }
    // `Zone Routing Tree (zrt)` speaks of the ZRT.
    let lower_case: Vec<&str> = sites.keys().copied().filter(|short| Casing::of(short) == Casing::Lower).collect();
    for short in lower_case {
        let capitals = short.to_uppercase();
        if sites.contains_key(&*capitals) && sites[short].iter().all(|site| site.entry().is_none()) {
            let own = sites.remove(short).unwrap_or_default();
            sites.get_mut(&*capitals).into_iter().for_each(|sites| sites.extend_from_slice(&own));
        }
    }
    let grouped = sites.iter().map(|(short, sites)| (*short, Acronym { short, senses: group(sites) }));
    let acronyms: BTreeMap<_, _> = grouped.filter(|(_, acronym)| !acronym.senses.is_empty()).collect();
    for site in acronyms.values().flat_map(|acronym| &acronym.senses).flat_map(|sense| &sense.sites) {
        if let Source::Page(definition) = site.source {
            definitions[site.document].push(definition);
        }
    }
    definitions.iter_mut().for_each(|page| page.sort_by_key(|definition| definition.short_span.start));
    (acronyms, definitions)
}

fn group<'a>(sites: &[Site<'a>]) -> Vec<Sense<'a>> {
    let mut spellings = BTreeMap::<&str, Vec<Site>>::new();
    sites.iter().for_each(|site| spellings.entry(site.long).or_default().push(site.clone()));
    let mut spellings: Vec<Vec<Site>> = spellings.into_values().collect();
    let backing = |sites: &[Site]| {
        (sites.iter().filter_map(Site::rank).max(), sites.iter().map(|site| site.certainty).max(), sites.len())
    };
    // An entry that accepts other wordings goes before those of its rank that have them.
    spellings.sort_by_cached_key(|sites| {
        let ((rank, certainty, count), accepts_others) =
            (backing(sites), sites.iter().flat_map(Site::also).next().is_some());
        let is_plural = sites[0].long.rsplit(' ').next().is_some_and(|last| inflection::singular(last) != last);
        (std::cmp::Reverse((rank, accepts_others, certainty, count)), is_plural, sites[0].document, sites[0].span.start)
    });

    let (mut senses, mut by_key) = (Vec::<Sense>::new(), HashMap::<String, usize>::default());
    for mut sites in spellings {
        let form = Form::new(sites[0].long);
        // One word off a sure long form, a phrase is meant as that, even if it no longer spells the acronym.
        let is_one_word_off = |sense: &Sense| {
            (form.main_words().count() > 2 || casing::is_title_case(sites[0].long))
                && form.likeness(&sense.form) > 0
                && form.only_difference(&sense.form).is_some()
                && !sense.takes_in(&form)
                && sense.is_sure()
        };
        if senses.iter().take(MOST_COMPARED).any(is_one_word_off) {
            let is_writers = |site: &&mut Site| !site.marks.contains(Marks::CITED);
            sites.iter_mut().filter(is_writers).for_each(|site| site.certainty = Certainty::Sure);
        }
        let similar = || senses.iter().take(MOST_COMPARED).position(|sense| sense.takes_in(&form));
        let index = match by_key.get(&form.key).copied().or_else(similar) {
            Some(index) => index,
            None if backing(&sites).1 == Some(Certainty::Doubtful) => continue,
            None => {
                by_key.insert(form.key.clone(), senses.len());
                senses.push(Sense { label: sites[0].long, form, also: Vec::new(), sites: Vec::new() });
                senses.len() - 1
            }
        };
        for also in sites.iter().flat_map(Site::also) {
            let form = Form::new(also.long);
            by_key.entry(form.key.clone()).or_insert(index);
            senses[index].also.push((form, also));
        }
        senses[index].sites.extend(sites);
    }
    senses.iter_mut().for_each(|sense| sense.sites.sort_by_key(|site| (site.document, site.span.start)));
    senses.sort_by_cached_key(|sense| std::cmp::Reverse(backing(&sense.sites)));
    senses
}
