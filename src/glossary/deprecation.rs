//! Making a term say what its entry's columns and guidance say of using it.

use super::Term;
use super::guidance::Guidance;
use crate::language::casing::Casing;

/// Says whether that changed the term.
pub fn apply(term: &mut Term, guidance: Guidance) -> bool {
    let Guidance { is_banned, is_deprecated, mut banned, mut wanted, also } = guidance;
    let before = (term.also.len(), term.avoid.len(), term.name.clone());
    for spelling in also {
        if !term.spellings().chain(term.long_text()).any(|known| known.eq_ignore_ascii_case(&spelling)) {
            term.also.push(spelling);
        }
    }
    let is_own = |text: &String| term.spellings().chain(term.long_text()).any(|own| own.eq_ignore_ascii_case(text));
    let wants_own = wanted.iter().any(is_own);
    if is_banned || is_deprecated && !wanted.is_empty() && !wants_own {
        let is_wanted = |own: &&str| wanted.iter().any(|each| each.eq_ignore_ascii_case(own));
        banned.extend(term.spellings().filter(|own| !is_wanted(own)).map(str::to_owned));
    }
    // A ban on `wan` under `WAN` is one on a case. One on `slip` under `Slip` is on the headword.
    let is_among = |own: &String| banned.iter().any(|each| each == own || !wants_own && *each == lower_initial(own));
    wanted.retain(|each| !banned.contains(each));
    term.also.retain(|alias| !is_among(alias));
    if is_among(&term.name) {
        match term.also.iter().position(|alias| wanted.contains(alias)) {
            // `log in, login`, where the second is the one to use.
            Some(at) => term.name = term.also.remove(at),
            None => (term.is_rejected, term.instead, term.also) = (true, wanted, Vec::new()),
        }
    }
    for spelling in banned {
        if !term.avoided().any(|known| known == spelling || term.is_rejected && known.eq_ignore_ascii_case(&spelling)) {
            term.avoid.push(spelling);
        }
    }
    term.is_rejected || before != (term.also.len(), term.avoid.len(), term.name.clone())
}

/// `slip` for `Slip`, but `WAN` as it is.
fn lower_initial(headword: &str) -> String {
    let word = |word: &str| if Casing::of(word) == Casing::Capitalised { word.to_lowercase() } else { word.to_owned() };
    headword.split(' ').map(word).collect::<Vec<_>>().join(" ")
}
