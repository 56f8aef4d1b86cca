//! What a title or a file name says of being a glossary.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// `terms`, which may as well be legal ones.
    Weak,
    Strong,
}

fn words(title: &str) -> impl Iterator<Item = String> {
    title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

pub fn says_glossary(title: &str) -> Option<Claim> {
    const STEMS: [&[u8; 3]; 4] = [b"erm", b"los", b"ony", b"bbr"];
    let may_say = title.len() <= 64
        && title.as_bytes().array_windows().any(|three: &[u8; 3]| STEMS.contains(&&three.map(|byte| byte | 32)));
    if !may_say && (title.is_ascii() || !title.contains(['术', '用'])) || words(title).count() > 6 || is_legal(title)
    {
        return None;
    }
    let claim = |word: String| match word.as_str() {
        "glossary" | "glossaries" | "terminology" | "terminologies" | "acronyms" | "abbreviations" | "术语表"
        | "用語集" => Some(Claim::Strong),
        "terms" | "术语" | "用語" => Some(Claim::Weak),
        _ => None,
    };
    // `How to write a glossary` and `Adding terms` are about glossaries.
    let is_task = words(title).next().is_some_and(|first| {
        matches!(first.as_str(), "how" | "add" | "adding" | "use" | "using" | "writing" | "creating")
    });
    words(title).filter_map(claim).max().filter(|_| !is_task)
}

/// `Terms of service`, `Licence terms`, `In terms of`.
pub fn is_legal(title: &str) -> bool {
    const LEGAL: [&str; 14] = [
        "service",
        "use",
        "conditions",
        "license",
        "licence",
        "licensing",
        "legal",
        "privacy",
        "payment",
        "contract",
        "sale",
        "agreement",
        "in",
        "search",
    ];
    let words: Vec<String> = words(title).take(12).collect();
    let Some(at) = words.iter().position(|word| word == "terms") else { return false };
    let after = words[at + 1..].iter().find(|word| !matches!(word.as_str(), "of" | "and")).filter(|word| *word != "in");
    words[..at].last().into_iter().chain(after).any(|word| LEGAL.contains(&word.as_str()))
}

/// `A`, `[B]`, `0-9`, `D–F`, `Numbers`.
pub fn is_divider(text: &str) -> bool {
    let mut parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let is_range = text.contains(['-', '–']) || !text.contains(['&', '/', '+', '#', '.']) && parts.clone().count() <= 1;
    parts.clone().count() <= 2 && is_range && parts.all(|part| part.chars().count() == 1)
        || matches!(text.to_lowercase().as_str(), "numbers" | "numerics" | "symbols" | "#")
}

/// A heading that a glossary page may have beside its terms.
pub fn is_furniture(title: &str) -> bool {
    let title = words(title).collect::<Vec<_>>().join(" ");
    matches!(
        title.as_str(),
        "see also"
            | "references"
            | "external references"
            | "further contents"
            | "contents"
            | "table of contents"
            | "introduction"
            | "overview"
            | "next steps"
            | "related topics"
            | "related links"
            | "what s next"
            | "feedback"
            | "on this page"
            | "keyboard shortcuts"
            | "note"
            | "notes"
            | "example"
            | "examples"
            | "warning"
            | "tip"
            | "important"
            | "for example"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn legal_terms_are_no_glossary() {
        let titles =
            ["Terms of Service", "terms-and-conditions", "Key terms", "Terms used in this guide", "Service glossary"];
        assert_eq!(titles.map(says_glossary), [None, None, Some(Claim::Weak), Some(Claim::Weak), Some(Claim::Strong)]);
    }
}
