//! The terms that the docs write in several ways, each with its spellings side by side.

use serde::Serialize;

use super::links::{Link, Links};
use crate::findings::Decision;
use crate::output::Subject;
use crate::output::conflicts::spellings::{self, SpellingForm, SplitSpelling};
use crate::output::quotes::{Quote, Quotes};

/// The commonest spelling may have thousands of uses, and a few show what it is like.
const MOST_OF_COMMONEST: usize = 3;

#[derive(Serialize)]
pub struct Card {
    pub id: String,
    pub term: String,
    /// The uses outside the commonest spelling.
    pub minority: usize,
    /// The commonest first.
    pub forms: Vec<Form>,
}

#[derive(Serialize)]
pub struct Form {
    pub text: String,
    uses: usize,
    sites: Vec<(Link, Quote)>,
    /// Records it as the right one.
    command: String,
}

/// The report has `earlier` cards already.
pub fn cards(subject: &Subject, earlier: usize, links: &Links) -> Vec<Card> {
    let split = spellings::gather(subject);
    let most = |nth: usize| if nth == 0 { MOST_OF_COMMONEST } else { usize::MAX };
    let forms = split.iter().flat_map(|each| each.forms.iter().enumerate());
    let shown = forms.flat_map(|(nth, form)| form.pages.iter().zip(&form.places).take(most(nth)));
    let quotes = Quotes::gather(subject, shown.map(|(page, place)| (*page, &**place)));
    let card = |(split, number): (&SplitSpelling, usize)| {
        let form = |(nth, form): (usize, &SpellingForm)| {
            let shown = form.pages.iter().zip(&form.places).take(most(nth));
            Form {
                text: form.text.clone(),
                uses: form.places.len(),
                sites: shown.map(|(page, place)| (links.to_place(place), quotes.of(*page, place))).collect(),
                command: subject.commands.record(&Decision::Add(split.choosing(form))),
            }
        };
        Card {
            id: format!("spelling-{number}"),
            term: split.term().to_owned(),
            minority: split.minority(),
            forms: split.forms.iter().enumerate().map(form).collect(),
        }
    };
    split.iter().zip(earlier + 1..).map(card).collect()
}
