//! Deciding, from names alone, what each file of a project is to be read as.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::scope::{self, Request, Scope};
use crate::base::{Problem, Result, did_you_mean, paths};
use crate::config::{self, Config, NamedGlossary};
use crate::glossary::other_linters::Inherited;
use crate::glossary::titles::{self, TitleMatch};
use crate::glossary::{FolderRole, Hint, Shape, builtin};
use crate::prose::Markup;
use crate::source::files::Files;
use crate::source::globs::Globs;
use crate::source::{self, walk};

/// One file to read.
#[derive(Debug, Clone)]
pub struct Job {
    pub path: PathBuf,
    /// The path from the project's folder.
    pub name: String,
    /// Its reader, if it is written in a page's markup.
    pub markup: Option<Markup>,
    /// Its prose is checked. A named glossary outside the project, or excluded from it, gives only its terms.
    pub is_page: bool,
    /// Set if it may hold terms, with the file or folder that is the glossary.
    pub glossary: Option<(Hint, PathBuf)>,
}

impl Job {
    /// Such a file is read before the pages, which are searched for its patterns.
    pub fn may_be_rule_file(&self) -> bool {
        self.glossary.as_ref().is_some_and(|(hint, _)| match hint.shape {
            Some(Shape::Toml) => hint.is_named && builtin_name(&self.path).is_none(),
            Some(Shape::Csv | Shape::Xlsx | Shape::Tbx | Shape::Latex) | None => false,
            Some(shape) => hint.is_named && !shape.is_of_a_page(),
        })
    }
}

/// The job for a file that was found in the project, if it is a page or may be a glossary.
pub fn found(path: &Path, base: &Path, config: &Config, finds_glossaries: bool) -> Option<Job> {
    let markup = config.markup.of(path);
    let shape = Shape::of_data_file(path).filter(|_| markup.is_none());
    if markup.is_none() && shape.is_none() {
        return None;
    }
    let name = paths::relative(path, base);
    if config.exclude.matches(&name) {
        return None;
    }
    let is_page = markup.is_some() && config.include.allows(&name);
    let folder = path.parent().unwrap_or(path);
    // `glossary/b/berth.md`.
    let is_below_letter = folder.file_name().is_some_and(|name| name.len() == 1) && folder != base;
    let folder = folder.parent().filter(|_| is_below_letter).unwrap_or(folder);
    let mut title_match = title_match_of(path);
    let is_in_folder = titles::says_glossary(&paths::name(folder))
        .is_some_and(|title_match| title_match == TitleMatch::Strong || folder != base)
        && folder.starts_with(base);
    if shape == Some(Shape::Vale) {
        title_match = path
            .iter()
            .any(|part| part.eq_ignore_ascii_case("vocabularies") || part.eq_ignore_ascii_case("vocab"))
            .then_some(TitleMatch::Strong);
    } else if paths::extension(path) == "tbx" {
        title_match = Some(TitleMatch::Strong);
    }
    // Office keeps a lock file, `~$name.xlsx`, beside an open workbook.
    let is_data = shape.is_some()
        && (title_match.is_some() || is_in_folder)
        && paths::extension(path) != "xml"
        && !paths::name(path).starts_with("~$");
    let glossary = (finds_glossaries && (is_page || is_data)).then(|| {
        let folder_role = if is_in_folder { folder_role_of(path) } else { FolderRole::default() };
        let is_plain = markup == Some(Markup::Text);
        let hint = Hint { title_match, is_in_folder, folder_role, shape, is_plain, ..Hint::default() };
        (hint, if is_in_folder && is_page { folder } else { path }.to_owned())
    });
    (is_page || glossary.is_some()).then(|| Job { path: path.to_owned(), name, markup, is_page, glossary })
}

/// What the file's name says. A folder's index page stands for the folder, and is no term of it.
fn title_match_of(path: &Path) -> Option<TitleMatch> {
    match stem(path) {
        stem if is_index(&stem) => titles::says_glossary(&paths::name(path.parent()?)),
        stem => titles::says_glossary(&stem)
            .or_else(|| paths::name(path).split('.').skip(1).find_map(titles::says_glossary)),
    }
}

fn stem(path: &Path) -> String {
    let mut name = paths::name(path);
    name.truncate(name.find('.').unwrap_or(name.len()));
    name
}

fn is_index(stem: &str) -> bool {
    matches!(stem, "index" | "_index" | "readme")
}

