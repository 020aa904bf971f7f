use std::str::FromStr;

use go_core::Rules;

use super::rule_choices::differences;

/// A rule set that has a name, as in a record's `RU`.
///
/// Parsing ignores case, spaces and punctuation, and knows the usual abbreviations.
///
/// ```
/// use go_core::Rules;
/// use go_notation::RuleSet;
///
/// let named: RuleSet = "NZ".parse()?;
/// assert_eq!(named.to_string(), "new-zealand");
/// assert_eq!(named.rules(), Rules::NEW_ZEALAND);
/// # Ok::<(), go_notation::ParseRuleSetError>(())
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum RuleSet {
    /// [`Rules::CLASSIC`].
    #[default]
    Classic,
    /// [`Rules::JAPANESE`].
    Japanese,
    /// [`Rules::KOREAN`].
    Korean,
    /// [`Rules::CHINESE`].
    Chinese,
    /// [`Rules::AGA`], which also stands for the British and French rules.
    Aga,
    /// [`Rules::NEW_ZEALAND`].
    NewZealand,
    /// [`Rules::ING`].
    Ing,
    /// [`Rules::TROMP_TAYLOR`].
    TrompTaylor,
    /// [`Rules::STONE_SCORING`].
    StoneScoring,
}

impl RuleSet {
    /// Every rule set. Later releases may add more.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The rules that it names.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules::CLASSIC,
            Self::Japanese => Rules::JAPANESE,
            Self::Korean => Rules::KOREAN,
            Self::Chinese => Rules::CHINESE,
            Self::Aga => Rules::AGA,
            Self::NewZealand => Rules::NEW_ZEALAND,
            Self::Ing => Rules::ING,
            Self::TrompTaylor => Rules::TROMP_TAYLOR,
            Self::StoneScoring => Rules::STONE_SCORING,
        }
    }

    /// The set that counts as these rules do, and differs from them in the fewest other choices.
    /// The classic rules are called Japanese.
    ///
    /// ```
    /// use go_core::{KoRule, Rules};
    /// use go_notation::RuleSet;
    ///
    /// assert_eq!(RuleSet::nearest(Rules::CHINESE.with_ko_rule(KoRule::Simple)), RuleSet::Chinese);
    /// ```
    pub fn nearest(rules: Rules) -> Self {
        Self::least_by(|named| {
            (named.counting() != rules.counting(), differences(rules, named).count())
        })
    }

    /// The set that the fewest changes turn into these rules, however they count.
    pub(crate) fn origin_of(rules: Rules) -> Self {
        Self::least_by(|named| differences(rules, named).count())
    }

    fn least_by<T: Ord>(distance: impl Fn(Rules) -> T) -> Self {
        let known = Self::ALL.iter().copied().filter(|&named| named != Self::Classic);
        known.min_by_key(|named| distance(named.rules())).unwrap_or_default()
    }

    /// The name that `Display` prints, in small letters with hyphens.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The name that other programs expect in `RU`.
    pub(crate) const fn sgf_name(self) -> &'static str {
        match self {
            // KataGo takes "Classic" for an ancient way of counting by area.
            Self::Classic | Self::Japanese => "Japanese",
            Self::Korean => "Korean",
            Self::Chinese => "Chinese",
            Self::Aga => "AGA",
            Self::NewZealand => "NZ",
            Self::Ing => "GOE",
            Self::TrompTaylor => "Tromp-Taylor",
            Self::StoneScoring => "Stone-Scoring",
        }
    }
}

impl From<RuleSet> for Rules {
    fn from(rule_set: RuleSet) -> Self {
        rule_set.rules()
    }
}

impl FromStr for RuleSet {
    type Err = ParseRuleSetError;

    fn from_str(text: &str) -> Result<Self, ParseRuleSetError> {
        if let Some(&named) = Self::ALL.iter().rfind(|named| named.sgf_name() == text) {
            return Ok(named);
        }
        // A remark may follow the name: "AGA (Area)".
        let name = text.split('(').next().unwrap_or(text).chars();
        let name: String =
            name.filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect();
        let suffixes = ["rules", "rule", "规则", "規則", "ルール", "룰"];
        let bare = suffixes.iter().find_map(|suffix| name.strip_suffix(suffix));
        Ok(match bare.unwrap_or(&name) {
            "classic" => Self::Classic,
            "japanese" | "japan" | "jp" | "jpn" | "ja" | "日本" | "日韩" | "일본" => {
                Self::Japanese
            }
            "korean" | "korea" | "ko" | "kr" | "kor" | "韩国" | "韓国" | "한국" => {
                Self::Korean
            }
            "chinese" | "china" | "cn" | "chn" | "zh" | "中国" | "中國" | "중국" => {
                Self::Chinese
            }
            "chineseogs" | "chinesekgs" => Self::Chinese,
            "aga" | "us" | "american" | "bga" | "british" | "french" => Self::Aga,
            "newzealand" | "nz" => Self::NewZealand,
            "ing" | "goe" | "inggoe" | "应氏" | "應氏" => Self::Ing,
            "tromptaylor" | "tt" => Self::TrompTaylor,
            "stonescoring" | "ancientarea" => Self::StoneScoring,
            _ => return Err(ParseRuleSetError { text: text.to_owned() }),
        })
    }
}

fn known_names() -> String {
    RuleSet::ALL.iter().map(|rule_set| rule_set.name()).collect::<Vec<_>>().join(", ")
}

/// A text that names no known rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rules {text:?}: the known ones are {}", known_names())]
#[non_exhaustive]
pub struct ParseRuleSetError {
    /// The text.
    pub text: String,
}
