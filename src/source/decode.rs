//! Bytes to text and back, keeping everything that a fix must not change.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

type Charset = &'static encoding_rs::Encoding;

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
    let (charset, bom) = encoding_rs::Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    bytes.drain(..bom);
    let mut encoding = Encoding { charset, bom: bom > 0, bare_returns: false, broken_line: None };
    let mut text = if charset == UTF_8 {
        String::from_utf8(bytes).unwrap_or_else(|error| {
            let (bytes, valid) = (error.as_bytes(), error.utf8_error().valid_up_to());
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            encoding.charset = detector.guess(None, Utf8Detection::Deny);
            encoding.broken_line =
                (bom > 0 || is_mostly_utf8(bytes)).then(|| bytes[..valid].split(|&byte| byte == b'\n').count());
            encoding.charset.decode_without_bom_handling(bytes).0.into_owned()
        })
    } else {
        let text = charset.decode_without_bom_handling_and_without_replacement(&bytes);
        text.ok_or("it starts as UTF-16 but is not valid UTF-16")?.into_owned()
    };
    // Text taken from a PDF may hold a stray NUL.
    let (has_nul, is_guessed) = (memchr::memchr(0, text.as_bytes()).is_some(), encoding.charset != charset);
    if has_nul && is_guessed || (has_nul || is_guessed) && is_mostly_controls(text.as_bytes()) {
        return Err("it is a binary file, or UTF-16 with no byte order mark; save text as UTF-8");
    }
    encoding.bare_returns = !text.contains('\n') && text.contains('\r');
    if encoding.bare_returns {
        text = text.replace('\r', "\n");
    }
    Ok((text, encoding))
}

/// Other encodings have some valid UTF-8 in them by chance.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let valid = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii()).count();
    valid >= bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
}

fn is_mostly_controls(bytes: &[u8]) -> bool {
    bytes.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count() * 32 > bytes.len()
}

impl Encoding {
    pub fn name(self) -> &'static str {
        self.charset.name()
    }

    /// The bytes of `text` as the file was saved, or `None` if its character set cannot hold the text.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let text = if self.bare_returns { &text.replace('\n', "\r") } else { text };
        // encoding_rs does not write UTF-16.
        if [UTF_16BE, UTF_16LE].contains(&self.charset) {
            let bytes = if self.charset == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
            return Some([0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(bytes).collect());
        }
        let (bytes, _, is_lossy) = self.charset.encode(text);
        (!is_lossy).then(|| [if self.bom { "\u{FEFF}".as_bytes() } else { &[] }, &bytes].concat())
    }
}

/// The bytes of a file that held `before` and is to hold `text`, with nothing else about it changed.
pub fn encode_like(before: &[u8], text: &str) -> Result<Vec<u8>, &'static str> {
    let (old, encoding) = decode(before.to_vec())?;
    if encoding.encode(&old).as_deref() != Some(before) {
        return Err("some of its bytes would not survive being rewritten; save it as UTF-8");
    }
    // The encoding may be a guess from the bytes, so the new ones must lead to a guess that reads the same.
    let reads_back = |bytes: &Vec<u8>| decode(bytes.clone()).is_ok_and(|(new, _)| new == text);
    encoding.encode(text).filter(reads_back).ok_or("its encoding cannot hold the new text")
}
