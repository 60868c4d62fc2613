//! What the readers of lengths and of solvability share.

use unicode_normalization::UnicodeNormalization;

pub const ANSWERS: &[&str] = &["answer", "result", "solution", "output", "答案", "结果"];
/// What is typed is not echoed, so the answer follows the prompt on its line.
pub const PROMPTS: &[&str] = &["enter ", "输入"];

/// In small letters, with no colours and no full-width forms.
pub fn plain(output: &str) -> String {
    let is_parameter = |c: char| (' '..='?').contains(&c);
    let mut pieces = output.split("\x1b[");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let from_last_letter = piece.trim_start_matches(is_parameter);
        text.extend(from_last_letter.chars().skip(1));
    }
    String::from_iter(text.nfkc()).to_lowercase()
}

pub fn has_any(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c: char| !c.is_alphanumeric() && c != '\'');
    parts.filter(|word| !word.is_empty())
}
