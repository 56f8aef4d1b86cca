//! Running the rules on a project that has been read, and finding the lines and columns of what the rules say.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::iter::Either;
use rayon::prelude::*;

use super::Project;
use crate::base::limits::{MAX_FINDINGS, MAX_MATCHES, MAX_PROPOSED};
use crate::base::{Problem, Result, RuleId, Span, guarded, hash};
use crate::evidence::Evidence;
use crate::findings::{self, Diagnostic, Places, Rated, Selection, Severities};
use crate::index::{DocumentId, Index, Text};
use crate::prose::Markup;
use crate::{doubts, fix, rules, source};

impl Project {
    pub fn index(&self) -> Index<'_> {
        Index::new(&self.corpus, &self.config)
    }

    /// Every finding in the files that `wanted` accepts, known or not, and what kept some from being made or placed.
    pub(super) fn findings(
        &self,
        selection: &Selection,
        wanted: impl Fn(&Path) -> bool,
    ) -> (Vec<Diagnostic>, Vec<Problem>) {
        self.findings_after([], selection, wanted)
    }

    /// The same after a change, before which the acronyms `were_defined`.
    pub(super) fn findings_after<'p>(
        &self,
        were_defined: impl IntoIterator<Item = &'p str>,
        selection: &Selection,
        wanted: impl Fn(&Path) -> bool,
    ) -> (Vec<Diagnostic>, Vec<Problem>) {
        if self.corpus.pages().any(|(_, facts)| facts.lacks_matches) {
            let message = format!(
                "the patterns of the config and the rule files match in more than the limit of {MAX_MATCHES} places, so \
                 nothing was checked; narrow them, or exclude pages"
            );
            return (Vec::new(), vec![Problem::new(message)]);
        }
        let (index, severities) = (self.index(), Severities { config: &self.config, selection });
        let (mut evidence, read) = (Evidence::new(&index), |page| self.text(page).ok());
        were_defined.into_iter().for_each(|acronym| _ = evidence.were_defined.insert(acronym));
        let kept = AtomicUsize::new(0);
        let judged = |rule: &RuleId| {
            let proposed = rules::check(&evidence, rule).map_err(Some)?;
            let judged = doubts::apply(doubts::test(&index, proposed, &read));
            let all = kept.fetch_add(judged.len(), Ordering::Relaxed) + judged.len();
            if all > MAX_PROPOSED { Err(None) } else { Ok(judged) }
        };
        let (found, mut problems) = run_each(severities.rules_to_run(&index), judged);
        let overflows = found.iter().filter_map(|(rule, found)| Some((rule, *found.as_ref().err()?)));
        if let Some((rule, document)) = overflows.max_by_key(|(_, document)| *document) {
            let place = document.map(|id| format!("; {rule} reached that in {}", self.shown(id))).unwrap_or_default();
            return (Vec::new(), vec![too_many(&format!("over {MAX_PROPOSED} places to judge{place}"))]);
        }
        let found = found.into_iter().map(|(rule, found)| (rule, found.unwrap_or_default())).collect();
        let mut rated = findings::rate(&index, &severities, found);

        let is_wanted: Vec<bool> = self.corpus.documents.iter().map(|document| wanted(&document.path)).collect();
        rated.retain(|rated| is_wanted[rated.finding.document]);
        if rated.len() > MAX_FINDINGS {
            let by_document = rated.chunk_by(|one, next| one.finding.document == next.finding.document);
            let most = by_document.max_by_key(|own| own.len()).unwrap_or(&rated);
            let file = self.shown(most[0].finding.document);
            return (
                Vec::new(),
                vec![too_many(&format!("{} findings, {} of them in {file}", rated.len(), most.len()))],
            );
        }
        let wider = rated.iter().filter_map(|rated| fix::wider_span(&self.corpus, rated));
        let (places, unplaced) = self.places(rated.iter().flat_map(Rated::spans).chain(wider));
        problems.extend(unplaced);
        let mut diagnostics = findings::resolve(rated, &places, &self.corpus);
        findings::locate_repeats(&mut diagnostics, read);
        fix::make_edits(&mut diagnostics, &self.corpus, &places);
        findings::advise(&mut diagnostics, &index, &self.commands());
        (diagnostics, problems)
    }

    fn shown(&self, id: DocumentId) -> String {
        source::display(&self.corpus.documents[id].path)
    }

    /// A document's text, read again unless it was kept.
    pub fn text(&self, id: DocumentId) -> Result<Arc<String>> {
        let document = &self.corpus.documents[id];
        match &document.text {
            Text::Kept(text) => Ok(text.clone()),
            Text::Dropped { digest } => match self.files.text(&document.path)? {
                text if hash::digest(&text) == *digest => Ok(text.into()),
                _ => {
                    Err(Problem::in_file(&document.path, "it changed while it was being checked; run glosslint again"))
                }
            },
        }
    }

    /// Lines, columns and excerpts for `spans`. Each file is read once, and dropped again.
    pub fn places(&self, spans: impl Iterator<Item = (DocumentId, Span)>) -> (Places, Vec<Problem>) {
        let mut by_document = BTreeMap::<DocumentId, Vec<Span>>::new();
        spans.for_each(|(document, span)| by_document.entry(document).or_default().push(span));
        let by_document: Vec<_> = by_document.into_iter().collect();
        let locate = |(id, spans): &(DocumentId, Vec<Span>)| {
            let (path, text) = (&self.corpus.documents[*id].path, self.text(*id)?);
            let is_notebook = self.config.markup.of(path) == Some(Markup::Notebook);
            guarded(|| (*id, findings::locate(path, &source::display(path), &text, is_notebook, spans.clone())))
                .map_err(|cause| Problem::in_file(path, cause))
        };
        let (mut places, mut problems) = (Places::default(), Vec::new());
        for located in by_document.par_iter().map(locate).collect::<Vec<_>>() {
            match located {
                Ok((id, located)) => places.insert(id, located),
                Err(problem) => problems.push(problem),
            }
        }
        (places, problems)
    }
}

fn too_many(what: &str) -> Problem {
    Problem::new(format!(
        "there are {what}. A project's limit is {MAX_FINDINGS} findings, so none is shown or fixed; exclude pages, or \
         take one rule at a time with --select"
    ))
}

/// Runs the rules side by side. A panic costs only its own rule's findings.
fn run_each<T: Send>(rules: Vec<RuleId>, check: impl Fn(&RuleId) -> T + Sync) -> (Vec<(RuleId, T)>, Vec<Problem>) {
    let run = |rule: RuleId| match guarded(|| check(&rule)) {
        Ok(found) => Either::Left((rule, found)),
        Err(cause) => Either::Right(Problem::new(format!("the rule {rule} did not finish: {cause}"))),
    };
    rules.into_par_iter().with_max_len(1).partition_map(run)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rule;

    #[test]
    fn a_panic_names_its_rule_and_loses_no_other() {
        let rules = [Rule::TermCasing, Rule::WrongArticle].map(RuleId::BuiltIn);
        let (found, problems) = run_each(rules.to_vec(), |rule| assert!(*rule != Rule::TermCasing, "a bug"));
        assert_eq!(found, [(rules[1].clone(), ())]);
        assert_eq!(problems[0].message, "the rule term-casing did not finish: internal error, please report it: a bug");
    }
}
