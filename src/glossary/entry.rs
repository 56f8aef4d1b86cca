//! Deciding what is the short form, the long form and the description, whatever shape an entry came in.

use super::field::Field;
use super::{Case, LongForm, Term};
use crate::config::Globs;
use crate::language::fit::{self, Short};
use crate::language::shape::{self, Shape};
use crate::language::{dictionary, phrases};

const MOST_SPELLINGS: usize = 64;

/// An entry as a reader cut it out.
#[derive(Debug, Clone, Default)]
pub struct Entry<'a> {
    /// Each may carry aliases and a qualifier.
    pub headwords: Vec<Field<'a>>,
    /// Set only when the file says that this is the short form.
    pub short: Option<Field<'a>>,
    /// Set only when the file says that this is the long form.
    pub long: Option<Field<'a>>,
    pub description: Option<Field<'a>>,
    /// What follows the description, which is the definition if the description was just the long form.
    pub more: Option<Field<'a>>,
    pub also: Vec<Field<'a>>,
    pub avoid: Vec<Field<'a>>,
    pub case: Case,
    pub paths: Vec<Field<'a>>,
    /// The file gives each part a place of its own, so none is looked for in another.
    pub is_explicit: bool,
}

impl<'a> Entry<'a> {
    pub fn new(headword: Field<'a>, description: Option<Field<'a>>) -> Self {
        Self { headwords: vec![headword], description, ..Self::default() }
    }

    /// Adds a further block of description.
    pub fn describe(&mut self, text: Field<'a>) {
        if self.description.is_none() {
            self.description = Some(text);
        } else {
            self.more.get_or_insert(text);
        }
    }

    pub fn into_term(self) -> Option<Term> {
        if self.is_explicit && self.short.is_none() {
            return self.term(*self.headwords.first()?, self.long, self.description, &self.also);
        }
        let filled =
            |field: Option<Field<'a>>| field.map(|field| field.part(field.text)).filter(|field| !field.is_blank());
        let (short, mut long, mut description) = (filled(self.short), filled(self.long), filled(self.description));
        let mut spellings: Vec<Field> =
            short.into_iter().chain(self.headwords.iter().copied()).flat_map(spellings_in).collect();
        // `(REPL): A shell that…` under the headword `read-evaluate-print loop`.
        if let Some(text) = description
            && let Some((inside, rest)) = text.text.strip_prefix('(').and_then(|rest| rest.split_once(')'))
            && shape::looks_like_acronym(inside)
        {
            spellings.push(text.part(inside));
            description = filled(Some(text.part(rest.trim_start_matches([':', '.']))));
        }
        let headwords = spellings.len();
        spellings.extend(self.also.iter().copied().filter(|field| !field.is_blank()));
        spellings.truncate(MOST_SPELLINGS);
        if long.is_none() {
            let pair = match (short, spellings.len()) {
                (Some(_), 2..) if headwords > 1 && spellings[1].text.len() > spellings[0].text.len() => Some((0, 1)),
                _ => short_and_long(&spellings),
            };
            if let Some((short_index, long_index)) = pair {
                long = Some(spellings[long_index]);
                spellings[..=short_index].rotate_right(1);
            }
        }
        let name = *spellings.first()?;
        long = long.filter(|long| long.text != name.text).or_else(|| long_form_in(description?, &name.clean()));
        let is_only_long = |text: &Field| long.is_some_and(|long| long.text == text.text.trim_end_matches('.'));
        let definition = description.filter(|text| !is_only_long(text)).or(filled(self.more));
        self.term(name, long, definition, &spellings)
    }

