//! `wrong-article`: `a NPU`, `an GPU`.

use foldhash::HashMap;

use super::{Claim, Finding, Proposals};
use crate::base::{Authority, FaultKind};
use crate::evidence::Votes;
use crate::facts::{Marks, WordId};
use crate::index::usage::Use;
use crate::index::{Index, Occurrence};
use crate::knowledge::acronyms;
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{Article, kinds};

pub fn check(index: &Index) -> Proposals {
    let declared: HashMap<&str, Article> =
        index.entries.iter().filter_map(|entry| Some((entry.term.name.as_str(), entry.term.article?))).collect();
    let mut findings = Proposals::default();
    let is_name = |&id: &WordId| match index.words.casing(id) {
        Casing::Lower => kinds::is_letter_and_number(index.words.text(id)),
        casing => casing == Casing::Capitalised && !index.lists(id).intersects(Lists::EVERYDAY | Lists::COMPUTING),
    };
    let names = index.words.ids().filter(is_name).map(|word| (word, index.usage.of(word)));
    for (word, uses) in index.usage.capitals.iter().map(|(word, uses)| (*word, uses.as_slice())).chain(names) {
        let acronym = index.words.text(word);
        let articles: Vec<(Use, Article)> =
            uses.iter().filter_map(|&each| Some((each, article_before(index, each)?))).collect();
        let declared = declared.get(acronym).copied();
        let Some(wanted) = declared.or_else(|| articles.first().and_then(|_| spoken_article(index, word))) else {
            continue;
        };
        let (right, wrong): (Vec<_>, Vec<_>) = articles.iter().partition(|(_, article)| *article == wanted);
        // `a HTTP` is wrong however often it is written; a project may read its own acronym, or `ROI`, as a word.
        let is_own = !acronyms::is_listed(acronym) && !index.is_common(acronym);
        let page = |(each, _): &(Use, Article)| each.page();
        let votes = match is_own || Article::before(acronym).is_none() {
            true => Votes::agreeing(index, right.iter().map(page)).against(index, wrong.iter().map(page)),
            false => Votes::default(),
        };
        let authority = if declared.is_some() { Authority::Team } else { Authority::Knowledge };
        findings.extend(wrong.iter().map(|(each, _)| finding(index, *each, acronym, wanted, authority, votes)));
    }
    findings
}

fn spoken_article(index: &Index, word: WordId) -> Option<Article> {
    let acronym = index.words.text(word);
    let is_spoken = is_plainly_spoken(index, word)
        || acronyms::is_listed(acronym) && !dictionary::is_ordinary(acronym)
        || kinds::is_letter_and_number(acronym);
    match is_spoken {
        true => acronyms::article(acronym).filter(|_| !kinds::is_roman_numeral(acronym)),
        false => Article::before_name(acronym),
    }
}

/// A name in capitals that is no known acronym may be read as the words that it stands for.
fn is_plainly_spoken(index: &Index, word: WordId) -> bool {
    let acronym = index.words.text(word);
    let is_brief =
        acronym.len() <= 4 && index.words.casing(word) == Casing::Capitals && !dictionary::is_ordinary(acronym);
    kinds::looks_like_acronym(acronym) && (index.is_known(acronym) || is_brief)
}

fn article_before(index: &Index, each: Use) -> Option<Article> {
    let before = index.phrase(each).before().filter(|before| !before.has(Marks::AFTER_HYPHEN | Marks::AFTER_SLASH))?;
    let text = index.words.text(before.word);
    // A capital `A` inside a sentence is a label, as in `plan A`.
    Article::of(text).filter(|_| text != "AN" && (text != "A" || before.has(Marks::STARTS_SENTENCE)))
}

fn finding(index: &Index, each: Use, acronym: &str, wanted: Article, authority: Authority, votes: Votes) -> Finding {
    let both = Occurrence { page: each.page(), tokens: each.token() - 1..each.token() + 1 };
    let [article, word] = [0, 1].map(|nth| index.words.text(both.words(index)[nth].word));
    let (sound, wanted) =
        (if wanted == Article::An { "vowel" } else { "consonant" }, casing::like(article, wanted.text()));
    let claim = Claim::new(FaultKind::Article, authority, format!("{article} {word}"), format!("{wanted} {word}"));
    Finding::respelling(index, &both, acronym, claim.votes(votes))
        .help(format!("write `{wanted}`: {acronym} is spoken with a {sound} first"))
}
