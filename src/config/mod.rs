//! `glosslint.toml`. The comments on the fields are also the descriptions in its JSON Schema.

mod custom;
mod extends;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, Visitor};
use toml::Spanned;

pub use custom::CustomRule;
pub use extends::{ConfigFile, merge};

use crate::base::{Level, Problem, Rule, RuleId, catalogue, did_you_mean, paths};
use crate::glossary::{Columns, Shape};
use crate::prose::{self, Markup};
use crate::source::globs::Globs;
use crate::source::lines::Cursor;

pub const FILE_NAME: &str = "glosslint.toml";

/// The settings of one glosslint project. Paths and patterns start from this file's folder.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(title = "glosslint.toml")]
pub struct Config {
    /// Another config to build on. Lists are joined, and for any other key this file wins.
    #[schemars(with = "Option<PathBuf>")]
    pub extends: Option<Spanned<PathBuf>>,
    /// The pages to read. All of them, if empty.
    #[schemars(with = "Vec<String>")]
    pub include: Globs,
    /// Files and folders to leave out.
    #[schemars(with = "Vec<String>")]
    pub exclude: Globs,
    /// Glossaries: files, folders, or `builtin:NAME`.
    #[schemars(with = "Vec<PathOrTable>")]
    pub glossaries: Vec<Spanned<NamedGlossary>>,
    /// Whether to look for glossaries in the project too.
    pub find_glossaries: bool,
    /// The glossary that `glossary add`, `review` and the editor write to.
    pub add_to: Option<PathBuf>,
    /// A baseline file. `check` does not report the findings in it.
    pub baseline: Option<PathBuf>,
    /// Whether a possible finding has its rule's severity, rather than being a note: for every rule, or for those listed.
    pub strict: Strict,
    pub acronyms: Acronyms,
    /// The severity of each rule that is not to have its default.
    #[schemars(with = "BTreeMap<String, Level>")]
    pub rules: Levels,
    /// Severities for some paths. A later override wins.
    pub overrides: Vec<Override>,
    pub markup: MarkupConfig,
    /// The team's own rules.
    #[schemars(with = "Vec<custom::Written>")]
    pub custom_rules: Vec<CustomRule>,
    /// What it says that cannot all hold.
    #[serde(skip)]
    pub contradictions: Vec<Problem>,
    /// The file's own settings, if it extends another.
    #[serde(skip)]
    own: Option<Box<Config>>,
}

#[derive(Debug, Clone, Deserialize, serde::Serialize, JsonSchema)]
#[serde(untagged, expecting = "expected true, false or a list of rules")]
pub enum Strict {
    All(bool),
    Rules(Vec<String>),
}

impl Strict {
    pub fn covers(&self, rule: &str) -> bool {
        match self {
            Self::All(is_strict) => *is_strict,
            Self::Rules(rules) => rules.iter().any(|name| name == rule),
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            extends: None,
            include: Globs::default(),
            exclude: Globs::default(),
            glossaries: Vec::new(),
            find_glossaries: true,
            add_to: None,
            baseline: None,
            strict: Strict::All(false),
            acronyms: Acronyms::default(),
            rules: Levels::new(),
            overrides: Vec::new(),
            markup: MarkupConfig::default(),
            custom_rules: Vec::new(),
            contradictions: Vec::new(),
            own: None,
        }
    }
}

type Levels = BTreeMap<Spanned<String>, Level>;

/// Which acronyms need no definition.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Acronyms {
    /// More acronyms that readers know.
    #[schemars(with = "Vec<String>")]
    pub known: Vec<Spanned<String>>,
    /// Built-in acronyms, names and terms to forget.
    #[schemars(with = "Vec<String>")]
    pub drop: Vec<Spanned<String>>,
}

impl Acronyms {
    pub fn known(&self) -> impl Iterator<Item = &str> {
        self.known.iter().map(|word| word.get_ref().as_str())
    }

    pub fn dropped(&self) -> impl Iterator<Item = &str> {
        self.drop.iter().map(|word| word.get_ref().as_str())
    }

    fn contradictions(&self, text: &str) -> Vec<Problem> {
        let contradiction = |dropped: &Spanned<String>| {
            let line = Cursor::new(text).position(self.known.iter().find(|known| *known == dropped)?.span().start).line;
            Some(Problem::at(
                dropped.span().start,
                format!("`drop` has `{}`, and so has `known` on line {line}; keep one", dropped.get_ref()),
            ))
        };
        self.drop.iter().filter_map(contradiction).collect()
    }
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Override {
    #[schemars(with = "Vec<String>")]
    pub paths: Globs,
    #[schemars(with = "BTreeMap<String, Level>")]
    pub rules: Levels,
}

/// How pages are read.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct MarkupConfig {
    /// The reader for each further extension, such as `"md.vm" = "markdown"`.
    pub extensions: BTreeMap<String, Markup>,
    /// The front matter fields that are prose. By default `title` and `description`.
    pub front_matter: Vec<String>,
}

impl Default for MarkupConfig {
    fn default() -> Self {
        Self { extensions: BTreeMap::new(), front_matter: vec!["title".to_owned(), "description".to_owned()] }
    }
}

