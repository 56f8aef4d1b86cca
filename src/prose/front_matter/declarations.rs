//! What MyST and Quarto declare in front matter: abbreviations and substitutions.

use crate::base::Span;
use crate::prose::strings::{self, ITEM};

pub enum Declaration {
    Abbreviation {
        short: Span,
        long: Span,
    },
    Substitution {
        name: String,
        value: Span,
    },
    /// The path of a file of more abbreviations.
    File(Span),
}

/// Those in `content`, the YAML of the front matter. A syntax error is reported by whoever reads its fields.
pub fn all(source: &str, content: Span) -> Vec<Declaration> {
    let (text, mut found) = (&source[content.clone()], Vec::new());
    if !["abbreviations", "acronyms", "substitutions"].iter().any(|key| text.contains(key)) {
        return found;
    }
    let mut pair = [None, None];
    _ = strings::each_in_yaml(text, |keys, scalar| {
        let in_source = |span: &Span| content.start + span.start..content.start + span.end;
        let value = in_source(&scalar.content);
        match keys.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            // `null` takes back an abbreviation of the whole site.
            ["abbreviations", _] | ["project", "abbreviations", _] if &source[value.clone()] != "null" => {
                found.push(Declaration::Abbreviation { short: in_source(&scalar.key), long: value });
            }
            ["substitutions", name] | ["myst", "substitutions", name] => {
                found.push(Declaration::Substitution { name: name.to_owned(), value });
            }
            ["acronyms", "fromfile"] | ["acronyms", "fromfile", ITEM] => found.push(Declaration::File(value)),
            ["acronyms", "keys", ITEM, key @ ("shortname" | "longname")] => {
                pair[usize::from(key == "longname")] = Some(value);
                if let [Some(short), Some(long)] = pair.clone() {
                    found.push(Declaration::Abbreviation { short, long });
                    pair = [None, None];
                }
            }
            _ => {}
        }
    });
    found
}
