//! Choosing what to deal next.

use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use super::{NewGame, Next, Offer, Screen};
use crate::{
    deal::Difficulty,
    game::Attempt,
    puzzle::{Goal, Size, notation::grid_lines},
    store::Settings,
    text::Language,
    tui::{
        context::{Context, Look},
        keys::Action::{self, Close, Confirm, Down, Left, Right, Up},
        widgets::{
            menu::{Item, Menu, cycle, cycle_square, next_side},
            page::{self, boxed, top},
        },
    },
};

pub struct Chooser(Menu<Choice>);

struct Choice {
    size: Size,
    goal: Goal,
    difficulty: Difficulty,
    is_daily: bool,
}

const ITEMS: &[Item<Choice>] = &[
    Item {
        name: Language::size,
        value: |choice, _| choice.size.to_string(),
        step: |choice, step| cycle_square(&mut choice.size, step),
    },
    Item {
        name: Language::width,
        value: |choice, _| choice.size.cols().to_string(),
        step: |Choice { size, .. }, step| {
            *size = Size::new(size.rows(), next_side(size.cols(), step)).unwrap_or(*size);
        },
    },
    Item {
        name: Language::level,
        value: |choice, say| say.difficulty(choice.difficulty),
        step: |choice, step| cycle(&mut choice.difficulty, step, &Difficulty::NAMED),
    },
    Item {
        name: Language::goal,
        value: |choice, say| say.goal_name(&choice.goal).into(),
        step: |choice, step| cycle(&mut choice.goal, step, &Goal::NAMED),
    },
    Item {
        name: Language::deal_kind,
        value: |choice, say| {
            if choice.is_daily { say.deal_daily() } else { say.deal_fresh() }.into()
        },
        step: |choice, _| choice.is_daily ^= true,
    },
];

impl Chooser {
    /// It starts from the game being played.
    pub fn new(attempt: &Attempt, look: &Look) -> Self {
        let goal = attempt.puzzle().goal();
        let difficulty = attempt.deal().map(|deal| deal.difficulty);
        let choice = Choice {
            size: goal.size(),
            goal: Some(Goal::of(goal))
                .filter(|goal| Goal::NAMED.contains(goal))
                .unwrap_or_default(),
            difficulty: difficulty
                .filter(|kind| Difficulty::NAMED.contains(kind))
                .unwrap_or(look.settings.level),
            is_daily: false,
        };
        Self(Menu::new(ITEMS, choice))
    }
}

impl Screen for Chooser {
    fn keys(&self, Look { say, .. }: &Look) -> Vec<Offer> {
        vec![
            Offer::Bound(&[Left, Right], say.change()),
            Offer::Bound(&[Up, Down], say.select()),
            Offer::Bound(&[Confirm], say.deal()),
            Offer::Bound(&[Close], say.cancel()),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.0.act(action);
        let Choice { size, goal, difficulty, is_daily } = self.0.values;
        if action != Confirm {
            return Next::Stay;
        }
        if size != cx.look.settings.size {
            cx.change_settings(Settings { size, ..cx.look.settings.clone() });
        }
        let deal = if is_daily { cx.daily_deal(difficulty) } else { cx.fresh_deal(difficulty) };
        Next::Play(NewGame::Deal { goal: goal.board(size), deal })
    }

    fn draw(&self, Look { theme, say, .. }: &Look, buffer: &mut Buffer) -> Option<Rect> {
        let page = page::draw(theme, say.chooser_title(), (52, 19), buffer);
        let rest = self.0.draw(theme, *say, say.new_deal_box(), page.body, buffer);
        let goal = grid_lines(&self.0.values.goal.board(self.0.values.size));
        if goal.len() + 2 <= rest.height.into() {
            let inner = boxed(theme, say.goal(), top(rest, goal.len() as u16 + 2), buffer);
            page::lines(goal.into_iter().map(|row| Line::from(row).centered()), inner, buffer);
        }
        Some(page.footer)
    }
}
