//! How `review` shows a question, and the key for each answer.

use console::Style;

use crate::findings::Place;
use crate::language::{count, squeeze};
use crate::output::text::{human_location, printable, without_controls};
use crate::project::settle::{About, Answer, Question};

const MOST_PLACES: usize = 4;
/// Under each of a conflict's wordings.
const MOST_PLACES_A_SIDE: usize = 2;
const MOST_REPLACEMENTS: usize = 3;

pub fn key(answer: &Answer) -> char {
    match answer {
        Answer::Accept(_) | Answer::List | Answer::Describe(_) => 'a',
        Answer::Type | Answer::TypeDescription => 't',
        Answer::Choose(side, _) | Answer::Sense(side, _) | Answer::Spell(side, _) => char::from(b'1' + *side as u8),
        Answer::Senses(_) | Answer::AnySpelling(_) | Answer::Also(_) => 'd',
        Answer::Allow => 'n',
        Answer::Fix(..) => 'f',
        Answer::Skip => 's',
    }
}

fn label(answer: &Answer) -> String {
    match answer {
        Answer::Accept(long) => format!("accept `{long}`"),
        Answer::List => "accept the usual spelling, and list it in the glossary".to_owned(),
        Answer::Type => "type the long form".to_owned(),
        Answer::Describe(sentence) => format!("accept `{sentence}`"),
        Answer::TypeDescription => "type a description".to_owned(),
        Answer::Choose(_, long) => format!("choose `{long}`"),
        Answer::Sense(_, long) => format!("keep `{long}` as another sense"),
        Answer::Senses(_) => "different senses: keep each".to_owned(),
        Answer::Spell(_, entry) => format!("choose `{}`", entry.name),
        Answer::AnySpelling(_) => "each is fine: do not ask again".to_owned(),
        Answer::Also(spellings) => format!("keep `{}` too: do not report it again", spellings.join("`, `")),
        Answer::Allow => "needs no definition".to_owned(),
        Answer::Fix(places, texts) => {
            let more = if texts.len() > MOST_REPLACEMENTS { ", …" } else { "" };
            let texts = texts[..texts.len().min(MOST_REPLACEMENTS)].join("`, `");
            format!("fix everywhere: write `{texts}`{more} in {}", count(*places, "place"))
        }
        Answer::Skip => "skip".to_owned(),
    }
}

/// `next` is the question, if any is left, with how many are.
pub fn shown(next: Option<(&Question, usize)>, can_undo: bool, lists_all: bool, colour: bool) -> String {
    let plain = Style::new().force_styling(colour);
    let (bold, faint, marked) = (plain.clone().bold(), plain.clone().dim(), plain.bold().underlined().yellow());
    let choice = |key: char, label: &str| format!("  {}  {}", bold.apply_to(key), printable(label));
    let (mut lines, mut last) = (vec![String::new()], String::new());
    if let Some((question, open)) = next {
        let Question { topic, severity, title, pages, sides, answers, .. } = question;
        let about = match &topic.about {
            About::Findings { rule, .. } => format!("{}[{rule}] in {}", severity.name(), count(*pages, "file")),
            About::Spelling => format!("a spelling to choose, in {}", count(*pages, "file")),
            About::Description(_) => "a description for readers".to_owned(),
        };
        let about = format!("{about}; {open} to go");
        lines.extend([bold.apply_to(printable(title)).to_string(), faint.apply_to(printable(&about)).to_string()]);
        let mut is_cut = false;
        for (wording, places) in sides {
            let few = if wording.is_some() { MOST_PLACES_A_SIDE } else { MOST_PLACES };
            let most = if lists_all { places.len() } else { few };
            is_cut |= places.len() > most;
            lines.push(String::new());
            let tally = faint.apply_to(count(places.len(), "place"));
            lines.extend(wording.iter().map(|wording| format!("  {}   {tally}", bold.apply_to(printable(wording)))));
            for place in places.iter().take(most) {
                lines.push(format!("    {}", faint.apply_to(printable(&human_location(place)))));
                lines.push(format!("      {}", sentence(place, &marked)));
            }
            lines.extend((places.len() > most).then(|| format!("    and {} more", places.len() - most)));
        }
        lines.push(String::new());
        lines.extend(answers.iter().map(|answer| choice(key(answer), &label(answer))));
        last.extend(is_cut.then(|| choice('l', "list every place")));
        last += &choice(key(&Answer::Skip), &label(&Answer::Skip));
    } else {
        lines.push("That was the last question.".to_owned());
    }
    last.extend(can_undo.then(|| choice('u', "undo")));
    lines.push(last + &choice('q', "quit") + "\n");
    lines.join("\n")
}

fn sentence(place: &Place, marked: &Style) -> String {
    let [before, text, after] =
        [place.before().trim_start(), &squeeze(place.text()), place.after()].map(without_controls);
    format!("{before}{}{after}", marked.apply_to(text))
}
