//! Bytes to text and back, keeping everything that a fix must not change.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Charset {
    Utf8,
    Utf16 { big_endian: bool },
    Windows1252,
}

/// How a file was saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding {
    charset: Charset,
    bom: bool,
    /// Every line ends in a lone CR, which the text shows as LF.
    bare_returns: bool,
    /// In a file that is partly UTF-8, the line of the first byte that is not. Some of its text is misread.
    pub broken_line: Option<usize>,
}

pub fn decode(mut bytes: Vec<u8>) -> Result<(String, Encoding), &'static str> {
    let (charset, bom) = match bytes.as_slice() {
        [0xEF, 0xBB, 0xBF, ..] => (Charset::Utf8, 3),
        [0xFF, 0xFE, ..] => (Charset::Utf16 { big_endian: false }, 2),
        [0xFE, 0xFF, ..] => (Charset::Utf16 { big_endian: true }, 2),
        bytes => (utf16_without_bom(bytes).unwrap_or(Charset::Utf8), 0),
    };
    bytes.drain(..bom);
    let mut broken_line = None;
    let (mut text, charset) = match charset {
        Charset::Utf16 { big_endian } => {
            let decoder = if big_endian { UTF_16BE } else { UTF_16LE };
            let text = decoder.decode_without_bom_handling_and_without_replacement(&bytes);
            (text.ok_or("it starts as UTF-16 but is not valid UTF-16")?.into_owned(), charset)
        }
        _ => match String::from_utf8(bytes) {
            Ok(text) => (text, Charset::Utf8),
            Err(error) if error.as_bytes().contains(&0) || is_mostly_controls(error.as_bytes()) => return Err(BINARY),
            Err(error) => {
                let (bytes, valid) = (error.as_bytes(), error.utf8_error().valid_up_to());
                let is_partly_utf8 = bom > 0 || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
                broken_line = is_partly_utf8.then(|| 1 + memchr::memchr_iter(b'\n', &bytes[..valid]).count());
                (WINDOWS_1252.decode_without_bom_handling(bytes).0.into(), Charset::Windows1252)
            }
        },
    };
    // Text taken from a PDF may hold a stray NUL.
    if memchr::memchr(0, text.as_bytes()).is_some() && is_mostly_controls(text.as_bytes()) {
        return Err(BINARY);
    }
    let bare_returns = !text.contains('\n') && text.contains('\r');
    if bare_returns {
        text = text.replace('\r', "\n");
    }
    Ok((text, Encoding { charset, bom: bom > 0, bare_returns, broken_line }))
}

const BINARY: &str = "it is a binary file, not text";

/// Latin text in UTF-16 has a zero in most of its odd bytes, or most of its even ones.
fn utf16_without_bom(bytes: &[u8]) -> Option<Charset> {
    let sample = &bytes[..bytes.len().min(128)];
    let zeros = |parity: usize| sample.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (bytes.len().is_multiple_of(2) && even.min(odd) == 0 && even.max(odd) * 3 > sample.len())
        .then_some(Charset::Utf16 { big_endian: even > odd })
}

fn is_mostly_controls(bytes: &[u8]) -> bool {
    bytes.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count() * 32 > bytes.len()
}

impl Encoding {
    /// The bytes of `text` as the file was saved, or `None` if its character set cannot hold the text.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let text = if self.bare_returns { &text.replace('\n', "\r") } else { text };
        let utf8_bom: &[u8] = if self.bom { &[0xEF, 0xBB, 0xBF] } else { &[] };
        match self.charset {
            Charset::Utf8 => Some([utf8_bom, text.as_bytes()].concat()),
            Charset::Utf16 { big_endian } => {
                let units = self.bom.then_some(0xFEFF).into_iter().chain(text.encode_utf16());
                Some(units.flat_map(|unit| if big_endian { unit.to_be_bytes() } else { unit.to_le_bytes() }).collect())
            }
            Charset::Windows1252 => {
                let (bytes, _, lossy) = WINDOWS_1252.encode(text);
                (!lossy).then(|| [utf8_bom, &bytes].concat())
            }
        }
    }
}
