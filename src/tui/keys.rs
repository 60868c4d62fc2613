//! Which key stands for which action. What an action does is each screen's own affair.

use std::{fmt, str::FromStr};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use strum::{EnumString, IntoStaticStr};
use unicode_normalization::UnicodeNormalization;

use crate::{
    puzzle::Direction,
    store::{Arrows, Binding, Mistake, StoreError},
};

/// Declares each action with its default keys.
macro_rules! actions {
    ($($action:ident: $($key:literal)|+,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Action { $($action),+ }

        const DEFAULTS: &[(&str, Action)] = &[$($(($key, Action::$action)),+),+];
    };
}

actions! {
    Left: "Left",
    Up: "Up",
    Down: "Down",
    Right: "Right",
    Hint: "h",
    KeepHints: "H",
    Auto: "a",
    Guide: "m",
    Lessons: "l",
    StepBack: ",",
    StepForward: ".",
    First: "Home",
    Last: "End",
    Faster: "+" | "=",
    Slower: "-",
    Undo: "u",
    Redo: "U",
    Restart: "r",
    New: "n",
    Choose: "N",
    Edit: "e",
    Goal: "g",
    Compare: "c",
    Review: "v",
    Stats: "s",
    Settings: "o",
    Pause: "Space",
    Help: "?",
    Confirm: "Enter",
    Close: "Esc",
    Quit: "q",
}

impl Action {
    pub const ARROWS: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];
    /// Those that came after a release, and so give their keys up to a player who has bound them.
    const YIELDING: &[Self] = &[Self::Guide, Self::Lessons, Self::First, Self::Last];

    /// The arrow that makes a move.
    pub fn arrow_for(direction: Direction, arrows: Arrows) -> Self {
        match arrows.pointing(direction) {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }

    /// The move that this action makes, if it is an arrow.
    pub fn direction(self, arrows: Arrows) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| Self::arrow_for(direction, arrows) == self)
    }

    /// How far it goes along a row, if it is left or right.
    pub fn columns_right(self) -> Option<isize> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }

    /// How far it goes down a list, if it is up or down.
    pub fn rows_down(self) -> Option<isize> {
        match self {
            Self::Up => Some(-1),
            Self::Down => Some(1),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    /// Shift is left out: it shows in the character.
    modifiers: KeyModifiers,
}

const KEY_NAMES: [(&str, KeyCode); 15] = [
    ("Left", KeyCode::Left),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Right", KeyCode::Right),
    ("Space", KeyCode::Char(' ')),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Tab", KeyCode::Tab),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Insert", KeyCode::Insert),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
];
const MODIFIER_NAMES: [(&str, KeyModifiers); 2] =
    [("Ctrl-", KeyModifiers::CONTROL), ("Alt-", KeyModifiers::ALT)];

impl Key {
    pub const INTERRUPT: Self = Self { code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL };
    pub const SUSPEND: Self = Self { code: KeyCode::Char('z'), modifiers: KeyModifiers::CONTROL };

    /// What the key gives without an input method.
    fn narrowed(self) -> Self {
        self.map_char(|c| if c == '。' { '.' } else { c.nfkc().next().unwrap_or(c) })
    }

    fn lowered(self) -> Self {
        self.map_char(|c| c.to_ascii_lowercase())
    }

    fn map_char(self, change: impl Fn(char) -> char) -> Self {
        Self { code: self.code.as_char().map_or(self.code, |c| KeyCode::Char(change(c))), ..self }
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        Self { code: event.code, modifiers: event.modifiers - KeyModifiers::SHIFT }
    }
}

impl FromStr for Key {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let modified = MODIFIER_NAMES
            .iter()
            .find_map(|&(prefix, modifiers)| Some((text.strip_prefix(prefix)?, modifiers)));
        let (name, modifiers) = modified.unwrap_or((text, KeyModifiers::NONE));
        let named = KEY_NAMES
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|&(_, code)| code);
        let character = name.parse().ok().filter(|c: &char| !c.is_control()).map(KeyCode::Char);
        let function = || {
            name.strip_prefix('F')?.parse().ok().filter(|n| (1..=12).contains(n)).map(KeyCode::F)
        };
        named.or(character).or_else(function).map(|code| Self { code, modifiers }).ok_or(())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (prefix, _) in
            MODIFIER_NAMES.iter().filter(|(_, modifier)| self.modifiers.contains(*modifier))
        {
            f.write_str(prefix)?;
        }
        match (self.code, KEY_NAMES.iter().find(|(_, code)| *code == self.code)) {
            (KeyCode::Left, _) => f.write_str("←"),
            (KeyCode::Up, _) => f.write_str("↑"),
            (KeyCode::Down, _) => f.write_str("↓"),
            (KeyCode::Right, _) => f.write_str("→"),
            (_, Some((name, _))) => f.write_str(name),
            (code, None) => code.fmt(f),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Keymap(Vec<(Key, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        Self(
            DEFAULTS
                .iter()
                .filter_map(|&(name, action)| Some((name.parse().ok()?, action)))
                .collect(),
        )
    }
}

impl Keymap {
    /// The default keys, with those of each action named in `bindings` replaced.
    pub fn with(bindings: &[Binding]) -> Result<Self, StoreError> {
        let mut keymap = Self::default();
        keymap.0.retain(|&(key, action)| {
            let takes = |binding: &Binding| binding.keys.iter().any(|name| name.parse() == Ok(key));
            let yields = Action::YIELDING.contains(&action) && bindings.iter().any(takes);
            !yields && bindings.iter().all(|binding| binding.action != <&str>::from(action))
        });
        for Binding { line, action, keys } in bindings {
            let mistake = |mistake| StoreError::Mistake { line: *line, mistake };
            let action: Action =
                action.parse().map_err(|_| mistake(Mistake::NoSuchAction(action.clone())))?;
            for name in keys {
                let key: Key =
                    name.parse().map_err(|()| mistake(Mistake::NoSuchKey(name.clone())))?;
                if [Key::INTERRUPT, Key::SUSPEND].contains(&key) {
                    return Err(mistake(Mistake::FixedKey(key.to_string())));
                }
                if let Some(other) = keymap.bound(key).filter(|&other| other != action) {
                    return Err(mistake(Mistake::Clash {
                        key: key.to_string(),
                        actions: [action.into(), other.into()],
                    }));
                }
                keymap.0.push((key, action));
            }
        }
        Ok(keymap)
    }

    /// A key with no binding of its own acts as the plain one: `？` as `?`, and `Q` as `q`.
    pub fn action(&self, key: Key) -> Option<Action> {
        [key, key.narrowed(), key.narrowed().lowered()].into_iter().find_map(|key| self.bound(key))
    }

    fn bound(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|(bound, _)| *bound == key).map(|&(_, action)| action)
    }

    /// The first key of each action, run together if each is one character: `←↑↓→`.
    pub fn label(&self, actions: &[Action]) -> String {
        let first_key = |action| {
            self.0.iter().find(|(_, bound)| bound == action).map(|(key, _)| key.to_string())
        };
        let names: Vec<String> = actions.iter().filter_map(first_key).collect();
        let is_arrows = actions.iter().all(|action| Action::ARROWS.contains(action));
        names.join(if is_arrows && names.iter().all(|name| name.chars().count() == 1) {
            ""
        } else {
            " "
        })
    }
}
