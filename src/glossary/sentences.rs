//! Where the sentences of a description end.

use super::words::WORDS;

/// The first sentence with the mark that ends it, and the rest.
pub fn split_first(text: &str) -> (&str, &str) {
    let ends = text.match_indices(['.', '!', '?', ';', '。']).filter_map(|(at, mark)| {
        let after = text[at + mark.len()..].trim_start_matches(['"', '”', '’', '\'', ')']);
        let is_end = after.starts_with(char::is_whitespace) && !(mark == "." && is_abbreviation(&text[..at], after));
        (is_end || mark == "。").then_some(text.len() - after.len())
    });
    text.split_at(ends.into_iter().next().unwrap_or(text.len()))
}

/// Whether the dot after `before` is that of `No.`, `U.S.` or `e.g.`, with more of its sentence `after` it.
fn is_abbreviation(before: &str, after: &str) -> bool {
    let word = last_word(before);
    let goes_on = after.trim_start().starts_with(char::is_lowercase);
    WORDS.abbreviations.has(word)
        || is_dotted(word) && (goes_on || !word.contains(char::is_lowercase))
        || goes_on && WORDS.last_abbreviations.has(word)
}

fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(|c: char| c.is_alphanumeric() || c == '.').len()..]
}

/// `U.S`, `e.g`.
fn is_dotted(word: &str) -> bool {
    word.contains('.') && word.split('.').all(|part| part.len() == 1 && part.contains(char::is_alphabetic))
}

/// `text` without the marks that end a sentence. The dot of `e.g.` stays.
pub fn without_stop(text: &str) -> &str {
    let bare = text.trim_end_matches(['.', ',', ';', ':', '!', ' ', '\n']);
    let word = last_word(bare);
    let is_own_dot = text[bare.len()..].starts_with('.')
        && (is_dotted(word) || WORDS.abbreviations.has(word) && word != "No" || WORDS.last_abbreviations.has(word));
    &text[..bare.len() + usize::from(is_own_dot)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_abbreviation_ends_no_sentence() {
        for first in ["Pier No. 4.", "The U.S. Coast Guard.", "Buoys, e.g. red ones.", "Say \"berth.\"", "Ropes etc."] {
            assert_eq!(split_first(&format!("{first} More.")), (first, " More."));
        }
        assert_eq!(["berth.", "e.g.,", "etc."].map(without_stop), ["berth", "e.g.", "etc."]);
    }
}
