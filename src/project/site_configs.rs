//! Finding the abbreviations that a site's config gives every page. It often lies above the folder that is checked.

use std::path::{Path, PathBuf};

use super::Project;
use super::includes::joined;
use super::jobs::Job;
use crate::base::paths;
use crate::glossary::{Hint, Shape, site_config};
use crate::prose::Markup;
use crate::source::{self, git};

impl Project {
    pub(super) fn add_site_configs(&mut self) {
        let base = &self.scope.base;
        let top = git::work_tree(base).unwrap_or(source::working_directory());
        let above = base.ancestors().skip(1).take_while(|folder| folder.starts_with(top));
        let above = above.flat_map(|folder| site_config::FILE_NAMES.map(|name| folder.join(name)));
        let inside = self.listed.iter().filter(|path| site_config::is_one(path)).cloned();
        let configs: Vec<PathBuf> = inside.chain(above.filter(|path| self.files.exists(path))).collect();
        for config in configs {
            let (Ok(text), Some(folder)) = (self.files.text(&config), config.parent()) else { continue };
            let files = site_config::files(&text).into_iter().map(|path| joined(folder.to_owned(), Path::new(&path)));
            for path in files.filter(|path| path.starts_with(folder)).chain([config.clone()]) {
                let is_yaml = Shape::of_data_file(&path) == Some(Shape::Yaml);
                if self.files.text(&path).is_ok_and(|text| !is_yaml || site_config::may_declare(&path, &text)) {
                    self.add_abbreviations(&path);
                }
            }
            self.site_configs.push(config);
        }
    }

    fn add_abbreviations(&mut self, path: &Path) {
        if let Some(job) = self.job_for_abbreviations(path) {
            let job = self.jobs.entry(path.to_owned()).or_insert(job);
            job.glossary.iter_mut().for_each(|(hint, _)| hint.is_site_wide = true);
        }
    }

    pub(super) fn job_for_abbreviations(&self, path: &Path) -> Option<Job> {
        let name = Some(paths::relative(path, &self.scope.base)).filter(|name| !self.config.exclude.matches(name))?;
        let shape = Shape::of_data_file(path).filter(|shape| *shape == Shape::Yaml);
        let glossary = Some((Hint { shape, is_site_wide: true, ..Hint::default() }, path.to_owned()));
        Some(Job {
            path: path.to_owned(),
            name,
            markup: shape.is_none().then_some(Markup::Markdown),
            is_page: false,
            glossary,
        })
    }
}
