//! A list of values to step through.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::Line,
};
use strum::VariantArray;

use super::page::{self, below, boxed, top};
use crate::{
    puzzle::Size,
    text::{Language, Sentence, align_left},
    tui::{keys::Action, theme::Theme},
};

/// One line of a menu over some values `T`.
pub struct Item<T> {
    pub name: Sentence,
    /// What it means, in a line.
    pub about: Sentence,
    pub value: fn(&T, Language) -> String,
    /// Goes to the next value, or with -1 to the one before.
    pub step: fn(&mut T, isize),
}

pub struct Menu<T: 'static> {
    items: &'static [Item<T>],
    selected: usize,
    pub values: T,
}

const NAME_WIDTH: usize = 14;
const NOTE_HEIGHT: u16 = 2;

impl<T> Menu<T> {
    pub fn new(items: &'static [Item<T>], values: T) -> Self {
        Self { items, selected: 0, values }
    }

    pub fn is_on_first(&self) -> bool {
        self.selected == 0
    }

    pub fn about(&self, say: Language) -> &'static str {
        (self.items[self.selected].about)(say)
    }

    pub fn is_on_last(&self) -> bool {
        self.selected + 1 == self.items.len()
    }

    /// Returns whether a value changed.
    pub fn act(&mut self, action: Action) -> bool {
        self.selected = in_ring(self.selected, action.rows_down().unwrap_or(0), self.items.len());
        let Some(step) = action.columns_right() else { return false };
        (self.items[self.selected].step)(&mut self.values, step);
        true
    }

    /// Draws `note` under the items, and returns the room left under that.
    pub fn draw(
        &self,
        theme: &Theme,
        say: Language,
        (title, note): (&str, &str),
        area: Rect,
        buffer: &mut Buffer,
    ) -> Rect {
        let height = (self.items.len() as u16 + 2).min(area.height.saturating_sub(NOTE_HEIGHT));
        let inner = boxed(theme, title, top(area, height), buffer);
        let lines = self.items.iter().enumerate().map(|(at, item)| {
            let value = (item.value)(&self.values, say);
            let value = if at == self.selected {
                theme.highlighted(&format!("‹ {value} ›"))
            } else {
                format!("   {value}").into()
            };
            Line::from(vec![align_left((item.name)(say), NAME_WIDTH).into(), value])
        });
        page::lines(in_view(lines, self.selected, inner.height.into()), inner, buffer);
        let under = below(area, height);
        page::lines(
            page::wrapped(note, area.width.saturating_sub(2)),
            top(under, NOTE_HEIGHT).inner(Margin::new(1, 0)),
            buffer,
        );
        below(under, NOTE_HEIGHT)
    }
}

/// As many rows as there is room for, the selected one among them.
pub fn in_view<T>(
    rows: impl Iterator<Item = T>,
    selected: usize,
    room: usize,
) -> impl Iterator<Item = T> {
    rows.skip((selected + 1).saturating_sub(room)).take(room)
}

/// The place `step` on from `at` in a ring of `count`.
pub fn in_ring(at: usize, step: isize, count: usize) -> usize {
    (at as isize + step).rem_euclid(count.max(1) as isize) as usize
}

pub fn cycle<T: Copy + PartialEq>(value: &mut T, step: isize, all: &[T]) {
    let at = all.iter().position(|known| known == value).unwrap_or(0);
    *value = all[in_ring(at, step, all.len())];
}

pub fn cycle_variants<T: Copy + PartialEq + VariantArray>(value: &mut T, step: isize) {
    cycle(value, step, T::VARIANTS);
}

pub fn cycle_square(size: &mut Size, step: isize) {
    let mut side = size.rows();
    cycle(&mut side, step, &Vec::from_iter(Size::SIDES));
    *size = Size::new(side, side).unwrap_or(*size);
}
