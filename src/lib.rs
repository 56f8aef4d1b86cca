//! A docs linter for terminology. `docs/architecture.md` describes the modules.
//!
//! The command line and its JSON are the supported interface, so [`run`] is the only public item.

mod base;
mod cli;
mod config;
mod doubts;
mod evidence;
mod facts;
mod findings;
mod fix;
mod glossary;
mod index;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod invariants;
mod knowledge;
mod language;
mod lsp;
mod output;
mod project;
mod prose;
mod rules;
mod source;

pub use cli::run;
