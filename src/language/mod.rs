//! What glosslint knows of English and of acronyms, apart from any project.

mod article;
pub mod casing;
pub mod dictionary;
mod english;
pub mod fit;
pub mod forms;
pub mod inflection;
pub mod kinds;
pub mod phrases;

mod sieve;

pub mod unspaced;
mod word_table;
pub mod words;

pub use article::Article;
pub use english::ENGLISH;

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
