//! `wrong-article`: `a NPU`, `an GPU`.

use super::Finding;
use crate::facts::Marks;
use crate::index::Index;
use crate::language::casing::Casing;
use crate::language::{Article, dictionary, kinds};

pub fn check(index: &Index) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (&word, uses) in &index.usage.capitals {
        let acronym = index.words.text(word);
        // A name in capitals that is no known acronym may be read as the words that it stands for.
        let is_spoken = kinds::looks_like_acronym(acronym)
            && (index.is_known(acronym) || acronym.len() <= 4 && index.words.casing(word) == Casing::Capitals);
        let Some(wants_an) = Article::before(acronym).filter(|_| is_spoken).map(|article| article == Article::An)
        else {
            continue;
        };
        if dictionary::is_ordinary(acronym) && !index.is_known(acronym) || kinds::is_roman_numeral(acronym) {
            continue;
        }
        for each in uses.iter().filter(|each| each.token() > 0) {
            let Some(facts) = index.document(each.page()).facts() else { continue };
            let (article, token) = (facts.tokens[each.token() - 1], facts.tokens[each.token()]);
            // A capital `A` inside a sentence is a label, as in `plan A`.
            let wanted = match (index.words.text(article.word), wants_an) {
                ("a", true) => "an",
                ("an", false) => "a",
                ("A", true) if article.has(Marks::STARTS_SENTENCE) => "An",
                ("An", false) => "A",
                _ => continue,
            };
            if token.has(Marks::AFTER_SPACE) && !article.has(Marks::AFTER_HYPHEN | Marks::AFTER_SLASH) {
                let (tokens, written) = (each.token() - 1..each.token() + 1, index.words.text(token.word));
                let message = format!("`{} {written}` should be `{wanted} {written}`", index.words.text(article.word));
                let finding = Finding::new(each.page(), facts.span(tokens.clone(), index.words), acronym, message);
                let finding = finding.help(format!(
                    "write `{wanted}`: {acronym} is spoken with a {} first",
                    if wants_an { "vowel" } else { "consonant" }
                ));
                findings.push(finding.fix(Some(format!("{wanted} {written}")), false, facts.marks(tokens)));
            }
        }
    }
    findings
}
