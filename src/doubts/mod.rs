//! The one pass that judges what the rules propose. Each finding is tested against every row of `data/doubts.toml`,
//! and the strongest effect wins. Nothing else decides how sure a finding is, or whether its fix is safe.

mod code;
mod long_forms;
mod place;
mod subject;
mod words;

use std::sync::Arc;

use foldhash::HashMap;

pub use code::may_be_a_value;
use subject::{Cache, Subject};

use crate::base::{Authority, Doubt, Doubts, Effect, FaultKind};
use crate::evidence::acronyms;
use crate::index::{DocumentId, Index};
use crate::knowledge::census::{self, Spread};
use crate::language::count;
use crate::rules::{Finding, MOST_RELATED};

/// A page's source, if it can still be read.
pub type Read<'r> = &'r (dyn Fn(DocumentId) -> Option<Arc<String>> + Sync);

#[derive(Debug, Clone)]
pub struct Judged {
    pub finding: Finding,
    pub doubts: Doubts,
}

impl Judged {
    pub fn effect(&self) -> Option<Effect> {
        self.doubts.effect(self.finding.claim.authority.waivers())
    }

    pub fn is_possible(&self) -> bool {
        match self.effect() {
            // That the docs and their glossary are at odds is a fact, whichever is right.
            Some(Effect::Once) => self.finding.claim.authority != Authority::FoundGlossary,
            effect => effect >= Some(Effect::Possible),
        }
    }
}

/// Each of one rule's findings with its doubts, the dropped ones too.
pub fn test(index: &Index, mut findings: Vec<Finding>, read: Read) -> Vec<Judged> {
    findings.sort_by_key(|finding| (finding.document, finding.span.start));
    let cache = Cache::new(read);
    let judged = |finding: Finding| {
        let (subject, claim) = (Subject::new(index, &finding, &cache), &finding.claim);
        let mut doubts = Doubts::default();
        for (doubt, row) in Doubt::all().map(|doubt| (doubt, doubt.row())) {
            let is_in_scope = (row.only.is_empty() || row.only.contains(&claim.kind))
                && row.except != Some(claim.authority)
                && (row.effect != Effect::UnsafeFix || finding.fix.is_some());
            if is_in_scope && holds(doubt, &subject) {
                doubts.insert(doubt);
                if doubt.effect(claim.authority.waivers()) == Effect::Drop {
                    break;
                }
            }
        }
        Judged { finding, doubts }
    };
    findings.into_iter().map(judged).collect()
}

fn holds(doubt: Doubt, subject: &Subject) -> bool {
    let Subject { index, finding, claim, .. } = *subject;
    let at_word = |test: fn(&subject::Word) -> bool| subject.word.as_ref().is_some_and(test);
    match doubt {
        Doubt::Code => at_word(code::is_code),
        Doubt::Program => at_word(code::is_program),
        Doubt::LongerName => at_word(words::is_in_longer_name),
        Doubt::OrdinaryWord => at_word(words::is_ordinary_word),
        Doubt::AnotherWord => at_word(words::is_another_word),
        Doubt::OtherLanguage => at_word(place::is_in_other_language),
        Doubt::DocsDisagree => claim.votes.mostly_disagree(),
        Doubt::Changelog => index.is_changelog(finding.document),
        Doubt::GeneratedPage => index.document(finding.document).facts().is_some_and(|facts| facts.is_generated),
        Doubt::Quoted => at_word(place::is_quoted),
        Doubt::UiLabel => at_word(|word| word.context.is_on_screen()),
        Doubt::LooksLikeCode => at_word(code::looks_like_code),
        Doubt::WeakMajority => claim.authority == Authority::Majority && at_word(words::has_weak_majority),
        Doubt::AnotherName => at_word(words::may_be_another_name),
        Doubt::AnotherSense => long_forms::may_be_another_sense(subject),
        Doubt::WordEnding => long_forms::differ_in_ending(subject),
        Doubt::WidelyKnown => census::spread(&finding.term) > Spread::Few,
        Doubt::MayBeAName => acronyms::leave_doubt(&claim.signals),
        Doubt::Rewording => subject.is_reworded(),
        Doubt::MayBeTyped => at_word(code::may_be_typed),
        Doubt::OutsideASentence => at_word(place::is_outside_a_sentence),
        Doubt::MayBeAWord => at_word(words::may_be_a_word),
        Doubt::MayBeMeant => at_word(place::is_contrasted) || at_word(words::outnumbers_glossary),
    }
}

/// What the doubts leave of findings that are in order of place.
pub fn apply(judged: Vec<Judged>) -> Vec<Judged> {
    let (mut kept, mut firsts) = (Vec::<Judged>::new(), HashMap::<_, usize>::default());
    for mut each in judged.into_iter().filter(|each| each.effect() != Some(Effect::Drop)) {
        let is_once = each.effect() == Some(Effect::Once);
        let is_blocked = each.doubts.iter().any(|doubt| doubt.row().blocks_fix);
        if is_once || is_blocked {
            each.finding.fix = None;
        }
        // A note that no fix can act on is made once a page.
        if is_once || is_blocked && each.is_possible() && each.finding.claim.kind != FaultKind::LongForm {
            let key = match is_once {
                true => (None, each.finding.term.clone()),
                false => (Some(each.finding.document), each.finding.message.clone()),
            };
            if let Some(&first) = firsts.get(&key) {
                kept[first].finding.repeats.push((each.finding.document, each.finding.span));
                continue;
            }
            firsts.insert(key, kept.len());
        }
        kept.push(each);
    }
    kept.iter_mut().filter(|each| each.effect() == Some(Effect::Once)).for_each(|each| say_once(&mut each.finding));
    kept
}

/// Turns the first of many findings into one on the glossary's entry, if there is one, and else on the docs' own way.
fn say_once(finding: &mut Finding) {
    let (written, wanted, places) =
        (&finding.claim.written, &finding.claim.wanted, count(finding.repeats.len() + 1, "place"));
    finding.is_once = true;
    if finding.claim.authority != Authority::FoundGlossary || finding.related.is_empty() {
        finding.message = format!("these docs write `{wanted}` as `{written}`, in {places}");
        finding.help = format!("to have them fixed, add `{}` to the glossary", finding.term);
        return;
    }
    finding.message = format!("the glossary has `{wanted}`, but the docs mostly have `{written}`, in {places}");
    finding.help = "correct the entry, or name this glossary in glosslint.toml to have the pages fixed".to_owned();
    let (document, span, _) = finding.related.swap_remove(0);
    finding
        .repeats
        .insert(0, (std::mem::replace(&mut finding.document, document), std::mem::replace(&mut finding.span, span)));
    let shown = finding.repeats.iter().take(MOST_RELATED / 2);
    finding.related = shown.map(|(page, span)| (*page, span.clone(), "used here".to_owned())).collect();
    finding.more_related = finding.repeats.len() - finding.related.len();
}
