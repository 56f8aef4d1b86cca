//! `glosslint why`: every use of one word, and what each rule made of it.

use foldhash::{HashMap, HashSet};

use super::Project;
use crate::base::{Doubts, Effect, Problem, RuleId, Span};
use crate::evidence::acronyms::{self, Exempt, Signal};
use crate::evidence::{Evidence, spellings};
use crate::findings::{Selection, Severities};
use crate::index::matcher::Matcher;
use crate::index::{DocumentId, Index};
use crate::language::inflection;
use crate::output::why::{Outcome, Ruling, Why, WordUse};
use crate::{doubts, rules};

impl Project {
    /// Baselines play no part.
    pub fn why(&self, word: &str) -> (Why, Vec<Problem>) {
        let (index, selection) = (self.index(), Selection::default());
        let is_reported = |page| self.scope.reports_on(&index.document(page).path);
        let uses: Vec<_> = uses(&index, word).into_iter().filter(|(page, _)| is_reported(*page)).collect();
        let key = spellings::key(word);
        let mut definitions = Vec::new();
        for entry in index.entries.iter().filter(|entry| entry.term.spellings().any(|each| spellings::key(each) == key))
        {
            let long = entry.term.long_text().map(|long| format!(" = {long}")).unwrap_or_default();
            definitions.push((
                entry.document,
                entry.term.span.clone(),
                format!("the glossary has {}{long}", entry.term.name),
            ));
        }
        // A glossary's row is also a definition on its page.
        let listed: HashSet<_> = definitions.iter().map(|(page, span, _)| (*page, span.start)).collect();
        for (page, own) in index.definitions.iter().enumerate() {
            let own = own
                .iter()
                .filter(|each| spellings::key(&each.short) == key && !listed.contains(&(page, each.short_span.start)));
            definitions
                .extend(own.map(|each| (page, each.short_span.clone(), format!("{} = {}", each.short, each.long))));
        }
        let (shown, mut problems) = self.findings(&selection, |_| true);
        let shown: HashMap<_, _> =
            shown.iter().map(|each| ((&each.rule, each.document, each.place.span.start), each.severity)).collect();
        let mut rulings: Vec<Vec<Ruling>> = uses.iter().map(|_| Vec::new()).collect();
        let evidence = Evidence::new(&index);
        for rule in (Severities { config: &self.config, selection: &selection }).rules_to_run(&index) {
            // If they are too many, `problems` says so.
            let proposed = rules::check(&evidence, &rule).unwrap_or_default();
            for judged in doubts::test(&index, proposed, &|page| self.text(page).ok()) {
                let finding = &judged.finding;
                let outcome = match shown.get(&(&rule, finding.document, finding.span.start)) {
                    Some(&severity) => Outcome::Reported(severity),
                    None if judged.effect() == Some(Effect::Drop) => Outcome::Dropped,
                    None => Outcome::NotShown,
                };
                let repeats = finding.repeats.iter().map(|(page, span)| (*page, span, Outcome::NotShown));
                for (page, span, outcome) in repeats.chain([(finding.document, &finding.span, outcome)]) {
                    let first = uses.partition_point(|(own, at)| (*own, at.end) <= (page, span.start));
                    let within =
                        uses[first..].iter().take_while(|(own, at)| *own == page && at.start < span.end).count();
                    rulings[first..first + within]
                        .iter_mut()
                        .for_each(|own| own.push(ruling(&rule, outcome, &finding.message, judged.doubts)));
                }
            }
        }
        let spans = uses.iter().cloned().chain(definitions.iter().map(|(page, span, _)| (*page, span.clone())));
        let (places, unplaced) = self.places(spans);
        problems.extend(unplaced);
        let place = |page, span: &Span| places.get(page, span).cloned();
        let why = Why {
            definitions: definitions
                .into_iter()
                .filter_map(|(page, span, text)| Some((place(page, &span)?, text)))
                .collect(),
            remarks: remarks(&evidence, word, uses.first()),
            uses: uses
                .iter()
                .zip(rulings)
                .filter_map(|((page, span), rulings)| Some(WordUse { place: place(*page, span)?, rulings }))
                .collect(),
        };
        (why, problems)
    }
}

fn ruling(rule: &RuleId, outcome: Outcome, message: &str, doubts: Doubts) -> Ruling {
    Ruling { rule: rule.clone(), outcome, message: message.to_owned(), doubts }
}

/// In any case and number, and with its words joined or hyphenated.
fn uses(index: &Index, word: &str) -> Vec<(DocumentId, Span)> {
    let (mut matcher, singular) = (Matcher::new(index.words), spellings::singular(word.trim()));
    for gap in [" ", "-", ""] {
        matcher.add(&singular.replace([' ', '-'], gap), ());
    }
    matcher.add(word.trim(), ());
    let on_page = |(page, facts)| {
        matcher.longest(facts).into_iter().map(move |found| (page, index.facts(page).span(found.tokens(), index.words)))
    };
    index.pages().flat_map(on_page).collect()
}

/// What holds for the word wherever it stands.
fn remarks(index: &Evidence, word: &str, first: Option<&(DocumentId, Span)>) -> Vec<String> {
    let name = first.and_then(|(page, span)| index.names().at(*page, index.facts(*page).tokens_in(span).start));
    let mut remarks: Vec<String> =
        name.iter().map(|name| format!("name-spelling: the well-known name is `{}`", name.text)).collect();
    let mut capitals: Vec<_> = index
        .usage
        .capitals
        .keys()
        .filter(|&&each| index.words.text(each).eq_ignore_ascii_case(inflection::acronym(word)))
        .collect();
    capitals.sort_by_key(|&&each| index.words.text(each));
    let weighed = |signals: &[Signal]| {
        let weights = signals.iter().map(|signal| format!("{} {:+}", <&str>::from(signal), signal.weight()));
        weights.collect::<Vec<_>>().join(", ")
    };
    for &each in capitals {
        let verdict = match acronyms::assess(index, each) {
            Ok(undefined) => format!("is taken for an acronym that nothing explains ({})", weighed(&undefined.signals)),
            Err(Exempt::LowScore(signals)) => format!("is not taken for an acronym ({})", weighed(&signals)),
            Err(Exempt::Defined) => "is defined, or part of a term that is".to_owned(),
            Err(Exempt::KnownToAll) => "needs no definition: everyone knows it, or the config allows it".to_owned(),
            Err(Exempt::Name) => "is a name, which nobody spells out".to_owned(),
            Err(Exempt::NotAnAcronym) => "does not have the shape of an acronym".to_owned(),
            Err(Exempt::NotInProse) => "stands only in quotations, commands and longer names".to_owned(),
            Err(Exempt::ExplainedNearby) => "is explained by the words beside it".to_owned(),
        };
        remarks.push(format!("undefined-acronym: {} {verdict}", index.words.text(each)));
    }
    remarks
}
