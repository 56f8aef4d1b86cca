//! The ways to look for a text: as plain words, by a linear regex, or by one that may look around.

use std::sync::LazyLock;

use fancy_regex::{CompileError, Error, Expr, RegexBuilder, RegexInput};

use super::outline;
use crate::base::Span;
use crate::base::limits::{MAX_BACKTRACKING, MAX_COMPILED_BYTES, MAX_MATCH_BYTES, MAX_MATCHES, MAX_PATTERN_BYTES};

/// What must hold where a match starts or ends, as a regex that takes no text.
#[derive(Debug)]
pub struct Edge(fancy_regex::Regex);

/// The edges at the start and at the end.
pub type Bounds = [Option<&'static Edge>; 2];

/// For whole words.
pub static NO_LETTER_BESIDE: LazyLock<[Edge; 2]> =
    LazyLock::new(|| [r"(?<![\p{Alphabetic}\pN])", r"(?![\p{Alphabetic}\pN])"].map(Edge::new));

/// For Chinese and Japanese, where only a run of Latin letters or of katakana is plainly one word.
pub static NOT_INSIDE_A_WORD: LazyLock<Edge> =
    LazyLock::new(|| Edge::new(r"(?!(?<=[A-Za-z0-9])[A-Za-z0-9]|(?<=[\p{Katakana}ー])[\p{Katakana}ー])"));

impl Edge {
    pub fn new(regex: &str) -> Self {
        Self(fancy_regex::Regex::new(regex).expect("the edge is valid"))
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    fn holds(&self, text: &str, at: usize) -> bool {
        // `is_match_input` would pay no heed to the anchor.
        matches!(self.0.find_input(RegexInput::new(text).from_pos(at).anchored(true)), Ok(Some(_)))
    }
}

#[derive(Debug)]
pub enum Matcher {
    Words {
        text: String,
        /// Of ASCII letters.
        ignores_case: bool,
        bounds: Bounds,
    },
    Linear(regex::Regex),
    Backtracking {
        regex: fancy_regex::Regex,
        openings: Vec<Vec<u8>>,
        /// Where there are no openings, this rules most blocks out.
        outline: Option<regex::Regex>,
    },
}

/// A match, and the range of each of its groups from the first.
pub struct Found {
    pub range: Span,
    pub groups: Vec<Option<Span>>,
}

/// An attempt went beyond [`MAX_BACKTRACKING`].
pub struct TooSlow;

/// `pattern` compiled within the limits, or what is wrong with it.
pub fn compile(pattern: &str) -> Result<fancy_regex::Regex, String> {
    if pattern.len() > MAX_PATTERN_BYTES {
        return Err(format!("is longer than the limit of {} KiB", MAX_PATTERN_BYTES >> 10));
    }
    let mut builder = RegexBuilder::new(pattern);
    builder.backtrack_limit(MAX_BACKTRACKING).delegate_size_limit(MAX_COMPILED_BYTES).max_prog_size(MAX_PATTERN_BYTES);
    builder.build().map_err(|error| match error {
        Error::ParseError(_, cause) => format!("is not a valid regex: {}", cause.to_string().to_lowercase()),
        Error::CompileError(cause) => match &*cause {
            CompileError::InnerError(cause) if let Some(cause) = cause.syntax_error() => {
                let cause = cause.to_string();
                format!("is not a valid regex: {}", cause.rsplit("error: ").next().unwrap_or_default())
            }
            CompileError::InnerError(_) | CompileError::PatternTooComplex => "is too large once compiled".to_owned(),
            cause => format!("cannot be compiled: {}", cause.to_string().to_lowercase()),
        },
        other => other.to_string(),
    })
}

impl Matcher {
    pub fn backtracking(pattern: &str) -> Result<Self, String> {
        let regex = compile(pattern)?;
        let outline = outline::of(&Expr::parse_tree(pattern).map_err(|error| error.to_string())?.expr);
        Ok(match outline::openings(&outline) {
            Some(openings) => Self::Backtracking { regex, openings, outline: None },
            None => {
                let outline = regex::RegexBuilder::new(&outline).size_limit(MAX_COMPILED_BYTES).build().ok();
                Self::Backtracking { regex, openings: Vec::new(), outline }
            }
        })
    }

    /// A linear one if `pattern` allows it, since that sees the whole of a text.
    pub fn fastest(pattern: &str) -> Result<Self, String> {
        let linear = regex::RegexBuilder::new(pattern).size_limit(MAX_COMPILED_BYTES).build();
        linear.map(Self::Linear).or_else(|_| Self::backtracking(pattern))
    }

    /// Where a regex matches in `text`, in order. `None` if it backtracks too much.
    pub fn spans(&self, text: &str) -> Option<Vec<Span>> {
        match self {
            Self::Linear(regex) => Some(regex.find_iter(text).map(|found| found.range()).collect()),
            _ => Some(self.anywhere(text).ok()?.into_iter().map(|found| found.range).collect()),
        }
    }

    /// Every match starts with one of these, in some ASCII case. With none, it may start anywhere.
    pub fn openings(&self) -> Vec<&[u8]> {
        match self {
            Self::Words { text, .. } => vec![text.as_bytes()],
            Self::Linear(_) => Vec::new(),
            Self::Backtracking { openings, .. } => openings.iter().map(Vec::as_slice).collect(),
        }
    }

    /// The match that starts at `start`, where one of the openings stands.
    pub(super) fn at(&self, text: &str, start: usize) -> Result<Option<Found>, TooSlow> {
        match self {
            Self::Words { text: words, ignores_case, bounds } => {
                let range = start..start + words.len();
                let holds = |edge: Option<&Edge>, at| edge.is_none_or(|edge| edge.holds(text, at));
                let is_found = (*ignores_case || text[range.clone()] == *words)
                    && holds(bounds[0], range.start)
                    && holds(bounds[1], range.end);
                Ok(is_found.then_some(Found { range, groups: Vec::new() }))
            }
            Self::Linear(_) => Ok(None),
            Self::Backtracking { regex, .. } => attempt(regex, text, start),
        }
    }

    /// All matches of a matcher that has no openings.
    pub(super) fn anywhere(&self, text: &str) -> Result<Vec<Found>, TooSlow> {
        let mut all: Vec<Found> = Vec::new();
        match self {
            Self::Linear(regex) => all.extend(regex.captures_iter(text).take(MAX_MATCHES + 1).map(|captures| Found {
                range: captures.get_match().range(),
                groups: captures.iter().skip(1).map(|group| Some(group?.range())).collect(),
            })),
            Self::Backtracking { regex, outline, .. } if outline.as_ref().is_none_or(|each| each.is_match(text)) => {
                for (start, _) in text.char_indices() {
                    if all.len() <= MAX_MATCHES && all.last().is_none_or(|last| last.range.end <= start) {
                        all.extend(attempt(regex, text, start)?);
                    }
                }
            }
            _ => {}
        }
        Ok(all)
    }
}

/// The regex sees only so far to each side, or a look-around could make a long block take quadratic time.
fn attempt(regex: &fancy_regex::Regex, text: &str, start: usize) -> Result<Option<Found>, TooSlow> {
    let from = text.floor_char_boundary(start.saturating_sub(MAX_MATCH_BYTES));
    let to = text.floor_char_boundary(start + MAX_MATCH_BYTES);
    let input = RegexInput::new(&text[from..to]).from_pos(start - from).anchored(true);
    // Nearly every attempt fails, and that is quicker to find without the groups.
    if regex.find_input(input.clone()).map_err(|_| TooSlow)?.is_none() {
        return Ok(None);
    }
    let Some(captures) = regex.captures_input(input).map_err(|_| TooSlow)? else { return Ok(None) };
    let mut groups = captures.iter().map(|group| group.map(|group| from + group.start()..from + group.end()));
    let range = groups.next().flatten().filter(|range| range.end < to || to == text.len());
    Ok(range.map(|range| Found { range, groups: groups.collect() }))
}
