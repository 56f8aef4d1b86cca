//! Attribute lists: `[source,c]` above a block, and what stands in the brackets of a macro.

use crate::prose::names::NAMES;

/// What the lines above a block say of it. There may be several.
#[derive(Default)]
pub struct Attributes<'a> {
    pub style: &'a str,
    /// `[%header]` and its kin.
    shorthand: Vec<&'a str>,
    named: Vec<(&'a str, &'a str)>,
}

impl<'a> Attributes<'a> {
    /// `line` has its brackets.
    pub fn add(&mut self, line: &'a str) {
        if line.starts_with("[[") {
            return;
        }
        for (index, (name, value)) in split(&line[1..line.len() - 1]).enumerate() {
            match (index, name) {
                (_, Some(name)) => self.named.push((name, value)),
                (0, None) => {
                    self.shorthand
                        .extend(value.split('%').skip(1).filter_map(|option| option.split(['#', '.']).next()));
                    let style = value.split(['#', '%', '.']).next().unwrap_or_default().trim();
                    self.style = if style.is_empty() { self.style } else { style };
                }
                // `[,java]` is short for `[source,java]`.
                (1, None) if self.style.is_empty() && line.starts_with("[,") => self.style = "source",
                _ => {}
            }
        }
    }

    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.named.iter().rfind(|(own, _)| *own == name).map(|(_, value)| *value)
    }

    pub fn has_option(&self, option: &str) -> bool {
        let listed = self.get("options").or(self.get("opts")).unwrap_or_default();
        self.shorthand.contains(&option) || listed.split(',').any(|each| each.trim() == option)
    }

    pub fn is_verbatim(&self) -> bool {
        NAMES.verbatim_styles.has(self.style)
    }
}

/// Each attribute's name, if it has one, and its value without quotes. Both are slices of `list`.
pub fn split(list: &str) -> impl Iterator<Item = (Option<&str>, &str)> {
    let mut rest = Some(list);
    std::iter::from_fn(move || {
        let item = rest?.trim_start();
        let length = item.find(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '_')).unwrap_or(item.len());
        let (name, value) = match item[length..].trim_start().strip_prefix('=').filter(|_| length > 0) {
            Some(value) => (Some(&item[..length]), value.trim_start()),
            None => (None, item),
        };
        let quoted = ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.split_once(quote));
        let quoted = quoted.filter(|(_, after)| after.trim_start().is_empty() || after.trim_start().starts_with(','));
        let after = quoted.map_or(value, |(_, after)| after);
        let (bare, later) = after.split_once(',').map_or((after, None), |(bare, later)| (bare, Some(later)));
        rest = later;
        Some((name, quoted.map_or(bare.trim_end(), |(inside, _)| inside)))
    })
}
