//! `glosslint init`: a config and a baseline that make the next `check` green.

use std::path::{Path, PathBuf};

use super::Status;
use super::console::Console;
use crate::base::{Problem, Result, paths};
use crate::language::count;
use crate::project::{scope, setup};
use crate::source::files::Files;
use crate::source::{self, git};

/// Each names the project's folder as `"."`.
const SNIPPETS: [(&str, &str); 3] = [
    ("For the hook, in .pre-commit-config.yaml", include_str!("init/pre-commit.yml")),
    ("For GitHub, as .github/workflows/glosslint.yml", include_str!("init/github.yml")),
    ("For GitLab, in .gitlab-ci.yml", include_str!("init/gitlab.yml")),
];

#[derive(clap::Args)]
pub struct Options {
    /// The project's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let folder = scope::existing(&options.folder, &Files::default())?;
    let done = setup::run(&folder)?;
    console.tell(&done.project.notices, &done.project.problems);
    console.tell(&[], &done.problems);
    console.say(&format!("Wrote {}: {}.", source::display(&done.config), done.summary));
    console.say(&format!("Wrote {}: {} as known.", source::display(&done.baseline), count(done.findings, "finding")));
    done.project.skipped().into_iter().for_each(|line| console.notice(&Problem::new(line)));
    if done.proposes_include {
        console.say("To check OpenAPI descriptions or Python docstrings too, see `include` in the config.");
    }
    for nested in &done.project.nested {
        console.notice(&Problem::in_file(nested, "this is a project of its own, and not in the baseline"));
    }
    console.say(
        "Read the config and commit both. `glosslint check` now reports only what is new; `--no-baseline` shows all.",
    );
    console.output(|out| out.write_all(snippets(&folder).as_bytes()))?;
    Ok(Status::Clean)
}

/// Hooks and CI jobs run at the top of the repository, so they name the folder from there.
fn snippets(folder: &Path) -> String {
    let path = setup::quoted(&paths::relative(folder, git::work_tree(folder).unwrap_or(folder)));
    SNIPPETS.iter().map(|(title, lines)| format!("\n# {title}:\n{}", lines.replace("\".\"", &path))).collect()
}
