//! Tests that drive the real binary. They are one crate so that they link once.

mod cases;
mod check;
mod config;
mod conflicts;
mod descriptions;
mod exports;
mod fixes;
mod formats;
mod generate;
mod glossaries;
mod init;
mod judgement;
mod known;
mod lsp;
mod markups;
mod notebooks;
mod prose;
mod released;
mod report;
mod robustness;
mod rules;
mod settle;
mod support;
mod suppressions;
mod workflow;
