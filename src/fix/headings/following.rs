//! Making every link follow the headings that changed, or finding which of them must be kept.

use std::cell::LazyCell;
use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::anchors::{self, Anchors, Heading};
use super::draft::{Draft, Kept};
use super::file::{Edit, File, Role, Stretches};
use super::layout::Layout;
use super::links::{self, Aim, Link, key};
use super::routes::{Routes, Target};
use super::slug::{self, Style};
use crate::base::Result;
use crate::fix::harmless_subset;
use crate::language::squeeze;
use crate::prose::Markup;
use crate::source::lines::Cursor;

/// A page with more links to unknown anchors than this keeps all its headings, so that comparing them takes linear time.
const MOST_UNKNOWN_ANCHORS: usize = 1000;

/// A file's text with its links changed, and how many they are.
pub type Followed = Option<(String, usize)>;

/// The headings that a link rules out changing. Pages are given by number, and names by [`key`] or by [`stem`].
#[derive(Clone, PartialEq, Eq, Hash)]
enum Hold {
    /// Those of this page that had this key.
    Old(usize, String),
    /// Those of any page that had this stem.
    OldAnywhere(String),
    /// The same, unless their page names that anchor itself, and so keeps it.
    AnchorAnywhere(String),
    /// Those of this page, or of any, that would come to share this stem with something else on their page.
    Shared(Option<usize>, String),
    /// Those of any page that would get this stem, since the link names it in the whole project.
    New(String),
    /// Those of this page that resemble this key, which is that of an anchor that the page does not seem to have.
    UnknownAnchor(usize, String),
}

/// What a link asks for. Its new name comes with the hold that applies if that cannot be written.
#[derive(Default)]
struct Demand {
    holds: Vec<Hold>,
    name: Option<(String, Hold)>,
}

struct Site<'a> {
    files: &'a [File<'a>],
    drafts: &'a [Option<Draft>],
    routes: Routes<'a>,
    /// The old and the new stem of each changed heading.
    stems: HashSet<&'a str>,
    changes_only_case: bool,
    may_use_underscores: bool,
    /// The anchors of each page that has no draft, once they have been asked for.
    anchors: Vec<OnceLock<Option<Anchors>>>,
    labels: OnceLock<HashSet<String>>,
}

/// For each file, its text with the links changed, and the headings that it must keep.
pub fn follow(files: &[File], drafts: &[Option<Draft>]) -> Result<(Vec<Followed>, Vec<Kept>)> {
    let changes = || drafts.iter().flatten().flat_map(Draft::changes);
    if changes().next().is_none() {
        return Ok((vec![None; files.len()], Vec::new()));
    }
    let site = Site {
        files,
        drafts,
        routes: Routes::new(files),
        stems: changes().flat_map(|(_, old, new)| [stem(&old.key), stem(&new.key)]).collect(),
        changes_only_case: changes().all(|(_, old, new)| old.text.eq_ignore_ascii_case(&new.text)),
        may_use_underscores: files.iter().any(|file| file.reading.is_none() && slug::asks_for_underscores(&file.text)),
        anchors: files.iter().map(|_| OnceLock::new()).collect(),
        labels: OnceLock::new(),
    };
    let each = files.par_iter().enumerate().map(|(at, file)| file.guard(|| site.follow(at)));
    let (followed, holds): (Vec<_>, Vec<_>) = each.collect::<Result<Vec<_>>>()?.into_iter().unzip();
    Ok((followed, kept(drafts, holds.into_iter().flatten())))
}

/// A key less the number that generators add to tell equal headings apart.
fn stem(key: &str) -> &str {
    key.trim_end_matches(char::is_numeric)
}

/// The changed headings of each page that some hold applies to. Each hold comes with the place of its link.
fn kept(drafts: &[Option<Draft>], holds: impl Iterator<Item = (Hold, String)>) -> Vec<Kept> {
    let (mut places, mut unknown) = (HashMap::default(), vec![Vec::new(); drafts.len()]);
    for (hold, place) in holds {
        if let (Hold::UnknownAnchor(page, key), false) = (&hold, places.contains_key(&hold)) {
            unknown[*page].push((key.clone(), place.clone()));
        }
        places.entry(hold).or_insert(place);
    }
    let of_page = |(page, draft): (usize, &Option<Draft>)| {
        let Some(draft) = draft else { return Kept::new() };
        let link = |old: &Heading, new: &Heading| {
            let (gained, is_new) = (|| stem(&new.key).to_owned(), old.key != new.key);
            let mut holds = vec![Hold::Old(page, old.key.clone()), Hold::OldAnywhere(stem(&old.key).to_owned())];
            let keeps_anchor = draft.before.names_key(&old.key);
            holds.extend((!keeps_anchor).then(|| Hold::AnchorAnywhere(stem(&old.key).to_owned())));
            holds.extend(is_new.then(|| Hold::New(gained())));
            if is_new && draft.after.has_twice(&new.key) {
                holds.extend([Hold::Shared(Some(page), gained()), Hold::Shared(None, gained())]);
            }
            let similar = || {
                unknown[page]
                    .get(MOST_UNKNOWN_ANCHORS)
                    .or_else(|| unknown[page].iter().find(|(key, _)| resembles(key, old)))
            };
            holds.iter().find_map(|hold| places.get(hold)).or_else(|| Some(&similar()?.1)).cloned()
        };
        draft.changes().filter_map(|(at, old, new)| Some((at, link(old, new)?))).collect()
    };
    drafts.par_iter().enumerate().map(of_page).collect()
}

