//! What a backtracking pattern's matches must look like, so that it is tried in few places.

use fancy_regex::Expr;
use regex_syntax::hir::literal::Extractor;

/// A plain regex that matches all that `pattern` does, and perhaps more.
pub fn of(pattern: &Expr) -> String {
    let all = |parts: &[Expr], between| parts.iter().map(of).collect::<Vec<_>>().join(between);
    match pattern {
        Expr::Empty | Expr::Assertion(_) | Expr::LookAround(..) | Expr::KeepOut => String::new(),
        Expr::Any { .. } | Expr::Literal { .. } | Expr::Delegate { .. } => {
            let mut text = String::new();
            pattern.to_str(&mut text, 0);
            text
        }
        Expr::Concat(parts) => all(parts, ""),
        Expr::Alt(parts) => format!("(?:{})", all(parts, "|")),
        Expr::Group(inner) => of(inner),
        Expr::AtomicGroup(inner) => of(inner),
        Expr::Repeat { child, lo, hi: usize::MAX, .. } => format!("(?:{}){{{lo},}}", of(child)),
        Expr::Repeat { child, lo, hi, .. } => format!("(?:{}){{{lo},{hi}}}", of(child)),
        _ => ".*".to_owned(),
    }
}

/// The texts, in ASCII lower case, of which every match of `outline` starts with one. `None` if there are many.
pub fn openings(outline: &str) -> Option<Vec<Vec<u8>>> {
    let found = Extractor::new().limit_class(32).limit_total(128).extract(&regex_syntax::parse(outline).ok()?);
    let mut openings: Vec<Vec<u8>> =
        found.literals()?.iter().map(|each| each.as_bytes().to_ascii_lowercase()).collect();
    openings.sort();
    openings.dedup_by(|later, kept| later.starts_with(kept));
    openings.iter().all(|opening| !opening.is_empty()).then_some(openings)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn openings_of(pattern: &str) -> Option<Vec<String>> {
        let found = openings(&of(&Expr::parse_tree(pattern).unwrap().expr))?;
        Some(found.into_iter().map(|opening| String::from_utf8(opening).unwrap()).collect())
    }

    #[test]
    fn look_around_and_case_make_no_difference_to_how_a_match_opens() {
        assert_eq!(openings_of(r"\b(?<!old )[Tt]ide ?box(es)?(?!-)|quay").unwrap(), ["quay", "tide box", "tidebox"]);
        assert_eq!(openings_of(r"\w+ide"), None);
        assert_eq!(openings_of(r"(?:tide)?"), None);
    }
}