fn folder_role_of(path: &Path) -> FolderRole {
    match stem(path) {
        stem if titles::is_folder_boilerplate(&stem) => FolderRole::Boilerplate,
        stem if titles::is_divider(&stem) => FolderRole::Letter,
        _ => FolderRole::Term,
    }
}

/// Marks the index page of each glossary folder that has other pages. Alone in its folder, it is the glossary.
pub fn mark_index_pages(jobs: &mut BTreeMap<PathBuf, Job>) {
    let is_front = |job: &Job, folder: &Path| job.path.parent() == Some(folder) && is_index(&stem(&job.path));
    let members = jobs.values().filter_map(|job| {
        let (hint, folder) = job.glossary.as_ref().filter(|(hint, _)| hint.is_in_folder && job.markup.is_some())?;
        (hint.folder_role != FolderRole::Boilerplate && !is_front(job, folder)).then(|| folder.clone())
    });
    let with_members: BTreeSet<PathBuf> = members.collect();
    for job in jobs.values_mut().take_while(|_| !with_members.is_empty()) {
        let is_index_page = job
            .glossary
            .as_ref()
            .is_some_and(|(hint, folder)| hint.is_in_folder && with_members.contains(folder) && is_front(job, folder));
        if let Some((hint, _)) = job.glossary.as_mut().filter(|_| is_index_page) {
            hint.folder_role = FolderRole::Index;
        }
    }
}

/// Where a Vale config is named, it says which vocabularies are on.
pub fn drop_unnamed_vocabularies(jobs: &mut BTreeMap<PathBuf, Job>) {
    let is = |job: &Job, shape, is_named| {
        job.glossary.as_ref().is_some_and(|(hint, _)| hint.shape == Some(shape) && hint.is_named == is_named)
    };
    if jobs.values().any(|job| is(job, Shape::ValeConfig, true)) {
        jobs.retain(|_, job| !is(job, Shape::Vale, false));
    }
}

/// The patterns of `include` that end in the extension of a Python or an OpenAPI file. `docs/**` asks for neither.
pub fn requesting(include: &Globs) -> Globs {
    let names_one = |pattern: &&String| {
        let endings = pattern.rsplit('/').next().and_then(|name| name.split_once('.')).unwrap_or_default().1;
        endings.split(['.', '{', ',', '}']).any(|each| Markup::on_request(Path::new(&format!("a.{each}"))).is_some())
    };
    Globs::try_from(include.patterns().iter().filter(names_one).cloned().collect::<Vec<_>>()).unwrap_or_default()
}

/// The glossaries that the flags and the config name, with absolute paths. `config_file` is its path and text.
pub fn named(
    request: &Request,
    config: &Config,
    config_file: Option<(&Path, &str)>,
    files: &Files,
) -> Vec<Result<NamedGlossary>> {
    let resolve = |glossary: &NamedGlossary, folder: &Path| {
        if let Some(name) = builtin_name(&glossary.path) {
            let names = || builtin::ON_REQUEST.iter().map(|(name, _)| *name).chain(["common"]);
            let unknown = || {
                format!(
                    "there is no built-in glossary `{name}`, only {}{}",
                    names().collect::<Vec<_>>().join(", "),
                    did_you_mean(name, names())
                )
            };
            return names().any(|known| known == name).then(|| glossary.clone()).ok_or_else(unknown);
        }
        let path = source::absolute(&folder.join(&glossary.path));
        match files.exists(&path) {
            true => Ok(NamedGlossary { path, ..glossary.clone() }),
            false => Err(format!("the glossary {}: {}", source::display(&path), scope::missing(&path))),
        }
    };
    let by_flag = request.glossaries.iter().map(|path| {
        resolve(&NamedGlossary { path: path.clone(), ..NamedGlossary::default() }, source::working_directory())
            .map_err(Problem::new)
    });
    let by_config = config_file.into_iter().flat_map(|(path, text)| {
        config.glossaries.iter().map(move |glossary| {
            resolve(glossary.get_ref(), path.parent().unwrap_or(path))
                .map_err(|cause| Problem::at(glossary.span().start, cause).located(path, text))
        })
    });
    // The config's shape and columns hold for a glossary that a flag names too.
    let by_config: Vec<_> = by_config.collect();
    let settled = |asked: NamedGlossary| {
        by_config.iter().flatten().find(|each| each.path == asked.path).cloned().unwrap_or(asked)
    };
    let by_flag: Vec<_> = by_flag.map(|asked| asked.map(settled)).collect();
    [by_flag, by_config].concat()
}