/// Whether some generator may have made an anchor with this key of `heading`: by cutting it short, or by adding a prefix,
/// a number, or its own spelling of a symbol or a foreign letter.
fn resembles(key: &str, heading: &Heading) -> bool {
    let mut rest = key.chars();
    !key.is_empty() && heading.key.contains(key)
        || heading.key.chars().filter(char::is_ascii_alphabetic).all(|letter| rest.any(|c| c == letter))
}

impl Site<'_> {
    fn follow(&self, at: usize) -> (Followed, Vec<(Hold, String)>) {
        let file = &self.files[at];
        let text = self.drafts[at].as_ref().map_or(&file.text, |draft| &draft.text);
        let prose = LazyCell::new(|| file.reading.map(|reading| reading.prose(text)).unwrap_or_default());
        let code = LazyCell::new(|| Stretches::of_code(&prose));
        let (mut edits, mut holds) = (Vec::<(Edit, Hold)>::new(), Vec::new());
        for link in links::find(text, file.reading) {
            let demand = self.demand(at, text, &link);
            // In code, only an address can be a link.
            let is_dead = || !matches!(link.aim, Aim::Anchor(_)) && code.touch(&link.name);
            if demand.holds.is_empty() && demand.name.is_none() || is_dead() {
                continue;
            }
            holds.extend(demand.holds.into_iter().map(|hold| (link.name.start, hold)));
            match demand.name {
                Some((name, _)) if name == text[link.name.clone()] => {}
                Some((name, hold)) if link.is_editable && file.role == Role::Page && !code.touch(&link.name) => {
                    edits.push(((link.name, name), hold))
                }
                other => holds.extend(other.map(|(_, hold)| (link.name.start, hold))),
            }
        }
        edits.sort_by_key(|((span, _), _)| span.start);
        let (mut made, mut followed) = (Vec::new(), None);
        if let Some(reading) = file.reading.filter(|_| !edits.is_empty()) {
            let layout = Layout::new(text, reading, &prose);
            let edited = |trial: &[usize]| layout.edited(trial.iter().map(|&nth| &edits[nth].0));
            made = harmless_subset(text, &Vec::from_iter(0..edits.len()), |trial| edited(trial).is_some());
            followed = edited(&made).map(|text| (text, made.len()));
        }
        let dropped = edits.into_iter().enumerate().filter(|(nth, _)| made.binary_search(nth).is_err());
        holds.extend(dropped.map(|(_, ((span, _), hold))| (span.start, hold)));
        holds.sort_by_key(|(start, _)| *start);
        let mut lines = Cursor::new(text);
        let placed = |(start, hold)| (hold, format!("{}:{}", file.shown, lines.position(start).line));
        (followed, holds.into_iter().map(placed).collect())
    }

    fn demand(&self, from: usize, text: &str, link: &Link) -> Demand {
        let name = percent_encoding::percent_decode_str(&text[link.name.clone()]).decode_utf8_lossy();
        let key = key(&name);
        let (stem, is_of_a_change) = (|| stem(&key).to_owned(), self.stems.contains(stem(&key)));
        let holding = |holds| Demand { holds, name: None };
        let mut demand = match link.aim {
            _ if self.changes_only_case && !name.contains(char::is_uppercase) => return Demand::default(),
            Aim::Anchor(address) => self.of_anchor(self.routes.target(from, address), &name, &key, is_of_a_change),
            _ if !is_of_a_change => return Demand::default(),
            Aim::Title => {
                // In reST only a name of one word can do without backquotes.
                let is_bare = text[link.name.end..].starts_with('_') && !text[..link.name.start].ends_with('<');
                self.of_title(from, &name, &key, is_bare)
            }
            Aim::Label | Aim::Slug if self.labels().contains(&key) => return Demand::default(),
            Aim::Slug if self.routes.has_page_named(&name) => return Demand::default(),
            Aim::Label => holding(vec![Hold::OldAnywhere(stem()), Hold::New(stem())]),
            Aim::Slug | Aim::Unknown => holding(vec![Hold::OldAnywhere(stem())]),
        };
        // The files of an AsciiDoc book share their anchors.
        let is_asciidoc = self.files[from].reading.is_some_and(|reading| reading.markup == Markup::Asciidoc);
        if is_asciidoc && is_of_a_change && matches!(link.aim, Aim::Title | Aim::Anchor("")) {
            demand.holds.push(Hold::New(stem()));
        }
        demand
    }

    fn of_anchor(&self, target: Target, anchor: &str, key: &str, is_of_a_change: bool) -> Demand {
        let (stem, mut demand) = (|| stem(key).to_owned(), Demand::default());
        let (sure, likely) = match target {
            Target::Sure(page) => (Some(page), Some(page)),
            Target::Likely(page) => (None, Some(page)),
            Target::Unknown => (None, None),
        };
        let drafted = likely.filter(|&page| self.drafts[page].is_some());
        if !is_of_a_change && drafted.is_none() {
            return demand;
        }
        demand.holds.extend(is_of_a_change.then(|| Hold::Shared(sure, stem())));
        let is_own = |anchors: &Anchors| anchors.sections(key).iter().any(|&at| anchors.headings[at].makes_anchor);
        match sure.and_then(|page| Some((page, self.anchors(page)?))) {
            Some((_, anchors)) if anchors.names(anchor) => {}
            Some((page, anchors)) if is_own(anchors) => self.lead(page, key, &mut demand, |old, new| {
                let markup = self.files[page].reading?.markup;
                slug::respelled(anchor, old, new, Style { markup, may_use_underscores: self.may_use_underscores })
            }),
            // The heading may be included from another page, or its page may have an address of its own choosing.
            _ => {
                let lacks = |&page: &usize| self.anchors(page).is_some_and(|has| !has.names(anchor) && !is_own(has));
                demand.holds.extend(is_of_a_change.then(|| Hold::AnchorAnywhere(stem())));
                demand.holds.extend(drafted.filter(lacks).map(|page| Hold::UnknownAnchor(page, key.to_owned())));
            }
        }
        demand
    }

    fn of_title(&self, page: usize, title: &str, key: &str, is_bare: bool) -> Demand {
        let mut demand = Demand { holds: vec![Hold::Shared(Some(page), stem(key).to_owned())], name: None };
        match self.anchors(page) {
            Some(anchors) if anchors.names_key(key) => {}
            Some(anchors) if !anchors.sections(key).is_empty() => self.lead(page, key, &mut demand, |old, new| {
                let is_as_shown = squeeze(title).to_lowercase() == old.to_lowercase();
                (is_as_shown && (!is_bare || new.chars().all(char::is_alphanumeric))).then(|| new.to_owned())
            }),
            _ => demand.holds.push(Hold::OldAnywhere(stem(key).to_owned())),
        }
        demand
    }

    /// Has a link to the section of `page` with this key follow it, by the name that `respell` makes of its old and its
    /// new heading. That takes a heading that is the only one of its name, before and after.
    fn lead(&self, page: usize, key: &str, demand: &mut Demand, respell: impl Fn(&str, &str) -> Option<String>) {
        let Some(Draft { before, after, .. }) = &self.drafts[page] else { return };
        let hold = Hold::Old(page, key.to_owned());
        let name = match *before.sections(key) {
            [at] if before.headings[at].text == after.headings[at].text => return,
            [at] if !after.has_twice(&after.headings[at].key) => {
                respell(&before.headings[at].text, &after.headings[at].text)
            }
            _ => None,
        };
        match name {
            Some(name) => demand.name = Some((name, hold)),
            None => demand.holds.push(hold),
        }
    }

    /// As they were. `None` for a file that is no page.
    fn anchors(&self, at: usize) -> Option<&Anchors> {
        let File { text, reading, .. } = &self.files[at];
        let read = || reading.map(|reading| Anchors::new(text, reading, &reading.prose(text)));
        self.drafts[at].as_ref().map(|draft| &draft.before).or_else(|| self.anchors[at].get_or_init(read).as_ref())
    }

    /// The keys of the anchors and labels that any page names.
    fn labels(&self) -> &HashSet<String> {
        let pages = || self.files.iter().filter_map(|file| Some((&file.text, file.reading?)));
        self.labels.get_or_init(|| {
            pages().flat_map(|(text, reading)| anchors::named(text, reading).map(|name| key(&text[name]))).collect()
        })
    }
}