    /// `None` if a path is no valid pattern, since the entry would then hold where it was not meant to.
    fn term(&self, name: Field, long: Option<Field>, definition: Option<Field>, also: &[Field]) -> Option<Term> {
        let texts = |fields: &[Field]| -> Vec<String> {
            fields.iter().filter(|field| !field.is_blank()).take(MOST_SPELLINGS).map(|field| field.clean()).collect()
        };
        let mut term = Term {
            name: name.clean(),
            span: name.span(),
            long: long.map(|long| LongForm { text: long.clean(), span: long.span(), style: long.style() }),
            definition: definition.map(Field::clean),
            avoid: texts(&self.avoid),
            case: self.case,
            paths: Globs::try_from(self.paths.iter().map(|path| path.clean()).collect::<Vec<_>>()).ok()?,
            ..Term::default()
        };
        for spelling in texts(also) {
            if term.long_text() != Some(&spelling) && !term.spellings().any(|known| known == spelling) {
                term.also.push(spelling);
            }
        }
        Some(term)
    }
}

/// The spellings in a headword such as `Virtual machine (VM) or virtual desktop`. A qualifier is left out.
fn spellings_in(headword: Field) -> Vec<Field> {
    let is_decoration = |c: char| c.is_whitespace() || "[]:*¶§".contains(c) || c > '\u{2100}' && !c.is_alphanumeric();
    let headword = headword.part(headword.text.trim_matches(is_decoration));
    let bracketed = headword.text.split_once(" (").or_else(|| headword.text.split_once('（'));
    let mut found = Vec::new();
    if let Some((outer, rest)) = bracketed
        && let Some((inner, after)) = rest.split_once([')', '）'])
    {
        let inner = phrases::after_lead_in(inner).filter(|(_, words)| *words != "for").map_or(inner, |(rest, _)| rest);
        let (outer, inner) = (headword.part(outer), headword.part(inner));
        let alias = after.trim_start().strip_prefix("or ").or_else(|| after.strip_prefix([',', ';']));
        let is_spelling =
            shape::looks_like_acronym(inner.text) || spells(inner, outer).or(spells(outer, inner)).is_some();
        found.push(if alias.is_some() || after.trim().is_empty() || is_spelling { outer } else { headword });
        found.extend(is_spelling.then_some(inner));
        found.extend(alias.map(|alias| headword.part(alias)));
    } else if let Some((short, long)) =
        [": ", " - ", " – ", " — "].iter().find_map(|mark| headword.text.split_once(mark))
        && let (short, long) = (headword.part(short), headword.part(long))
        && spells(short, long).or(spells(long, short)).is_some()
    {
        found.extend([short, long]);
    } else {
        let aliases = headword
            .text
            .split([',', ';', '\n'])
            .flat_map(|part| part.split(" or "))
            .flat_map(|part| part.split(" / "));
        found.extend(
            aliases.take(16).map(|alias| headword.part(alias)).filter(|alias| !alias.text.eq_ignore_ascii_case("also")),
        );
        if found.iter().any(|alias| alias.word_count() > 4 || alias.text.contains("and ")) {
            found = vec![headword];
        }
    }
    found.retain(|spelling| spelling.text.contains(char::is_alphanumeric));
    found
}

/// What it costs for `long` to spell out `short`, if it does.
fn spells(short: Field, long: Field) -> Option<fit::Cost> {
    let is_shorter = short.text.len() + 2 < long.text.len() && !long.text.contains(short.text);
    let letters = Short::new(short.text).filter(|_| is_shorter && may_have_long_form(short.text))?;
    letters.whole(long.text).filter(|&cost| cost <= letters.limit())
}

/// The indexes of the two spellings of which the second best spells out the first.
fn short_and_long(spellings: &[Field]) -> Option<(usize, usize)> {
    let pairs = (0..spellings.len()).flat_map(|short| (0..spellings.len()).map(move |long| (short, long)));
    let fitting =
        pairs.clone().filter_map(|(short, long)| Some((spells(spellings[short], spellings[long])?, short, long)));
    let is_loose_pair =
        |&(short, long): &(usize, usize)| is_loose_long_form(spellings[long].text, spellings[short].text);
    fitting.min().map(|(_, short, long)| (short, long)).or_else(|| pairs.into_iter().find(is_loose_pair))
}

