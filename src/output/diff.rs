//! What fixes would change, as a diff.

use std::io::{self, Write};
use std::path::Path;

use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, ChangeTag};

use super::text::is_control;
use crate::base::paths;
use crate::fix::Rewrite;
use crate::source::decode;

const CONTEXT_LINES: usize = 3;

/// A unified diff that `git apply` and `patch -p1` take in `folder`: the files' own bytes, in lines that end at LF.
pub fn write(out: &mut dyn Write, changes: &[Rewrite], folder: &Path) -> io::Result<()> {
    changes.iter().try_for_each(|change| of_file(out, &change.path, folder, [&change.before, &change.after]))
}

/// The same for a terminal: decoded, and with none of a page's own escape sequences.
pub fn show(out: &mut dyn Write, changes: &[Rewrite], folder: &Path) -> io::Result<()> {
    for change in changes {
        let shown = |bytes: &Vec<u8>| {
            let text = decode::decode(bytes.clone()).map(|(text, _)| text).unwrap_or_default().replace("\r\n", "\n");
            text.replace(|c| is_control(c) && !matches!(c, '\n' | '\t'), "\u{FFFD}").into_bytes()
        };
        of_file(out, &change.path, folder, [&shown(&change.before), &shown(&change.after)])?;
    }
    Ok(())
}

fn of_file(out: &mut dyn Write, path: &Path, folder: &Path, sides: [&[u8]; 2]) -> io::Result<()> {
    let [before, after] = sides.map(|bytes| bytes.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
    writeln!(out, "--- {}\n+++ {}", name("a", path, folder), name("b", path, folder))?;
    for hunk in similar::group_diff_ops(similar::capture_diff_slices(Algorithm::Myers, &before, &after), CONTEXT_LINES)
    {
        writeln!(out, "{}", UnifiedHunkHeader::new(&hunk))?;
        for line in hunk.iter().flat_map(|op| op.iter_changes(&before, &after)) {
            let sign = match line.tag() {
                ChangeTag::Equal => b" ",
                ChangeTag::Delete => b"-",
                ChangeTag::Insert => b"+",
            };
            let end: &[u8] = if line.value().ends_with(b"\n") { b"" } else { b"\n\\ No newline at end of file\n" };
            [sign, line.value(), end].iter().try_for_each(|part| out.write_all(part))?;
        }
    }
    Ok(())
}

/// As git writes it: an odd name in quotes with octal escapes, and a tab after one with a space.
fn name(side: &str, path: &Path, folder: &Path) -> String {
    let text = paths::relative(path, folder);
    if !text.contains(|c| is_control(c) || matches!(c, '"' | '\\' | '\u{FFFD}')) {
        return format!("{side}/{text}{}", if text.contains(' ') { "\t" } else { "" });
    }
    let exact = path.strip_prefix(folder).ok().filter(|_| cfg!(unix)).map(|below| below.as_os_str().as_encoded_bytes());
    let escaped = exact.unwrap_or(text.as_bytes()).iter().map(|&byte| match byte {
        b' '..=b'~' if !matches!(byte, b'"' | b'\\') => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"{side}/{}\"", escaped.collect::<String>())
}
