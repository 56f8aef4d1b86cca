//! What glosslint knows of English and of acronyms, apart from any project.

pub mod dictionary;
pub mod fit;
pub mod forms;
pub mod phrases;
pub mod shape;
mod sieve;
pub mod sound;
mod word_table;
pub mod words;

/// `text` with each run of white space as one space.
pub fn squeeze(text: &str) -> String {
    let mut squeezed = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !squeezed.is_empty() {
            squeezed.push(' ');
        }
        squeezed.push_str(word);
    }
    squeezed
}

/// "1 page", "2 pages".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