/// An ordinary word or phrase has a description and no long form.
fn may_have_long_form(name: &str) -> bool {
    let is_word = |word: &str| !Shape::of(word).has_inner_capital() && dictionary::is_ordinary(word);
    let is_camel_case = || {
        Shape::of(name) == Shape::Mixed && fit::parts(name).iter().all(|part| part.text.len() > 2 && is_word(part.text))
    };
    !name.split([' ', '-']).all(is_word) && !is_camel_case()
}

/// The long form that a description opens with, or holds in its first sentence.
fn long_form_in<'a>(description: Field<'a>, name: &str) -> Option<Field<'a>> {
    let letters = Short::new(name).filter(|_| may_have_long_form(name))?;
    let text = description.text;
    let opening = &text[..text.floor_char_boundary(240)];
    let sentence = opening.split(". ").next().unwrap_or(opening);
    let named = sentence.find(&format!("({name})")).and_then(|at| phrases::long_form_ending(&text[..at], name));
    if let Some(fit) = named.filter(|fit| fit.cost <= letters.limit()) {
        return Some(description.part(&text[fit.range]));
    }
    let mut rest = text;
    let mut is_announced = false;
    if let Some(after) = text.strip_prefix(name).filter(|after| after.starts_with([' ', ',', ':'])) {
        rest = after.trim_start_matches([' ', ',', ':']);
        is_announced = rest.starts_with('(');
        rest = phrases::after(rest, "is")
            .filter(|_| phrases::after_lead_in(rest).is_none())
            .unwrap_or(rest)
            .trim_start_matches('(');
    }
    if let Some((after, _)) = phrases::after_lead_in(rest).filter(|(_, words)| words.contains(' ')) {
        (rest, is_announced) = (after, true);
    }
    let phrase = phrases::first_phrase(rest);
    if let Some(fit) = phrases::long_form_starting(rest, name) {
        let after = phrase.get(fit.range.end..).unwrap_or_default().trim_start();
        let is_whole = after.is_empty() || after.starts_with(',');
        let is_acronym = Shape::of(name).has_inner_capital();
        let limit = match () {
            () if is_whole && is_acronym || is_announced => letters.limit() + 6,
            () if is_acronym || is_whole => letters.strict_limit(),
            () => 0,
        };
        if fit.cost <= limit {
            // A short description is the long form, with any last word that gives no letter.
            let is_name = phrase.len() == rest.len() && after.split_whitespace().count() == 1 && !after.contains(',');
            return Some(description.part(&rest[fit.range.start..if is_name { rest.len() } else { fit.range.end }]));
        }
    }
    let whole = rest.trim_end_matches('.');
    let clause = if is_loose_long_form(whole, name) && !whole.contains(". ") { whole } else { phrase };
    (is_loose_long_form(clause, name) || is_numeronym(name, clause)).then(|| description.part(clause))
}

/// A name in title case that gives most of the letters, one of its first two words the first: a long form that has
/// drifted from its acronym. `Vector Core in AI Core` is no such thing for `AIV`.
fn is_loose_long_form(phrase: &str, name: &str) -> bool {
    if phrase.len() > 100 || !shape::looks_like_acronym(name) || phrase.contains(name) {
        return false;
    }
    let main: Vec<&str> =
        phrase.split_whitespace().filter(|word| !dictionary::is_small(word) && *word != "&").collect();
    let capitals: Vec<char> = name.chars().filter(char::is_ascii_uppercase).collect();
    main.len() >= 2
        && main.len() <= capitals.len() + 3
        && main.iter().all(|word| !word.starts_with(char::is_lowercase))
        && main[..2].iter().any(|word| word.starts_with(capitals[0]))
        && capitals.iter().filter(|&&letter| phrase.contains(letter)).count() * 2 > capitals.len()
}

/// `K8s` for `Kubernetes`.
fn is_numeronym(name: &str, word: &str) -> bool {
    let short = || format!("{}{}{}", &word[..1], word.len() - 2, &word[word.len() - 1..]);
    word.len() > 4 && word.is_ascii() && name.eq_ignore_ascii_case(&short())
}
