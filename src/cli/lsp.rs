//! `glosslint lsp`.

use super::Status;
use super::console::Console;
use crate::problem::{Problem, Result};

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options, _: &mut Console) -> Result<Status> {
    Err(Problem::new("this command is not built yet"))
}
