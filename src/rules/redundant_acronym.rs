//! `redundant-acronym`: `NPU unit`.

use super::{Finding, Proposals};
use crate::facts::Marks;
use crate::index::Index;
use crate::language::forms;

pub fn check(index: &Index) -> Proposals {
    let mut findings = Proposals::default();
    for (short, acronym) in &index.acronyms {
        let sense = &acronym.senses[0];
        let gives_last_letter =
            |word: &&str| word.bytes().next() == short.bytes().last().map(|letter| letter.to_ascii_lowercase());
        let Some(last) = sense.form.main_words().last().filter(gives_last_letter) else { continue };
        for each in index.usage.by_page(index.words.get(short)).flatten() {
            let Some(facts) = index.document(each.page()).facts() else { continue };
            let next = facts.tokens.get(each.token() + 1).filter(|next| next.has(Marks::AFTER_SPACE));
            if next.is_some_and(|next| forms::fold(index.words.text(next.word)) == last) {
                let tokens = each.token()..each.token() + 2;
                let message = format!(
                    "`{}` repeats the last word of `{}`",
                    facts.written(tokens.clone(), index.words),
                    sense.label
                );
                findings.push(
                    Finding::new(each.page(), facts.span(tokens, index.words), short, message)
                        .help(format!("write just {short}")),
                );
            }
        }
    }
    findings
}
