//! Where in an output something stands, so that the same can be found in the next.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

use super::words::words;
use crate::reading::routes::is_move_word;

/// The words before a number or a route, and whatever else tells it from others, hashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(u64);

/// Which of the things under one label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Nth(usize),
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    label: Label,
    turn: Turn,
}

/// What one output has in each place. It stays small, however long the output is.
pub struct Places<T> {
    /// The first few under each label, and the last.
    found: FxHashMap<Label, Vec<T>>,
    /// As they first came.
    labels: Vec<Label>,
}

const FIRST_TURNS: usize = 3;
const MOST_LABELS: usize = 600;

impl Label {
    pub const NONE: Self = Self(0);

    /// `None` if there are no words. Moves, numbers and plurals change with the board, and do not count.
    pub fn of(text: &str) -> Option<Self> {
        let is_fixed = |word: &&str| !word.starts_with(char::is_numeric) && !is_move_word(word);
        let mut fixed = words(text).filter(is_fixed).peekable();
        fixed.peek()?;
        let mut hasher = FxHasher::default();
        for word in fixed {
            word.trim_end_matches('s').hash(&mut hasher);
        }
        Some(Self(hasher.finish()))
    }

    pub fn with(self, detail: impl Hash) -> Self {
        Self(FxBuildHasher.hash_one((self, detail)))
    }
}

impl Place {
    pub fn is_last(self) -> bool {
        self.turn == Turn::Last
    }
}

impl<T> Default for Places<T> {
    fn default() -> Self {
        Self { found: FxHashMap::default(), labels: Vec::new() }
    }
}

impl<T> Places<T> {
    pub fn add(&mut self, label: Label, item: T) {
        // A log may have new words on each line. The answer comes before it or after.
        if self.labels.len() == MOST_LABELS {
            for label in self.labels.drain(MOST_LABELS / 3..2 * MOST_LABELS / 3) {
                self.found.remove(&label);
            }
        }
        let items = self.found.entry(label).or_insert_with(|| Vec::with_capacity(1));
        if items.is_empty() {
            self.labels.push(label);
        }
        items.truncate(FIRST_TURNS);
        items.push(item);
    }

    pub fn at(&self, place: Place) -> Option<&T> {
        let items = self.found.get(&place.label)?;
        match place.turn {
            Turn::Nth(turn) => items.get(turn),
            Turn::Last => items.last(),
        }
    }

    pub fn is_repeated(&self, place: Place) -> bool {
        self.found.get(&place.label).is_some_and(|items| items.len() > 1)
    }

    /// The last of a label is a place of its own only where there are several.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.labels.iter().flat_map(|&label| {
            let count = self.found[&label].len();
            let turns = (0..count.min(FIRST_TURNS)).map(Turn::Nth);
            turns.chain((count > 1).then_some(Turn::Last)).map(move |turn| Place { label, turn })
        })
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Places<U> {
        let mut found = FxHashMap::default();
        for (label, items) in self.found {
            found.insert(label, items.into_iter().map(&mut change).collect());
        }
        Places { found, labels: self.labels }
    }
}
