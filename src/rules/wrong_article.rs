//! `wrong-article`: `a NPU`, `an GPU`.

use foldhash::HashMap;

use super::Finding;
use super::finding::{IN_CHANGELOG, IN_QUOTATION};
use crate::facts::{Marks, WordId};
use crate::index::Index;
use crate::index::usage::Use;
use crate::knowledge::acronyms;
use crate::language::casing::{self, Casing};
use crate::language::{Article, dictionary, kinds};

/// With this many uses of one article, and four times those of the other, the project has a pronunciation of its own.
const STEADY: usize = 5;

pub fn check(index: &Index) -> Vec<Finding> {
    let declared: HashMap<&str, Article> =
        index.entries.iter().filter_map(|entry| Some((entry.term.name.as_str(), entry.term.article?))).collect();
    let mut findings = Vec::new();
    let mut names = HashMap::<WordId, Vec<Use>>::default();
    let is_name = |&id: &WordId| match index.words.casing(id) {
        Casing::Lower => kinds::is_letter_and_number(index.words.text(id)),
        casing => casing == Casing::Capitalised,
    };
    let uses = index.usage.of_unusual(index.words.ids().filter(is_name));
    for (word, each) in uses.filter(|&(_, each)| article_before(index, each).is_some()) {
        names.entry(word).or_default().push(each);
    }
    for (&word, uses) in index.usage.capitals.iter().chain(&names) {
        let acronym = index.words.text(word);
        let articles: Vec<(Use, Article)> =
            uses.iter().filter_map(|&each| Some((each, article_before(index, each)?))).collect();
        let declared = declared.get(acronym).copied();
        let Some(wanted) = declared.or_else(|| articles.first().and_then(|_| spoken_article(index, word))) else {
            continue;
        };
        // Other languages have both words as prepositions.
        let is_wrong =
            |&&(each, article): &&(Use, Article)| article != wanted && !index.phrase(each).is_in_other_language();
        let wrong: Vec<Use> = articles.iter().filter(is_wrong).map(|(each, _)| *each).collect();
        // `a HTTP` is wrong however often it is written; a project may read its own acronym, or `ROI`, as a word.
        let is_own = !acronyms::is_listed(acronym) && !index.is_common(acronym);
        let may_be_word = declared.is_none() && (is_own || Article::before(acronym).is_none());
        let is_steady = may_be_word && wrong.len() >= STEADY && wrong.len() >= 4 * (articles.len() - wrong.len());
        let doubt = is_steady
            .then_some("the docs mostly have this article; if it is right, give the glossary's entry an `article`");
        findings.extend(wrong.into_iter().filter_map(|each| {
            Some(Finding { is_by_usage: declared.is_none(), ..finding(index, each, acronym, wanted)? }.doubted(doubt))
        }));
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

fn finding(index: &Index, each: Use, acronym: &str, wanted: Article) -> Option<Finding> {
    let (facts, tokens) = (index.document(each.page()).facts()?, each.token() - 1..each.token() + 1);
    let [article, written] = [tokens.start, each.token()].map(|at| index.words.text(facts.tokens[at].word));
    let (sound, wanted) =
        (if wanted == Article::An { "vowel" } else { "consonant" }, casing::like(article, wanted.text()));
    let message = format!("`{article} {written}` should be `{wanted} {written}`");
    let (finding, marks) =
        (Finding::new(each.page(), facts.span(tokens.clone(), index.words), acronym, message), facts.marks(tokens));
    let finding = finding.help(format!("write `{wanted}`: {acronym} is spoken with a {sound} first"));
    Some(
        finding
            .fix(Some(format!("{wanted} {written}")), false, marks)
            .doubted(marks.intersects(Marks::CITED).then_some(IN_QUOTATION))
            .doubted(index.is_changelog(each.page()).then_some(IN_CHANGELOG)),
    )
}
