//! Chinese and Japanese, which put no spaces between words.

use super::ENGLISH;

/// A longer run is a clause.
const LONGEST_NAME: usize = 16;

pub fn is_letter(c: char) -> bool {
    c.is_alphabetic()
        && matches!(c, '\u{3005}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..)
}

/// The noun that `text` ends with. With no spaces to go by, it starts after a word of grammar or Japanese kana endings.
pub fn name_ending(text: &str) -> Option<&str> {
    let is_in_noun = |c: char| is_letter(c) && !matches!(c, '\u{3041}'..='\u{309F}');
    let (start, _) = text.char_indices().rev().take_while(|&(_, c)| is_in_noun(c)).take(LONGEST_NAME).last()?;
    let run = &text[start..];
    let after = ENGLISH.chinese_function_words.iter().filter_map(|word| Some(run.rfind(word)? + word.len())).max();
    Some(&run[after.unwrap_or(0)..]).filter(|name| name.chars().count() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_starts_after_the_grammar() {
        let texts = ["我们使用区域路由表", "これはゾーン経路表", "Zone", "新的表"];
        assert_eq!(texts.map(name_ending), [Some("区域路由表"), Some("ゾーン経路表"), None, None]);
    }
}
