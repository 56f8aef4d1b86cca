//! Making the project's links follow the headings that were renamed, or finding that one cannot.

use std::cell::{LazyCell, OnceCell};
use std::collections::BTreeMap;

use foldhash::HashSet;

use super::anchors::{self, Anchors, Fate};
use super::file::{Edit, File, Stretches};
use super::layout::Layout;
use super::links::{self, Aim, Link};
use super::obstacle::Obstacle;
use super::page::{Draft, Kept};
use super::routes::{self, Routes};
use super::wording::Renaming;
use crate::fix::sifted;
use crate::source::lines::Cursor;

/// By number of file.
#[derive(Default)]
pub struct Following {
    /// Each text in which links have changed, and how many.
    pub followed: BTreeMap<usize, (String, usize)>,
    /// The headings that must be kept.
    pub stuck: BTreeMap<usize, Kept>,
}

/// A file's number, and a heading's.
type Heading = (usize, usize);

/// The headings that a link may lead to, and its new name if that is sure.
type Verdict = (Vec<Heading>, Option<String>);

struct Site<'a> {
    renaming: &'a Renaming,
    files: &'a [File<'a>],
    /// The pages in which a heading has changed.
    changed: BTreeMap<usize, &'a Draft>,
    routes: Routes<'a>,
    /// Each page's anchors as they were, once they have been asked for.
    anchors: Vec<OnceCell<Option<Anchors>>>,
    labels: OnceCell<HashSet<String>>,
}

pub fn follow(renaming: &Renaming, files: &[File], drafts: &[Option<Draft>]) -> Following {
    let has_changed =
        |draft: &&Draft| draft.before.headings.iter().zip(&draft.after.headings).any(|(old, new)| old.text != new.text);
    let changed: BTreeMap<_, _> =
        drafts.iter().enumerate().filter_map(|(at, draft)| Some((at, draft.as_ref().filter(has_changed)?))).collect();
    let mut following = Following::default();
    if changed.is_empty() {
        return following;
    }
    let anchors = files.iter().map(|_| OnceCell::new()).collect();
    let site = Site { renaming, files, changed, routes: Routes::new(files), anchors, labels: OnceCell::new() };
    for (at, file) in files.iter().enumerate() {
        site.follow(at, drafts[at].as_ref().map_or(&file.text, |draft| &draft.text), &mut following);
    }
    following
}

