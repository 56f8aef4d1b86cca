//! Vale's `accept.txt` and `reject.txt`: one regular expression a line.

use regex_syntax::hir::literal::Extractor;

use super::{Case, Contents, Term};
use crate::base::Problem;
use crate::source::lines;

pub fn read(text: &str, is_rejected: bool) -> Contents {
    let mut contents = Contents::default();
    for line in lines::lines(text, 0..text.len()).filter(|line| !line.is_blank() && !line.text.starts_with('#')) {
        let pattern = line.text.replace("(?i)", "").replace("(?i:", "(?:");
        let case = if pattern.len() < line.text.len() { Case::Any } else { Case::Auto };
        let Some(mut spellings) = spellings(&pattern.replace('\u{A0}', " ")) else {
            contents
                .problems
                .push(Problem::at(line.at, "this pattern is not a short list of spellings, so it was left out"));
            continue;
        };
        spellings.sort_by_key(String::len);
        let name = spellings.remove(0);
        contents.terms.push(Term { name, span: line.span(), also: spellings, case, is_rejected, ..Term::default() });
    }
    contents
}

/// Every string that `pattern` matches, if they are few.
fn spellings(pattern: &str) -> Option<Vec<String>> {
    // People write `Node.js` and `C++` as they are.
    if !pattern.contains(['\\', '[', '(', '|', '?', '*', '^', '$', '{']) {
        return Some(vec![pattern.to_owned()]).filter(|_| !pattern.is_empty());
    }
    let pattern =
        pattern.replace("\\.", ".").replace(".*", "\0*").replace('.', "\\.").replace("\\b", "").replace("\\s", " ");
    let literals = Extractor::new().limit_total(64).extract(&regex_syntax::parse(&pattern).ok()?);
    let strings = literals.literals().filter(|_| literals.is_exact())?.iter();
    let strings: Vec<String> =
        strings.map(|literal| String::from_utf8_lossy(literal.as_bytes()).into_owned()).collect();
    (!strings.is_empty() && strings.iter().all(|string| !string.is_empty())).then_some(strings)
}
