//! Tells quick keys from a paste that the terminal did not mark.
//!
//! A paste only opens a screen that Esc closes, while its letters taken as keys could end a game.

use std::collections::HashSet;

use super::{Action, Keymap, key_for};
use crate::reading::boards::read_moves;

/// Nobody gives this many different commands in one instant.
const LETTERS_OF_A_WORD: usize = 4;

/// Whether characters that came at once are a text.
pub fn is_pasted(burst: &str, keymap: &Keymap) -> bool {
    !types_into_editor(burst, keymap)
        && (is_route(burst) || has_stray_characters(burst, keymap) || has_word(burst, keymap))
}

fn action(character: char, keymap: &Keymap) -> Option<Action> {
    keymap.action(key_for(character).into())
}

fn slides(character: char, keymap: &Keymap) -> bool {
    action(character, keymap).is_some_and(|action| Action::ARROWS.contains(&action))
}

/// The editor's key, perhaps after one other, and then a board.
fn types_into_editor(burst: &str, keymap: &Keymap) -> bool {
    let keys: Vec<_> = burst.chars().take_while(|c| c.is_alphabetic()).collect();
    let mut rest = burst.chars().skip(keys.len()).filter(|c| !c.is_whitespace());
    keys.len() <= 2
        && keys.last().is_some_and(|&key| action(key, keymap) == Some(Action::Edit))
        && !rest.next().is_some_and(char::is_alphabetic)
}

/// `dr` and `R2` are routes, but `uuu` and `uU` are undo and redo.
fn is_route(burst: &str) -> bool {
    let Ok(moves) = read_moves(burst) else { return false };
    let ways = HashSet::<_>::from_iter(moves).len();
    let has_count = burst.contains(|c: char| c.is_ascii_digit());
    let mixes_cases = burst.contains(char::is_lowercase) && burst.contains(char::is_uppercase);
    has_count || ways > 2 || ways == 2 && !mixes_cases
}

/// Characters that do nothing. A finger may slip in a pair of keys, or twice among slides.
fn has_stray_characters(burst: &str, keymap: &Keymap) -> bool {
    let strays = burst.chars().filter(|&c| action(c, keymap).is_none()).count();
    let all_but_slides = burst.chars().filter(|&c| !slides(c, keymap)).count();
    strays > 0 && all_but_slides > 2
}

fn has_word(burst: &str, keymap: &Keymap) -> bool {
    let letters = burst.chars().filter(|&c| c.is_alphabetic() && !slides(c, keymap));
    HashSet::<char>::from_iter(letters).len() >= LETTERS_OF_A_WORD
}
