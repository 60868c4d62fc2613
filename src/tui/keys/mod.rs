//! Which key stands for which action. What an action does is each screen's own affair.

mod burst;
mod key;

pub use burst::is_pasted;
pub use key::{Key, key_for, plain};
use strum::{EnumString, IntoStaticStr};

use crate::{
    puzzle::Direction,
    settings::{Arrows, MoveKeys},
    store::{Binding, Mistake, StoreError},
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
    Journey: "j",
    Lessons: "l",
    Train: "t",
    StepBack: ",",
    StepForward: ".",
    PreviousStage: "[" | "PageUp",
    NextStage: "]" | "PageDown",
    First: "Home",
    Last: "End",
    Faster: "+" | "=",
    Slower: "-",
    Undo: "u",
    Redo: "U",
    Restart: "r",
    New: "n",
    Choose: "N",
    Modes: "M",
    Daily: "d",
    Calendar: "D",
    Unfinished: "b",
    Discard: "Delete" | "Backspace",
    Picture: "p",
    Edit: "e",
    Goal: "g",
    Compare: "c",
    Review: "v",
    Copy: "y",
    Stats: "s",
    Settings: "o",
    Pause: "Space",
    Menu: "Tab",
    Help: "?",
    Confirm: "Enter",
    Close: "Esc",
    Quit: "q",
}

impl Action {
    pub const ARROWS: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];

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

#[derive(Clone, Debug)]
pub struct Keymap(Vec<(Key, Action)>);

/// The keys that a preset adds, and those of the actions that it pushes aside.
fn preset(move_keys: MoveKeys) -> &'static [(&'static str, Action)] {
    use Action::*;
    match move_keys {
        MoveKeys::Arrows => &[],
        MoveKeys::Wasd => &[
            ("a", Left),
            ("w", Up),
            ("s", Down),
            ("d", Right),
            ("X", Auto),
            ("Q", Quit),
            ("E", Edit),
            ("C", Compare),
            ("t", Stats),
            ("D", Daily),
            ("K", Calendar),
            ("T", Train),
        ],
        MoveKeys::Vim => &[
            ("h", Left),
            ("k", Up),
            ("j", Down),
            ("l", Right),
            ("i", Hint),
            ("J", Journey),
            ("L", Lessons),
        ],
    }
}

/// The keys around W, A, S and D that a slip could hit, and that would quit, edit or take help.
const BESIDE_WASD: [&str; 3] = ["q", "e", "c"];

impl Keymap {
    pub fn of(move_keys: MoveKeys) -> Self {
        let preset = preset(move_keys);
        let is_taken = |name: &&str| {
            preset.iter().any(|(taken, _)| taken == name)
                || move_keys == MoveKeys::Wasd && BESIDE_WASD.contains(name)
        };
        let kept = DEFAULTS.iter().filter(|(name, _)| !is_taken(name));
        Self(
            preset
                .iter()
                .chain(kept)
                .filter_map(|&(name, action)| Some((name.parse().ok()?, action)))
                .collect(),
        )
    }

    /// The default keys, with those of each action named in `bindings` replaced; and the keys that
    /// were left out, because no terminal tells them from another.
    pub fn with(
        move_keys: MoveKeys,
        bindings: &[Binding],
    ) -> Result<(Self, Vec<StoreError>), StoreError> {
        let mut wanted = Vec::new();
        let mut replaced = Vec::new();
        for Binding { line, action, keys } in bindings {
            let mistake = |mistake| StoreError::Mistake { line: *line, mistake };
            let action: Action =
                action.parse().map_err(|_| mistake(Mistake::NoSuchAction(action.clone())))?;
            if keys.is_empty() {
                replaced.push(action);
            }
            for name in keys {
                let key: Key =
                    name.parse().map_err(|()| mistake(Mistake::NoSuchKey(name.clone())))?;
                if key.as_sent().is_some() {
                    replaced.push(action);
                }
                wanted.push((key, action, *line));
            }
        }
        let mut keymap = Self::of(move_keys);
        // A player's own binding wins over any default.
        let is_taken = |key| wanted.iter().any(|&(bound, ..)| bound == key);
        keymap.0.retain(|&(key, action)| !replaced.contains(&action) && !is_taken(key));
        // `Ctrl-Q` means `Ctrl-q`, unless that is taken.
        wanted.sort_by_cached_key(|(key, ..)| key.as_sent() != Some(*key));
        let mut skipped = Vec::new();
        for (key, action, line) in wanted {
            match key.as_sent().map(|sent| keymap.bind(sent, action)) {
                Some(Ok(())) => {}
                Some(Err(mistake)) if key.as_sent() == Some(key) => {
                    return Err(StoreError::Mistake { line, mistake });
                }
                _ => skipped.push(StoreError::Mistake {
                    line,
                    mistake: Mistake::UnsendableKey(key.to_string()),
                }),
            }
        }
        Ok((keymap, skipped))
    }

    fn bind(&mut self, key: Key, action: Action) -> Result<(), Mistake> {
        if [Key::INTERRUPT, Key::SUSPEND].contains(&key) {
            return Err(Mistake::FixedKey(key.to_string()));
        }
        if let Some(other) = self.bound(key).filter(|&other| other != action) {
            return Err(Mistake::Clash {
                key: key.to_string(),
                actions: [action.into(), other.into()],
            });
        }
        self.0.push((key, action));
        Ok(())
    }

    /// A key with no binding of its own acts as the plain one: `？` as `?`, and `Q` or `й` as `q`.
    pub fn action(&self, key: Key) -> Option<Action> {
        [key, key.in_latin(), key.in_latin().lowered()].into_iter().find_map(|key| self.bound(key))
    }

    fn bound(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|(bound, _)| *bound == key).map(|&(_, action)| action)
    }

    pub fn first_key(&self, action: Action) -> Option<Key> {
        self.0.iter().find(|&&(_, bound)| bound == action).map(|&(key, _)| key)
    }

    /// The first key of each action, run together if each is one character: `←↑↓→`.
    pub fn label(&self, actions: &[Action]) -> String {
        let names: Vec<_> = actions
            .iter()
            .filter_map(|&action| Some(self.first_key(action)?.to_string()))
            .collect();
        let is_arrows = actions.iter().all(|action| Action::ARROWS.contains(action));
        names.join(if is_arrows && names.iter().all(|name| name.chars().count() == 1) {
            ""
        } else {
            " "
        })
    }
}
