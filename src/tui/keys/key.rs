//! A key, as the terminal sends it and as the settings name it.

use std::{fmt, str::FromStr};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_normalization::UnicodeNormalization;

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
/// Each layout's letters, and those on the same keys of a QWERTY keyboard.
const LAYOUTS: [(&str, &str); 2] = [
    ("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

impl Key {
    pub const INTERRUPT: Self = Self { code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL };
    pub const SUSPEND: Self = Self { code: KeyCode::Char('z'), modifiers: KeyModifiers::CONTROL };
    pub const REDRAW: Self = Self { code: KeyCode::Char('l'), modifiers: KeyModifiers::CONTROL };

    /// As a terminal sends it, if one can. Ctrl-i, for one, is the same byte as Tab.
    pub(super) fn as_sent(self) -> Option<Self> {
        if self.modifiers != KeyModifiers::CONTROL {
            return Some(self);
        }
        match self.lowered().code {
            KeyCode::Char('i' | 'm')
            | KeyCode::Enter
            | KeyCode::Tab
            | KeyCode::Esc
            | KeyCode::Backspace => None,
            KeyCode::Char(c) if !matches!(c, 'a'..='z' | ' ' | '4'..='7') => None,
            code => Some(Self { code, ..self }),
        }
    }

    /// What the key gives without an input method, on a Latin layout.
    pub(super) fn in_latin(self) -> Self {
        self.map_char(|c| if c == '。' { '.' } else { on_qwerty(c.nfkc().next().unwrap_or(c)) })
    }

    pub(super) fn lowered(self) -> Self {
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

impl From<Key> for KeyEvent {
    fn from(key: Key) -> Self {
        Self::new(key.code, key.modifiers)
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

/// The character on the same key as a Russian or Greek letter. Any other is left as it is.
fn on_qwerty(letter: char) -> char {
    let small = letter.to_lowercase().next().unwrap_or(letter);
    let mut keys = LAYOUTS.iter().flat_map(|(layout, qwerty)| layout.chars().zip(qwerty.chars()));
    match keys.find(|&(known, _)| known == small) {
        Some((_, latin)) if letter.is_uppercase() => latin.to_ascii_uppercase(),
        Some((_, latin)) => latin,
        None => letter,
    }
}

/// Without what Windows adds: Ctrl and Alt for AltGr, and for Ctrl a capital or the layout's letter.
pub fn plain(event: KeyEvent) -> KeyEvent {
    let (KeyCode::Char(c), true) = (event.code, event.modifiers.contains(KeyModifiers::CONTROL))
    else {
        return event;
    };
    if event.modifiers.contains(KeyModifiers::ALT) && !c.is_ascii_alphabetic() {
        KeyCode::Char(c).into()
    } else {
        KeyEvent { code: KeyCode::Char(on_qwerty(c).to_ascii_lowercase()), ..event }
    }
}

/// The key that types a character.
pub fn key_for(character: char) -> KeyEvent {
    match character {
        '\r' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\n' => KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL),
        _ => KeyCode::Char(character).into(),
    }
}
