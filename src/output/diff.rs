//! What fixes would change, as a diff.

use std::io::{self, Write};
use std::path::Path;

use crate::base::paths;
use crate::fix::Rewrite;
use crate::source::decode;

/// A unified diff that `git apply` and `patch -p1` take in `folder`.
pub fn write(out: &mut dyn Write, changes: &[Rewrite], folder: &Path) -> io::Result<()> {
    for change in changes {
        let text = |bytes: &Vec<u8>| {
            String::from_utf8(bytes.clone())
                .ok()
                .filter(|text| !text.contains('\0'))
                .or_else(|| Some(decode::decode(bytes.clone()).ok()?.0))
        };
        let (before, after) = (text(&change.before).unwrap_or_default(), text(&change.after).unwrap_or_default());
        let name = paths::relative(&change.path, folder);
        let diff = similar::TextDiff::from_lines(&before, &after)
            .unified_diff()
            .header(&format!("a/{name}"), &format!("b/{name}"))
            .to_string();
        // A page's own escape sequences must not reach a terminal.
        out.write_all(diff.replace(|c: char| c.is_control() && !c.is_ascii_whitespace(), "\u{FFFD}").as_bytes())?;
    }
    Ok(())
}
