//! Choosing what to deal next.

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use super::{KeyHint, NewGame, Next, Screen};
use crate::{
    deal::Difficulty,
    game::{Attempt, GameMode},
    puzzle::{Goal, Size, grid_lines},
    settings::Settings,
    text::Language,
    tui::{
        Input,
        context::{Context, View},
        keys::{
            Action,
            Action::{Close, Confirm, Down, Left, Right, Up},
        },
        widgets::{
            menu::{Item, Menu, cycle, cycle_square},
            page,
            page::{boxed, top},
        },
    },
};

pub struct Chooser(Menu<Choice>);

struct Choice {
    size: Size,
    /// What has been typed for the size since it was last stepped.
    typed: String,
    goal: Goal,
    difficulty: Difficulty,
    is_daily: bool,
    mode: Option<GameMode>,
}

const MODES: [Option<GameMode>; 8] = [
    None,
    Some(GameMode::Marathon(5)),
    Some(GameMode::Marathon(10)),
    Some(GameMode::Marathon(42)),
    Some(GameMode::Marathon(100)),
    Some(GameMode::Relay),
    Some(GameMode::Blind),
    Some(GameMode::Fewest),
];

const ITEMS: &[Item<Choice>] = &[
    Item {
        name: Language::size,
        about: Language::explain_size,
        value: |choice, _| {
            if choice.typed.is_empty() { choice.size.to_string() } else { choice.typed.clone() }
        },
        step: |choice, step| {
            choice.typed.clear();
            cycle_square(&mut choice.size, step);
        },
    },
    Item {
        name: Language::level,
        about: Language::explain_level,
        value: |choice, say| say.difficulty(choice.difficulty),
        step: |choice, step| cycle(&mut choice.difficulty, step, &Difficulty::NAMED),
    },
    Item {
        name: Language::goal,
        about: Language::explain_goal,
        value: |choice, say| say.goal_name(&choice.goal).into(),
        step: |choice, step| cycle(&mut choice.goal, step, &Goal::NAMED),
    },
    Item {
        name: Language::deal_kind,
        about: Language::explain_deal_kind,
        value: |choice, say| {
            if choice.is_daily { say.deal_daily() } else { say.deal_fresh() }.into()
        },
        step: |choice, _| choice.is_daily ^= true,
    },
    Item {
        name: Language::mode_label,
        about: Language::explain_mode,
        value: |choice, say| choice.mode.map_or(say.mode_single().into(), |mode| say.mode(mode)),
        step: |choice, step| cycle(&mut choice.mode, step, &MODES),
    },
];

impl Choice {
    fn has_no_size(&self) -> bool {
        !self.typed.is_empty() && self.typed.parse::<Size>().is_err()
    }
}

impl Chooser {
    /// It starts from the game being played.
    pub fn new(attempt: &Attempt, view: &View) -> Self {
        let goal = attempt.first_puzzle().goal();
        let difficulty = attempt.deal().map(|deal| deal.difficulty);
        let choice = Choice {
            size: goal.size(),
            typed: String::new(),
            goal: Some(Goal::of(goal))
                .filter(|goal| Goal::NAMED.contains(goal))
                .unwrap_or_default(),
            difficulty: difficulty
                .filter(|kind| Difficulty::NAMED.contains(kind))
                .unwrap_or(view.settings.level),
            is_daily: false,
            mode: attempt.mode(),
        };
        Self(Menu::new(ITEMS, choice))
    }

    /// With the mode selected, which is the last line.
    pub fn on_modes(mut self) -> Self {
        self.0.act(Up);
        self
    }
}

impl Screen for Chooser {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Bound(&[Left, Right], say.change()),
            KeyHint::Bound(&[Up, Down], say.select()),
            KeyHint::Bound(&[Confirm], say.deal()),
            KeyHint::Bound(&[Close], say.cancel()),
        ]
    }

    fn take(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        let Input::Key(key) = input else { return None };
        if !self.0.is_on_first() {
            return None;
        }
        let Choice { size, typed, .. } = &mut self.0.values;
        match key.code {
            KeyCode::Backspace => _ = typed.pop(),
            KeyCode::Char(sign @ ('0'..='9' | 'x' | '×')) => typed.push(sign),
            _ => return None,
        }
        *size = typed.parse().unwrap_or(*size);
        Some(Next::Stay)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.0.act(action);
        let Choice { size, goal, difficulty, is_daily, mode, .. } = self.0.values;
        if action != Confirm || self.0.values.has_no_size() {
            return Next::Stay;
        }
        let remembered = Settings { size, level: difficulty, ..cx.view.settings.clone() };
        if remembered != cx.view.settings {
            cx.change_settings(remembered);
        }
        let deal = if is_daily { cx.daily_deal(difficulty) } else { cx.fresh_deal(difficulty) };
        Next::Play(NewGame::Deal { size, goal, deal: deal.in_mode(mode) })
    }

    fn draw(&self, View { theme, say, .. }: &View, buffer: &mut Buffer) -> Option<Rect> {
        let page = page::draw(theme, say.chooser_title(), (56, 19), buffer);
        let choice = &self.0.values;
        let note = match choice.mode {
            _ if choice.has_no_size() => say.sizes_are(*Size::SIDES.start(), *Size::SIDES.end()),
            Some(mode) if self.0.is_on_last() => say.about_mode(mode).into(),
            _ => self.0.about(*say).into(),
        };
        let rest = self.0.draw(theme, *say, (say.new_deal_box(), &note), page.body, buffer);
        let goal = grid_lines(&self.0.values.goal.board(self.0.values.size));
        if goal.len() + 2 <= rest.height.into() {
            let inner = boxed(theme, say.goal(), top(rest, goal.len() as u16 + 2), buffer);
            page::lines(goal.into_iter().map(|row| Line::from(row).centered()), inner, buffer);
        }
        Some(page.footer)
    }
}
