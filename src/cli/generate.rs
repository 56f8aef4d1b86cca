//! `glosslint completions`, `man` and `schema`: descriptions of glosslint for shells, man and editors.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;
use schemars::generate::SchemaSettings;

use super::console::Console;
use super::{Cli, Status};
use crate::base::Result;
use crate::config::Config;
use crate::output::json;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the completion script for a shell
    Completions {
        /// The shell that is to load it
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
    /// Print the JSON Schema of glosslint.toml
    Schema,
}

const EXIT_STATUS: &str = "\
.SH \"EXIT STATUS\"
.TP
0
Nothing was found at or above \\fB\\-\\-fail\\-on\\fR.
.TP
1
There are findings.
.TP
2
The run could not be done, or a file could not be checked.
";

pub fn run(command: &Command, console: &mut Console) -> Result<Status> {
    console.output(|out| match command {
        Command::Completions { shell } => {
            // clap_complete panics if a write fails.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "glosslint", &mut script);
            out.write_all(&script)
        }
        Command::Man => man(out),
        // Draft 7 is what the TOML plug-ins of editors read.
        Command::Schema => {
            json::write(out, &SchemaSettings::draft07().into_generator().into_root_schema_for::<Config>())
        }
    })?;
    Ok(Status::Clean)
}

/// One page for all the commands, so that there is one file to install.
fn man(out: &mut dyn Write) -> io::Result<()> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let page = Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    cli.get_subcommands().try_for_each(|command| describe(out, command))?;
    out.write_all(EXIT_STATUS.as_bytes())
}

fn describe(out: &mut dyn Write, command: &clap::Command) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|below| describe(out, below));
    }
    let is_shared = |argument: &clap::Arg| argument.is_global_set() || argument.get_id() == "help";
    let page = Man::new(
        command.clone().mut_args(|argument| if is_shared(&argument) { argument.hide(true) } else { argument }),
    );
    let mut sections = Vec::new();
    page.render_description_section(&mut sections)?;
    page.render_synopsis_section(&mut sections)?;
    page.render_options_section(&mut sections)?;
    writeln!(out, ".SS \"{}\"", command.get_bin_name().unwrap_or(command.get_name()))?;
    let sections = String::from_utf8_lossy(&sections);
    sections.lines().try_for_each(|line| writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line }))
}
