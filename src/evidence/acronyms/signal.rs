//! The signals that a word in capitals is or is not an acronym, and what each weighs.
//!
//! The weights are from a logistic regression on 600 model-labelled words, times ten. `docs/measurements.md` has
//! the method.

/// Under this score, the word is as likely a name.
const SURE: i32 = 7;
/// The most that a word's uses can add to what its letters say.
pub const MOST_FROM_USES: i32 = Signal::TakesArticle.weight() + Signal::TakesPlural.weight();

#[derive(strum::IntoStaticStr, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
pub enum Signal {
    /// Every word starts from this.
    InCapitals,
    /// Some field has it as an acronym. That takes the place of what its letters say.
    ListedAcronym,
    /// Some field has it as a name.
    ListedName,
    /// Two letters are as often a variable, a key or a code.
    TwoLetters,
    /// Most acronyms have three letters, and few have over five.
    ThreeLetters,
    FiveLetters,
    ManyLetters,
    /// A version or a part number.
    Numbered,
    /// A shouted word, a keyword or a first name.
    AlsoAWord,
    /// A known acronym and a letter, or a letter that stands for any.
    OneOfSeveral,
    ShownAsCode,
    LowerCaseShownAsCode,
    /// A name that is shouted now and then.
    MostlyInOtherCase,
    /// It is used as a noun.
    TakesArticle,
    TakesPlural,
    NeverInSentence,
    MostlyInNames,
    OnlyInBareCells,
    /// `bit`, `register` and the like.
    BeforeFieldNoun,
    NearFieldNoun,
}

impl Signal {
    pub const fn weight(self) -> i32 {
        self.weight_and_example().0
    }

    /// Its weight, and a page that shows it. The tests hold each page to its signal.
    pub const fn weight_and_example(self) -> (i32, &'static str) {
        match self {
            Self::InCapitals => (7, "Reload ZQVK nightly."),
            Self::ListedAcronym => (13, "Reload ECMP nightly."),
            Self::ListedName => (-10, "Reload AVR nightly."),
            Self::TwoLetters => (-14, "Set ZQ to start."),
            Self::ThreeLetters => (5, "Reload ZQV nightly."),
            Self::FiveLetters => (-7, "Reload ZQVKP nightly."),
            Self::ManyLetters => (-23, "Reload ZQVKPW nightly."),
            Self::Numbered => (-31, "Reload ZQV2 nightly."),
            Self::AlsoAWord => (-15, "Press ENTER to go on."),
            Self::OneOfSeveral => (-11, "Clear GPIOB to go on."),
            Self::ShownAsCode => (-22, "Run ZQV first. Then `ZQV` ends."),
            Self::LowerCaseShownAsCode => (-11, "Run ZQV first. Then `zqv` ends."),
            Self::MostlyInOtherCase => (-13, "Ask Zoq, and Zoq, but not ZOQ."),
            Self::TakesArticle => (4, "Reload the ZQV nightly."),
            Self::TakesPlural => (10, "Reload both ZQVs nightly."),
            Self::NeverInSentence => (-6, "# ZQV"),
            Self::MostlyInNames => (-5, "Buy a Norvex ZQV today."),
            Self::OnlyInBareCells => (-21, "| Mode |\n|---|\n| ZQV |"),
            Self::BeforeFieldNoun => (-11, "Clear the ZQV bit first."),
            Self::NearFieldNoun => (-10, "Each register holds ZQV too."),
        }
    }
}

pub fn score(signals: &[Signal]) -> i32 {
    signals.iter().map(|signal| signal.weight()).sum()
}

/// Whether the word may as well be a name. Outside a sentence, names and acronyms look the same.
pub fn leave_doubt(signals: &[Signal]) -> bool {
    const LIKE_A_NAME: [Signal; 4] =
        [Signal::NeverInSentence, Signal::MostlyInNames, Signal::ListedName, Signal::OneOfSeveral];
    score(signals) < SURE || signals.iter().any(|signal| LIKE_A_NAME.contains(signal))
}

/// The signals of `clues` that hold.
pub fn holding<const N: usize>(clues: [(bool, Signal); N]) -> impl Iterator<Item = Signal> {
    clues.into_iter().filter_map(|(holds, signal)| holds.then_some(signal))
}
