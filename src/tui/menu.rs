//! The two screens that are a list of values to step through: a new deal, and settings.

use strum::VariantArray;

use super::{App, Effect, app::Screen, keys::Action, theme::Theme};
use crate::{
    game::{Deal, Difficulty, Level, Recipe, today},
    puzzle::{Goal, Size},
    store::{Request, Settings},
};

/// One line of a menu over some values `T`.
pub struct Item<T> {
    pub name: &'static str,
    pub value: fn(&T) -> String,
    /// Goes to the next value, or with -1 to the one before.
    step: fn(&mut T, isize),
}

pub struct Menu<T: 'static> {
    pub items: &'static [Item<T>],
    pub selected: usize,
    pub values: T,
}

impl<T> Menu<T> {
    /// Returns whether a value changed.
    fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Up => self.selected = wrapped(self.selected, -1, self.items.len()),
            Action::Down => self.selected = wrapped(self.selected, 1, self.items.len()),
            Action::Left => (self.items[self.selected].step)(&mut self.values, -1),
            Action::Right => (self.items[self.selected].step)(&mut self.values, 1),
            _ => {}
        }
        matches!(action, Action::Left | Action::Right)
    }
}

/// The place `step` on from `at` in a ring of `count`.
pub fn wrapped(at: usize, step: isize, count: usize) -> usize {
    (at as isize + step).rem_euclid(count as isize) as usize
}

fn cycle<T: Copy + PartialEq>(value: &mut T, step: isize, all: &[T]) {
    let at = all.iter().position(|known| known == value).unwrap_or(0);
    *value = all[wrapped(at, step, all.len())];
}

fn cycle_variants<T: Copy + PartialEq + VariantArray>(value: &mut T, step: isize) {
    cycle(value, step, T::VARIANTS);
}

fn cycle_level(difficulty: &mut Difficulty, step: isize) {
    let levels = Level::VARIANTS.iter().copied().map(Difficulty::Level);
    cycle(difficulty, step, &Vec::from_iter([Difficulty::Random].into_iter().chain(levels)));
}

fn cycle_side(mut side: usize, step: isize) -> usize {
    cycle(&mut side, step, &Vec::from_iter(Size::SIDES));
    side
}

fn cycle_square(size: &mut Size, step: isize) {
    let side = cycle_side(size.rows(), step);
    *size = Size::new(side, side).unwrap_or(*size);
}

/// What to deal next.
pub struct Choice {
    pub size: Size,
    pub goal: Goal,
    difficulty: Difficulty,
    is_daily: bool,
}

const CHOICES: &[Item<Choice>] = &[
    Item {
        name: "Size",
        value: |c| c.size.to_string(),
        step: |c, step| cycle_square(&mut c.size, step),
    },
    Item {
        name: "Width alone",
        value: |c| c.size.cols().to_string(),
        step: |c, step| {
            c.size = Size::new(c.size.rows(), cycle_side(c.size.cols(), step)).unwrap_or(c.size)
        },
    },
    Item {
        name: "Level",
        value: |c| c.difficulty.to_string(),
        step: |c, step| cycle_level(&mut c.difficulty, step),
    },
    Item {
        name: "Goal",
        value: |c| c.goal.to_string(),
        step: |c, step| cycle(&mut c.goal, step, &Goal::NAMED),
    },
    Item {
        name: "Deal",
        value: |c| if c.is_daily { "daily" } else { "fresh" }.to_owned(),
        step: |c, _| c.is_daily ^= true,
    },
];

const SETTINGS: &[Item<Settings>] = &[
    Item {
        name: "Theme",
        value: |s| <&str>::from(s.theme).to_owned(),
        step: |s, step| cycle_variants(&mut s.theme, step),
    },
    Item {
        name: "Tile colours",
        value: |s| <&str>::from(s.colours).to_owned(),
        step: |s, step| cycle_variants(&mut s.colours, step),
    },
    Item {
        name: "Arrows move",
        value: |s| <&str>::from(s.arrows).to_owned(),
        step: |s, step| cycle_variants(&mut s.arrows, step),
    },
    Item {
        name: "Animation",
        value: |s| <&str>::from(s.animation).to_owned(),
        step: |s, step| cycle_variants(&mut s.animation, step),
    },
    Item {
        name: "Default size",
        value: |s| s.size.to_string(),
        step: |s, step| cycle_square(&mut s.size, step),
    },
    Item {
        name: "Default level",
        value: |s| s.level.to_string(),
        step: |s, step| cycle_level(&mut s.level, step),
    },
];

impl App {
    pub(super) fn open_chooser(&mut self) {
        let goal = self.game.puzzle().goal();
        let difficulty = self
            .game
            .deal
            .map(|deal| deal.difficulty)
            .filter(|kind| !matches!(kind, Difficulty::Moves(_)));
        let values = Choice {
            size: goal.size(),
            goal: Some(Goal::of(goal)).filter(|goal| goal.size().is_none()).unwrap_or_default(),
            difficulty: difficulty.unwrap_or(self.settings.level),
            is_daily: false,
        };
        self.screen = Screen::Chooser(Menu { items: CHOICES, selected: 0, values });
    }

    pub(super) fn act_in_chooser(&mut self, action: Action) {
        let Screen::Chooser(menu) = &mut self.screen else { return };
        menu.act(action);
        if action == Action::Confirm {
            let Choice { size, goal, difficulty, is_daily } = menu.values;
            let deal =
                if is_daily { Deal::daily(difficulty, today()) } else { Deal::fresh(difficulty) };
            self.screen = Screen::Game;
            self.deal(Recipe::new(size, &goal, difficulty), deal);
        }
    }

    pub(super) fn open_settings(&mut self) {
        self.screen =
            Screen::Settings(Menu { items: SETTINGS, selected: 0, values: self.settings });
    }

    pub(super) fn act_in_settings(&mut self, action: Action) {
        let Screen::Settings(menu) = &mut self.screen else { return };
        if menu.act(action) {
            let before = std::mem::replace(&mut self.settings, menu.values);
            self.theme = Theme::new(self.settings.theme, self.depth);
            if self.has_faulty_settings {
                self.notify("Not saved: the settings file has a mistake, and is left as it is.");
            } else {
                self.effects
                    .push(Effect::Store(Request::ChangeSettings { before, after: self.settings }));
            }
        } else if action == Action::Confirm {
            self.screen = Screen::Game;
        }
    }
}