impl MarkupConfig {
    /// The reader for the file at `path`, if it is a page.
    pub fn of(&self, path: &Path) -> Option<Markup> {
        let name = paths::name(path);
        let ends_name =
            |extension: &str| name.ends_with(&format!(".{}", extension.trim_start_matches('.').to_lowercase()));
        let mapped = self
            .extensions
            .iter()
            .filter(|(extension, _)| ends_name(extension))
            .max_by_key(|(extension, _)| extension.len());
        let markup = mapped.map(|(_, markup)| *markup).or_else(|| Markup::of_name(&name));
        markup.filter(|_| !prose::is_never_a_page(path))
    }
}

/// A glossary, with what is needed to read one whose layout is ambiguous.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct NamedGlossary {
    pub path: PathBuf,
    pub shape: Option<Shape>,
    #[serde(default)]
    pub columns: Columns,
}

/// What [`NamedGlossary`] accepts, for the schema.
struct PathOrTable;

impl JsonSchema for PathOrTable {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Glossary".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "anyOf": [{ "type": "string" }, generator.subschema_for::<NamedGlossary>()] })
    }
}

// By hand, since an untagged enum would hide which key was wrong.
impl<'de> Deserialize<'de> for NamedGlossary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PathOrTable)
    }
}

impl<'de> Visitor<'de> for PathOrTable {
    type Value = NamedGlossary;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a path, or a table with `path`")
    }

    fn visit_str<E: de::Error>(self, path: &str) -> Result<NamedGlossary, E> {
        Ok(NamedGlossary { path: path.into(), ..NamedGlossary::default() })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<NamedGlossary, A::Error> {
        NamedGlossary::deserialize(de::value::MapAccessDeserializer::new(map))
    }
}

impl Config {
    /// One file by itself. If it extends another, [`merge`] checks the rules that it names.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let mut config: Self = toml::from_str(text).map_err(|error| Problem::from_toml(&error))?;
        config.contradictions = config.acronyms.contradictions(text);
        if config.extends.is_none() {
            config.check_names()?;
        }
        if let Strict::Rules(names) = &config.strict {
            for name in names {
                config.rule_named(name).map_err(|message| Problem::new(format!("in `strict`, {message}")))?;
            }
        }
        Ok(config)
    }

    fn check_names(&self) -> Result<(), Problem> {
        for (number, rule) in self.custom_rules.iter().enumerate() {
            if self.all_rules().take(Rule::all().count() + number).any(|other| other.name() == rule.name) {
                return Err(Problem::at(rule.at, format!("there is already a rule named `{}`", rule.name)));
            }
        }
        let named = self.rules.keys().chain(self.overrides.iter().flat_map(|each| each.rules.keys()));
        for name in named {
            self.rule_named(name.get_ref()).map_err(|message| Problem::at(name.span().start, message))?;
        }
        Ok(())
    }

    /// The settings that the file itself has, without those that it takes from another.
    pub fn own(&self) -> &Self {
        self.own.as_deref().unwrap_or(self)
    }

    /// Each list of path patterns in the file itself, with its key. A shared pattern need not match in every project.
    pub fn patterns(&self) -> impl Iterator<Item = (&'static str, &Globs)> {
        let Self { include, exclude, overrides, custom_rules, .. } = self.own();
        let overrides = overrides.iter().map(|each| ("overrides.paths", &each.paths));
        let custom = custom_rules.iter().map(|each| ("custom-rules.paths", &each.paths));
        [("include", include), ("exclude", exclude)].into_iter().chain(overrides).chain(custom)
    }

    /// The built-in rules and then the team's own.
    pub fn all_rules(&self) -> impl Iterator<Item = RuleId> {
        let custom = |(number, rule): (usize, &CustomRule)| RuleId::Custom { number, name: rule.name.as_str().into() };
        Rule::all().map(RuleId::BuiltIn).chain(self.custom_rules.iter().enumerate().map(custom))
    }

    /// The level that `rule` has unless the config gives it another.
    pub fn default_level(&self, rule: &RuleId) -> Level {
        match rule {
            RuleId::BuiltIn(rule) => catalogue::of(*rule).severity,
            RuleId::Custom { number, .. } => self.custom_rules[*number].level,
        }
    }

    pub fn rule_named(&self, name: &str) -> Result<RuleId, String> {
        self.all_rules().find(|rule| rule.name() == name).ok_or_else(|| {
            let rules: Vec<RuleId> = self.all_rules().collect();
            format!("there is no rule named `{name}`{}", did_you_mean(name, rules.iter().map(RuleId::name)))
        })
    }

    /// The level that the config gives `rule` for the file `name`, if it gives one.
    pub fn level(&self, rule: &RuleId, name: &str) -> Option<Level> {
        let rule = rule.name();
        let overridden =
            self.overrides.iter().rev().filter_map(|each| each.rules.get(rule).filter(|_| each.paths.matches(name)));
        overridden.chain(self.rules.get(rule)).next().copied()
    }
}
