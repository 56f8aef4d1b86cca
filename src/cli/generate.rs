//! `glosslint generate`.

use super::Status;
use super::console::Console;
use crate::problem::{Problem, Result};

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(_: &Command, _: &mut Console) -> Result<Status> {
    Err(Problem::new("this command is not built yet"))
}
