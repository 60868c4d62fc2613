//! What the words beside a board say that it is.

use super::tokens::is_chinese;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Label {
    #[default]
    None,
    Start,
    Goal,
    /// A word such as `final`, which names a goal only beside a start.
    LikelyGoal(String),
    /// It speaks of a goal, but may be only a title.
    Doubtful(String),
    /// Its words, which are on no list of ours.
    Other(String),
}

const START: &[&str] = &[
    "start", "starting", "initial", "init", "begin", "source", "scramble", "初始", "起始", "开始",
    "初态",
];
const GOAL: &[&str] = &["goal", "goals", "target", "目标", "终态"];
/// These have other meanings too, so they count only as the last word of a name.
const MAYBE_START: &[&str] = &["current", "from", "s"];
const MAYBE_GOAL: &[&str] = &[
    "final", "end", "finish", "desired", "solution", "result", "output", "to", "g", "最终", "结束",
    "输出",
];
/// What a table may call the start, beside a column for the goal.
const ANY_BOARD: &[&str] = &["board", "puzzle", "case", "state", "input"];
/// With these, a sentence may describe a goal.
const OF_A_GOAL: &[&str] =
    &["blank", "gap", "empty", "zero", "order", "snail", "spiral", "state", "空", "状态"];
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "state", "board", "puzzle", "grid", "position", "positions", "configuration", "config", "matrix", "array", "tiles",
    "the", "is", "np", "new", "int", "状态", "局面", "棋盘", "布局", "节点", "为", "是",
];

impl Label {
    /// Of the text before a board on its line, or after it. A variable's type may follow its name.
    pub fn beside(text: &str) -> Self {
        let name = last_statement(text);
        let mut labels = name.split([':', '=']).map(Self::of_name);
        labels.find(Self::is_known).unwrap_or_else(|| Self::unknown(name))
    }

    /// Of a line of text over a board.
    pub fn over(text: &str) -> Self {
        let text = text.trim().trim_end_matches('*');
        if text.ends_with(['(', '[', '{', '=']) {
            return Self::beside(text);
        }
        if let Some(label) = Self::of_columns(text) {
            return label;
        }
        let name = text.trim_end_matches([':', '=']).rsplit([':', '=']).next().unwrap_or_default();
        let words = words(name);
        // As `END` does, a bare word may close what came before.
        let is_bare = words.len() == 1 && name.len() == text.len() && name.is_ascii();
        match Self::of_name(name) {
            _ if is_bare && MAYBE_GOAL.contains(&&*words[0]) => Self::unknown(text),
            // As in `Homework 2 Solution`.
            Self::LikelyGoal(_) if name.len() == text.len() && name.contains(char::is_numeric) => {
                Self::unknown(text)
            }
            label if label.is_known() => label,
            _ => Self::unknown(text),
        }
    }

    pub fn is_known(&self) -> bool {
        matches!(self, Self::Start | Self::Goal | Self::LikelyGoal(_))
    }

    pub fn may_be_goal(&self) -> bool {
        matches!(self, Self::Goal | Self::LikelyGoal(_))
    }

    /// Whether it says nothing, or only what a start may be called.
    pub fn may_be_start(&self) -> bool {
        match self {
            Self::None | Self::Start => true,
            Self::Other(words) => {
                words.is_empty() || words.split(' ').any(|word| ANY_BOARD.contains(&word))
            }
            _ => false,
        }
    }

    /// A later label takes an earlier one's place, unless that said more.
    pub fn or(self, earlier: Self) -> Self {
        match self {
            Self::None => earlier,
            Self::Other(_) if earlier.is_known() => earlier,
            later => later,
        }
    }

    /// Where both are named, it is the first that the first board is.
    fn of_name(name: &str) -> Self {
        let outside_brackets = name.split_once('(').filter(|(_, aside)| aside.contains(')'));
        let mut words = words(name);
        if let Some((before, _)) =
            outside_brackets.filter(|(before, _)| before.contains(char::is_alphabetic))
        {
            words = self::words(before);
        }
        words.retain(|word| !FILLERS.contains(&&**word));
        let find = |list: &[&str]| words.iter().position(|word| list.contains(&&**word));
        let ends_in = |list: &[&str]| words.last().is_some_and(|word| list.contains(&&**word));
        match (find(START), find(GOAL)) {
            (Some(start), Some(goal)) if goal < start => Self::Goal,
            (Some(_), Some(_)) => Self::Start,
            _ if ends_in(START) || ends_in(MAYBE_START) => Self::Start,
            _ if is_a_remark(&words) => Self::None,
            _ if ends_in(GOAL) => Self::Goal,
            _ if ends_in(MAYBE_GOAL) => Self::LikelyGoal(words.join(" ")),
            _ => Self::None,
        }
    }