/// The paths of the glossaries that the flags and the config name, whether or not they exist.
pub fn named_paths(scope: &Scope, request: &Request, config: &Config) -> Vec<PathBuf> {
    let folder = scope.config.as_deref().and_then(Path::parent).unwrap_or(&scope.base);
    let by_config = config.glossaries.iter().map(|glossary| (folder, &glossary.get_ref().path));
    let all = by_config.chain(request.glossaries.iter().map(|path| (source::working_directory(), path)));
    all.filter(|(_, path)| builtin_name(path).is_none())
        .map(|(folder, path)| source::absolute(&folder.join(path)))
        .collect()
}

/// Tells by its path whether a file is worth taking out of git.
pub fn may_be_read<'a>(scope: &'a Scope, request: &Request, config: &'a Config) -> impl Fn(&Path) -> bool + use<'a> {
    let (named, requesting) = (named_paths(scope, request, config), requesting(&config.include));
    move |path| {
        let is_page = config.markup.of(path).is_some();
        let is_named = |each: &PathBuf| {
            path == each || path.starts_with(each) && (is_page || Shape::of_named_file(path).is_some())
        };
        let is_listed = |folder: &PathBuf| path.starts_with(folder) && !walk::is_passed_over(path, folder);
        let is_target = || scope.targets.iter().any(is_listed);
        named.iter().any(is_named)
            || (scope.sources.iter().any(is_listed) || is_target())
                && (path.ends_with(config::FILE_NAME)
                    || requesting.matches(&paths::relative(path, &scope.base))
                    || found(path, &scope.base, config, true).is_some())
    }
}

pub fn builtin_name(path: &Path) -> Option<&str> {
    path.to_str()?.strip_prefix(builtin::PREFIX)
}

/// Adds the files of a named glossary to `jobs`.
pub fn add_named(
    jobs: &mut BTreeMap<PathBuf, Job>,
    glossary: &NamedGlossary,
    base: &Path,
    config: &Config,
    files: &Files,
) -> Result<()> {
    let is_in_folder = files.is_folder(&glossary.path);
    let paths = if is_in_folder { files.list(&glossary.path).0 } else { vec![glossary.path.clone()] };
    for path in paths {
        let is_builtin = builtin_name(&path).is_some();
        let by_name = if is_builtin { Some(Shape::Toml) } else { Shape::of_named_file(&path) };
        let shape = glossary.shape.or(by_name);
        let markup = config.markup.of(&path).or_else(|| Markup::of_name(&paths::name(&path)).filter(|_| !is_in_folder));
        let markup = if shape.is_some_and(|shape| !shape.is_of_a_page()) {
            None
        } else {
            markup.or(shape.map(|_| Markup::Text))
        };
        if markup.is_none() && shape.is_none() {
            if is_in_folder {
                continue;
            }
            if matches!(paths::extension(&path).as_str(), "js" | "cjs" | "mjs" | "ts") {
                let advice = "glosslint runs none, so keep the list in a JSON or YAML file";
                return Err(Problem::in_file(&path, format!("it looks like a program; {advice}")));
            }
            let how = "name its shape in glosslint.toml, as in `glossaries = [{ path = \"…\", shape = \"csv\" }]`";
            return Err(Problem::in_file(&path, format!("its extension is not that of any kind of glossary; {how}")));
        }
        let (title_match, columns) = (title_match_of(&path), glossary.columns.clone());
        let (is_plain, inherited) =
            (markup == Some(Markup::Text), Inherited { is_one_of_many: is_in_folder, ..Inherited::default() });
        let folder_role = if is_in_folder { folder_role_of(&path) } else { FolderRole::default() };
        let hint = Hint {
            is_named: true,
            title_match,
            is_in_folder,
            folder_role,
            is_plain,
            shape,
            columns,
            inherited,
            ..Hint::default()
        };
        let is_page = markup.is_some() && jobs.get(&path).is_some_and(|job| job.is_page);
        let job = Job {
            name: paths::relative(&path, base),
            path: path.clone(),
            markup,
            is_page,
            glossary: Some((hint, glossary.path.clone())),
        };
        jobs.insert(path, job);
    }
    Ok(())
}
