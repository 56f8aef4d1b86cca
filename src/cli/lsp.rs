//! `glosslint lsp`.

use super::Status;
use super::console::Console;
use crate::base::Result;
use crate::lsp::{self, Ending};

#[derive(clap::Args)]
pub struct Options {
    /// Changes nothing; some editors always pass it
    #[arg(long)]
    stdio: bool,
}

pub fn run(_: &Options, _: &mut Console) -> Result<Status> {
    // The protocol asks for exit code 1 when the editor leaves without a `shutdown`.
    Ok(Status::failing_if(lsp::serve()? == Ending::Abrupt))
}