impl Site<'_> {
    fn follow(&self, at: usize, text: &str, following: &mut Following) {
        let file = &self.files[at];
        let prose = LazyCell::new(|| file.reading.map(|reading| reading.prose(text)).unwrap_or_default());
        let code = LazyCell::new(|| Stretches::of_code(&prose));
        let (mut edits, mut stuck) = (Vec::<(Edit, Vec<Heading>)>::new(), Vec::new());
        for link in links::find(text, file.reading) {
            match self.verdict(at, text, &link) {
                (headings, _) if headings.is_empty() || code.touch(&link.name) => {}
                (headings, Some(name)) => edits.push(((link.name, name), headings)),
                (headings, None) => stuck.push((link.name.start, headings)),
            }
        }
        edits.sort_by_key(|((span, _), _)| span.start);
        let mut made = Vec::new();
        if let Some(reading) = file.reading.filter(|_| !edits.is_empty()) {
            let layout = Layout::new(text, reading, &prose);
            let edited = |trial: &[usize]| layout.edited(trial.iter().map(|&nth| &edits[nth].0));
            made = sifted(text, &Vec::from_iter(0..edits.len()), |trial| edited(trial).is_some());
            following.followed.extend(edited(&made).map(|text| (at, (text, made.len()))));
        }
        let dropped = edits.into_iter().enumerate().filter(|(nth, _)| made.binary_search(nth).is_err());
        stuck.extend(dropped.map(|(_, ((span, _), headings))| (span.start, headings)));
        stuck.sort();
        let mut lines = Cursor::new(text);
        for (start, headings) in stuck {
            let why = Obstacle::Link(format!("{}:{}", file.shown, lines.position(start).line));
            for (page, heading) in headings {
                following.stuck.entry(page).or_default().entry(heading).or_insert_with(|| why.clone());
            }
        }
    }

    fn verdict(&self, from: usize, text: &str, link: &Link) -> Verdict {
        let name = &text[link.name.clone()];
        match link.aim {
            Aim::Anchor(address) => {
                self.of_anchor(from, address, &percent_encoding::percent_decode_str(name).decode_utf8_lossy())
            }
            _ if !self.renaming.may_be_in(name) => Verdict::default(),
            Aim::Title => {
                let (headings, new) = self.of_title(from, name);
                // In reST only a name of one word can do without backquotes.
                let is_bare = text[link.name.end..].starts_with('_') && !text[..link.name.start].ends_with('<');
                (headings, new.filter(|new| !is_bare || new.chars().all(char::is_alphanumeric)))
            }
            Aim::Label if self.labels().contains(&links::key(name)) => Verdict::default(),
            Aim::Label => (headings(self.fates(|draft| draft.before.fate_of_title(&draft.after, name))), None),
        }
    }

    fn of_anchor(&self, from: usize, address: &str, anchor: &str) -> Verdict {
        let mut fates = self.fates(|draft| draft.before.fate_of_anchor(&draft.after, anchor));
        let has_old_name = self.renaming.may_be_in(anchor);
        if fates.is_empty() && !has_old_name {
            return Verdict::default();
        }
        let targets = self.routes.targets(from, address);
        let has = |&at: &usize| self.anchors(at).is_none_or(|anchors| anchors.has(anchor));
        let having: Vec<usize> = targets.iter().copied().filter(has).collect();
        if having.is_empty() {
            let like = |&at: &usize| {
                let like =
                    self.changed.get(&at).filter(|_| has_old_name).map(|draft| draft.before.like(&draft.after, anchor));
                like.into_iter().flatten().map(move |heading| (at, heading))
            };
            // The heading may be included from another page, or its page may have an address of its own choosing.
            fates.retain(|_| !routes::is_absolute(address));
            return (headings(fates).into_iter().chain(targets.iter().flat_map(like)).collect(), None);
        }
        fates.retain(|(at, _)| having.contains(at));
        settled(fates, having.len() == 1 && !routes::is_absolute(address))
    }

    fn of_title(&self, from: usize, title: &str) -> Verdict {
        let mut fates = self.fates(|draft| draft.before.fate_of_title(&draft.after, title));
        let is_own = !fates.is_empty() && self.anchors(from).is_some_and(|anchors| anchors.has_title(title));
        fates.retain(|(at, _)| !is_own || *at == from);
        settled(fates, is_own)
    }

    fn fates(&self, fate: impl Fn(&Draft) -> Option<Fate>) -> Vec<(usize, Fate)> {
        self.changed.iter().filter_map(|(&at, draft)| Some((at, fate(draft)?))).collect()
    }

    /// `None` for a file that is no page.
    fn anchors(&self, at: usize) -> Option<&Anchors> {
        let File { text, reading, .. } = &self.files[at];
        self.anchors[at]
            .get_or_init(|| reading.map(|reading| Anchors::new(text, reading, &reading.prose(text))))
            .as_ref()
    }

    fn labels(&self) -> &HashSet<String> {
        self.labels
            .get_or_init(|| self.files.iter().flat_map(|file| anchors::named(&file.text)).map(links::key).collect())
    }
}

fn headings(fates: Vec<(usize, Fate)>) -> Vec<Heading> {
    fates.iter().map(|(at, fate)| (*at, fate.heading())).collect()
}

/// `is_sure` says that the link's page is known.
fn settled(fates: Vec<(usize, Fate)>, is_sure: bool) -> Verdict {
    let name = match &fates[..] {
        [(_, Fate::Moves(_, name))] if is_sure => Some(name.clone()),
        _ => None,
    };
    (headings(fates), name)
}
