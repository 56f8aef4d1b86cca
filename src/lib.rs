//! A docs linter for terminology. `docs/architecture.md` describes the modules.
//!
//! The command line and its JSON are the supported interface, so [`run`] is the only public item.

mod baseline;
mod cli;
mod config;
mod diagnostic;
mod facts;
mod fix;
mod glossary;
mod index;
mod language;
mod parallel;
mod problem;
mod project;
mod prose;
mod report;
mod rules;
mod source;

pub use cli::run;