    /// For a line that names columns, one of which is the goal: what the first board is.
    fn of_columns(text: &str) -> Option<Self> {
        let columns = text.split([',', ';', '\t', '|']).flat_map(|field| field.split("  "));
        let columns: Vec<Vec<String>> =
            columns.map(words).filter(|words| !words.is_empty()).collect();
        let find = |list: &[&str]| columns.iter().position(|words| list.contains(&&*words[0]));
        let goal = find(GOAL).or(find(MAYBE_GOAL)).filter(|_| columns.len() > 1)?;
        Some(match find(START).or(find(MAYBE_START)).or(find(ANY_BOARD)) {
            Some(start) if start < goal => Self::Other(String::new()),
            Some(_) if find(GOAL).is_some() => Self::Goal,
            None if goal + 1 == columns.len() => Self::Other(String::new()),
            _ => Self::Doubtful(columns[goal].join(" ")),
        })
    }

    fn unknown(text: &str) -> Self {
        let words = words(text);
        let has_any = |list: &[&str]| words.iter().any(|word| list.contains(&&**word));
        let is_name = text.trim_end().ends_with([':', '=']);
        if words.is_empty() {
            Self::None
        } else if has_any(&["goal", "目标"]) || is_name && (has_any(GOAL) || has_any(&["final"]))
        {
            Self::Doubtful(words.join(" "))
        } else {
            Self::Other(words.join(" "))
        }
    }
}

/// As in `no solution` and `5 moves to goal`.
fn is_a_remark(words: &[String]) -> bool {
    match words {
        [.., before, _] if ["no", "at"].contains(&&**before) => true,
        [.., count, _, _] => ["move", "moves", "step", "steps"].contains(&&**count),
        _ => false,
    }
}

/// Whether a text says that there is a goal, as `goal: snail` does and `moves to goal: 12` does not.
pub fn names_a_goal(text: &str) -> bool {
    let has_tiles = text.matches(|c: char| c.is_ascii_digit()).count() >= 8;
    let words_in_all = words(text);
    // As in `Goal: solve it in the fewest moves`.
    let is_an_aim = words_in_all.len() > 4
        && !text.contains(char::is_numeric)
        && !words_in_all.iter().any(|word| OF_A_GOAL.contains(&&**word));
    !is_an_aim
        && text.split([':', '=', ',', ';', '{', '(']).any(|name| {
            let mut words = words(name);
            words.retain(|word| !FILLERS.contains(&&**word));
            let is_plain = words.len() == 1 || has_tiles && !words.contains(&"to".into());
            is_plain
                && !is_a_remark(&words)
                && words.last().is_some_and(|word| GOAL.contains(&&**word))
        })
}

/// What follows the last comma, semicolon or brace that is in no bracket, as JSON's last key does.
fn last_statement(text: &str) -> &str {
    let text = text.trim_end_matches(['(', '[', '{', ' ', '\'', '"']);
    let mut depth = 0_usize;
    let ends_statement = |c: char| {
        depth = match c {
            ']' | ')' => depth + 1,
            '[' | '(' => depth.saturating_sub(1),
            _ => depth,
        };
        depth == 0 && ",;{}".contains(c)
    };
    text.rsplit(ends_statement).find(|part| part.contains(char::is_alphabetic)).unwrap_or_default()
}

/// In small letters. `goalState` and `目标状态` are two words each.
pub fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(char::is_alphabetic) {
        rest = &rest[start..];
        let mut was_small = false;
        let ends_word = |c: char| {
            let is_hump = std::mem::replace(&mut was_small, c.is_lowercase()) && c.is_uppercase();
            is_hump || !c.is_alphabetic() || is_chinese(c)
        };
        let mut length = rest.find(ends_word).unwrap_or(rest.len());
        if length == 0 {
            let mut known = [START, GOAL, MAYBE_START, MAYBE_GOAL, FILLERS].into_iter().flatten();
            let word = known.find(|word| rest.starts_with(**word));
            length = word.map_or(rest.ceil_char_boundary(1), |word| word.len());
        }
        words.push(rest[..length].to_lowercase());
        rest = &rest[length..];
    }
    words
}
