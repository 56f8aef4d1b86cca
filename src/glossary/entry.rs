//! Deciding what is the short form, the long form and the description, whatever shape an entry came in.

use super::field::Field;
use super::guidance::{self, Guidance};
use super::{Case, LongForm, Term, deprecation, headword, long_form, sentences};
use crate::base::Span;
use crate::language::{Article, inflection, kinds};
use crate::source::globs::Globs;

const MOST_SPELLINGS: usize = 64;
const MOST_NOTES: usize = 16;

/// An entry as a reader cut it out.
#[derive(Debug, Clone, Default)]
pub struct Entry<'a> {
    /// Each may carry aliases and a qualifier.
    pub headwords: Vec<Field<'a>>,
    /// Set only when the file says that this is the short form.
    pub short: Option<Field<'a>>,
    /// Set only when the file says that this is the long form.
    pub long: Option<Field<'a>>,
    pub long_also: Vec<Field<'a>>,
    pub plural: Option<Field<'a>>,
    pub article: Option<Article>,
    pub description: Option<Field<'a>>,
    /// What follows the description, which is the definition if the description was just the long form.
    pub more: Option<Field<'a>>,
    pub also: Vec<Field<'a>>,
    pub avoid: Vec<Field<'a>>,
    /// What replaces the entry's term.
    pub instead: Vec<Field<'a>>,
    /// A status says that it is not to be used, or says something else.
    pub is_deprecated: bool,
    pub is_current: bool,
    /// It stands under a title such as `Words to avoid`.
    pub is_discouraged: bool,
    /// The blocks after `more`, which may hold guidance.
    pub notes: Vec<Field<'a>>,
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
        match (self.description, self.more) {
            (None, _) => self.description = Some(text),
            (_, None) => self.more = Some(text),
            _ => self.notes.extend((self.notes.len() < MOST_NOTES).then_some(text)),
        }
    }

    /// The entry's term, then one for each further sense that it lists. None at all if it names no term.
    pub fn into_terms(mut self) -> Vec<Term> {
        let mut terms = self.senses();
        if let Some(term) = terms.first_mut() {
            let guidance = self.guidance(term);
            if deprecation::apply(term, guidance) || !term.avoid.is_empty() {
                term.guidance = self.extent(term);
            }
        }
        terms
    }

    /// What the entry's columns, its headword's brackets and its description say of using `term`.
    fn guidance(&self, term: &Term) -> Guidance {
        let asides = self.headwords.iter().filter_map(|&headword| headword::split_aside(headword).1);
        let texts = asides.chain(self.description).chain(self.more).chain(self.notes.iter().copied());
        let texts: Vec<Field> = texts.filter(|_| !self.is_explicit).collect();
        let spellings: Vec<String> = term.spellings().chain(term.long_text()).map(str::to_owned).collect();
        let mut guidance = guidance::read(&spellings, &texts, self.is_discouraged);
        let instead = self
            .instead
            .iter()
            .filter(|each| !each.is_blank() && each.word_count() <= 5 && (self.is_deprecated || !self.is_current));
        let instead: Vec<String> = instead.map(|each| each.part(sentences::without_stop(each.text)).clean()).collect();
        if !instead.is_empty() {
            (guidance.is_deprecated, guidance.wanted) = (true, instead);
        }
        guidance.is_banned |= self.is_deprecated;
        guidance
    }

    /// From the headword to the end of the last block.
    fn extent(&self, term: &Term) -> Span {
        let parts = || {
            self.headwords.iter().chain(&self.description).chain(&self.more).chain(&self.notes).map(|part| part.span())
        };
        let start = parts().map(|span| span.start).fold(term.span.start, usize::min);
        start..parts().map(|span| span.end).fold(term.span.end, usize::max)
    }

    fn senses(&mut self) -> Vec<Term> {
        if self.is_explicit && self.short.is_none() {
            let term =
                self.headwords.first().and_then(|&name| self.term(name, self.long, self.description, &self.also));
            return term.into_iter().collect();
        }
        (self.short, self.long, self.description) = (filled(self.short), filled(self.long), filled(self.description));
        let (spellings, paired) = self.spellings();
        let Some(&name) = spellings.first() else { return Vec::new() };
        let stated = self.long.map(|long| long_form::stated(&name.clean(), long));
        let long = stated.or(paired).filter(|long| long.text != name.text);
        let long = long.or_else(|| self.described_long_form(&name.clean()));
        let is_only_long = |text: &Field| long.is_some_and(|long| long.text == text.text.trim_end_matches('.'));
        let definition = self.description.filter(|text| !is_only_long(text)).or(filled(self.more));

        let senses = self.further_senses(&spellings, long);
        let mut also = spellings;
        also.retain(|spelling| senses.iter().all(|(name, long)| ![name.text, long.text].contains(&spelling.text)));
        let senses = senses.into_iter().map(|(name, long)| self.term(name, Some(long), None, &[]));
        let nested = self.description.and_then(long_form::nested).and_then(|(name, long)| {
            let term = Entry { long: Some(long), ..Entry::new(name, None) };
            term.term(name, Some(long), None, &[])
        });
        [self.term(name, long, definition, &also)].into_iter().chain(senses).chain([nested]).flatten().collect()
    }

    /// A text that several acronyms share is about them all, so it is the long form only of one that it plainly spells.
    fn described_long_form(&self, name: &str) -> Option<Field<'a>> {
        let is_other = |each: &Field| kinds::looks_like_acronym(each.text) && inflection::acronym(each.text) != name;
        let long = long_form::in_description(name, self.description?)?;
        let is_shared = self.headwords.len() > 1 && self.headwords.iter().any(is_other);
        (!is_shared || long_form::is_clean(name, long.text)).then_some(long)
    }

    /// Every spelling with the name first, and the one that is its long form if the file states none.
    fn spellings(&mut self) -> (Vec<Field<'a>>, Option<Field<'a>>) {
        let mut spellings: Vec<Field> = self.short.into_iter().flat_map(headword::spellings).collect();
        let shorts = spellings.len();
        spellings.extend(self.headwords.iter().copied().flat_map(headword::spellings));
        // The file itself pairs a short form with a headword, however badly their letters fit.
        let is_paired =
            shorts > 0 && spellings.get(shorts).is_some_and(|long| long.text.len() > spellings[0].text.len());
        spellings.extend(self.take_opening_acronym());
        spellings.extend(self.also.iter().filter(|field| !field.is_blank()));
        spellings.truncate(MOST_SPELLINGS);
        let pair = match self.long {
            Some(_) => None,
            None if is_paired => Some((0, shorts)),
            None => headword::short_and_long(&spellings),
        };
        let Some((short, long)) = pair else { return (spellings, None) };
        let long = spellings[long];
        spellings[..=short].rotate_right(1);
        (spellings, Some(long))
    }

    /// `TT` from the description `(TT): A list of…` under the headword `tide table`.
    fn take_opening_acronym(&mut self) -> Option<Field<'a>> {
        let text = self.description?;
        let bracket = text.text.strip_prefix('(')?.split_once(')');
        let (inside, rest) = bracket.filter(|(inside, _)| kinds::looks_like_acronym(inside))?;
        self.description = filled(Some(text.part(rest.trim_start_matches([':', '.']))));
        Some(text.part(inside))
    }

    /// The names and long forms after the first in `TT: Tide Table or Transit Time`,
    /// in `HT / LT: High Tide / Low Tide`, and among the synonyms.
    fn further_senses(&self, names: &[Field<'a>], first: Option<Field>) -> Vec<(Field<'a>, Field<'a>)> {
        let parts = self.long.or(self.description).map(long_form::alternatives).unwrap_or_default();
        let sense = |&long: &Field<'a>| {
            let name = names.iter().find(|name| long_form::is_clean(name.text, long.text))?;
            Some((*name, long)).filter(|_| first.is_some_and(|first| !first.text.eq_ignore_ascii_case(long.text)))
        };
        let opens_with_first = parts.first().zip(first).is_some_and(|(part, first)| part.text == first.text);
        let listed = parts.iter().skip(1).take_while(|_| opens_with_first).map_while(sense);
        listed.chain(self.also.iter().take(MOST_SPELLINGS).filter_map(sense)).collect()
    }

    /// `None` if a path is no valid pattern, since the entry would then hold where it was not meant to.
    fn term(&self, name: Field, long: Option<Field>, definition: Option<Field>, also: &[Field]) -> Option<Term> {
        let texts = |fields: &[Field]| -> Vec<String> {
            fields.iter().filter(|field| !field.is_blank()).take(MOST_SPELLINGS).map(|field| field.clean()).collect()
        };
        let long_form = |long: Field| LongForm { text: long.clean(), span: long.span(), style: long.style() };
        let long_also = self.long_also.iter().filter(|_| long.is_some()).take(MOST_SPELLINGS);
        let mut term = Term {
            name: name.clean(),
            span: name.span(),
            long: long.map(long_form),
            long_also: long_also.copied().map(long_form).collect(),
            plural: self.plural.map(Field::clean),
            article: self.article,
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

fn filled(field: Option<Field>) -> Option<Field> {
    field.map(|field| field.part(field.text)).filter(|field| !field.is_blank())
}

#[cfg(test)]
mod tests {
    use super::super::field::Value;
    use super::*;

    fn read(headword: &str, description: &str) -> Vec<String> {
        let [headword, description] = [headword, description].map(|text| Value::new(text, 0..text.len(), text));
        let terms = Entry::new(headword.field(), Some(description.field())).into_terms();
        terms.iter().map(|term| format!("{} = {}", term.name, term.long_text().unwrap_or_default())).collect()
    }

    #[test]
    fn the_short_form_is_the_name_wherever_it_stands() {
        assert_eq!(read("tide table (TT)", "Lists the tides."), ["TT = tide table"]);
        assert_eq!(read("tide table", "(TT): Lists the tides."), ["TT = tide table"]);
    }

    #[test]
    fn one_entry_may_list_several_senses() {
        assert_eq!(read("TT", "Tide Table, Transit Time"), ["TT = Tide Table", "TT = Transit Time"]);
        assert_eq!(read("HT / LT", "High Tide / Low Tide"), ["HT = High Tide", "LT = Low Tide"]);
        assert_eq!(read("TT", "Tide Table, a list"), ["TT = Tide Table"]);
    }
}
