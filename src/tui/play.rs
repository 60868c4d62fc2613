//! What keys and clicks do to the game.

use std::time::Duration;

use ratatui::layout::Position;

use super::{
    App, Effect,
    app::Screen,
    autoplay::Mode,
    coach::{Advice, Coach},
    keys::Action,
    motion::{Glide, Span},
    worker::{Job, Task},
};
use crate::{
    game::{Deal, DealError, Game, Recipe},
    puzzle::{Direction, Goal},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hints {
    Off,
    /// Until the next move.
    Once,
    Always,
}

/// Lets the eye settle, and the search find a good route, before auto-solve's first move.
const LEAD_IN: Duration = Duration::from_millis(400);

impl App {
    pub(super) fn act_in_game(&mut self, action: Action) {
        match action {
            Action::Help => self.screen = Screen::Help { scroll: 0 },
            Action::Goal => self.screen = Screen::Goal,
            Action::Edit => self.open_editor(),
            Action::Choose => self.open_chooser(),
            Action::Settings => self.open_settings(),
            Action::Stats => self.open_statistics(),
            Action::Review => self.open_review(),
            Action::New => self.deal_again(),
            Action::Restart => self.begin(self.game.restarted()),
            Action::Compare => self.start_race(),
            _ if self.game.is_solved() => {}
            Action::Pause => self.toggle_pause(),
            Action::Close if self.mode == Mode::Playing => self.hints = Hints::Off,
            Action::Close => self.mode = Mode::Playing,
            _ if self.mode == Mode::Paused => {}
            Action::Hint if self.hints == Hints::Always => self.take_help(),
            Action::Hint => self.show_hints(Hints::Once),
            Action::KeepHints if self.hints == Hints::Always => self.hints = Hints::Off,
            Action::KeepHints => self.show_hints(Hints::Always),
            Action::Auto if self.mode.is_auto() => self.mode = Mode::Playing,
            Action::Auto => self.start_auto(),
            Action::Undo => self.take_over(Game::undo),
            Action::Redo => self.take_over(Game::redo),
            _ => match action.direction(self.settings.arrows) {
                Some(direction) => self.take_over(|game| game.play(direction)),
                None if self.mode.is_auto() => self.steer_auto(action),
                None => {}
            },
        }
    }

    /// Slides the tile clicked, with any between it and the gap.
    pub(super) fn click(&mut self, position: Position) {
        let Some(layout) =
            self.layout().filter(|_| self.is_watching() && self.mode != Mode::Paused)
        else {
            return;
        };
        let Some(cell) = layout.board.cell_at(position) else { return };
        let before = *self.game.board();
        let size = before.size();
        let run = |direction| {
            std::iter::successors(Some(before.blank()), move |&at| size.neighbour(at, direction))
        };
        for direction in Direction::ALL {
            for _ in 0..run(direction).position(|at| at == cell).unwrap_or(0) {
                self.take_over(|game| game.play(direction));
            }
        }
        if before != *self.game.board() {
            self.glide = self.glide.map(|glide| Glide { from: before, ..glide });
        }
    }

    pub fn start_auto(&mut self) {
        if !self.game.is_solved() {
            self.take_help();
            self.mode = Mode::Auto { next_move: self.now + LEAD_IN };
        }
    }

    pub(super) fn autoplay(&mut self) {
        let Mode::Auto { next_move } = self.mode else { return };
        if self.now >= next_move && self.advice().is_some() {
            self.mode = Mode::Auto { next_move: self.now + self.speed.interval() };
            self.follow_advice();
        }
    }

    pub(super) fn wants_hint(&self) -> bool {
        (self.hints != Hints::Off || self.mode.is_auto())
            && self.mode != Mode::Paused
            && !self.game.is_solved()
    }

    /// The hint to show now.
    pub(super) fn advice(&self) -> Option<Advice> {
        self.wants_hint().then(|| self.coach.advice(self.game.board()))?
    }

    pub(super) fn begin(&mut self, game: Game) {
        if game.puzzle() != self.game.puzzle() {
            (self.coach, self.saved) = (Coach::new(game.puzzle().goal()), None);
        }
        self.game = game;
        if self.hints == Hints::Always {
            self.game.assisted = true;
        } else {
            self.hints = Hints::Off;
        }
        (self.mode, self.screen) = (Mode::Playing, Screen::Game);
        (self.glide, self.celebration, self.dealing) = (None, None, None);
    }

    pub(super) fn deal(&mut self, recipe: Result<Recipe, DealError>, deal: Deal) {
        match recipe.map(|recipe| {
            (
                recipe.is_slow(),
                recipe.dealer(deal.seed).with_table_folder(self.limits.table_folder.clone()),
            )
        }) {
            Ok((false, mut dealer)) => self.begin(Game::new(dealer.deal(), Some(deal))),
            Ok((true, _)) if self.dealing.is_some() => {}
            Ok((true, dealer)) => {
                let (job, ticket) = Job::new(Task::Deal(dealer, deal));
                self.dealing = Some(ticket);
                self.effects.push(Effect::Start(job));
            }
            Err(error) => self.notify(&error.to_string()),
        }
    }

    fn deal_again(&mut self) {
        let goal = *self.game.puzzle().goal();
        let difficulty = self.game.deal.map_or(self.settings.level, |deal| deal.difficulty);
        self.deal(
            Recipe::new(goal.size(), &Goal::Custom(goal), difficulty),
            Deal::fresh(difficulty),
        );
    }

    pub(super) fn take_help(&mut self) {
        self.game.assisted |= !self.game.is_solved();
        self.coach.forgive();
    }

    fn show_hints(&mut self, hints: Hints) {
        self.take_help();
        self.hints = hints;
    }

    fn toggle_pause(&mut self) {
        self.mode = match self.mode {
            Mode::Playing => Mode::Paused,
            Mode::Paused => Mode::Playing,
            Mode::Auto { .. } => Mode::AutoPaused,
            Mode::AutoPaused => Mode::Auto { next_move: self.now },
        };
    }

    fn steer_auto(&mut self, action: Action) {
        match action {
            Action::Faster => self.speed = self.speed.faster(),
            Action::Slower => self.speed = self.speed.slower(),
            Action::StepBack => {
                self.mode = Mode::AutoPaused;
                self.step(Game::undo);
            }
            Action::StepForward => {
                self.mode = Mode::AutoPaused;
                self.follow_advice();
            }
            _ => {}
        }
    }

    fn follow_advice(&mut self) {
        if let Some(advice) = self.advice() {
            self.step(|game| game.play(advice.next));
            let interval = self.speed.interval();
            self.glide =
                self.glide.map(|glide| Glide { span: glide.span.leisurely(interval), ..glide });
        }
    }

    fn take_over(&mut self, change: impl FnOnce(&mut Game) -> Option<Direction>) {
        self.mode = Mode::Playing;
        self.step(change);
    }

    /// Every move, undo and redo goes through here.
    fn step(&mut self, change: impl FnOnce(&mut Game) -> Option<Direction>) {
        let from = *self.game.board();
        let Some(direction) = change(&mut self.game) else { return };
        self.coach.note_move(&from, direction);
        self.glide = Some(Glide { from, span: Span::slide(self.now, self.settings.animation) });
        if self.hints == Hints::Once {
            self.hints = Hints::Off;
        }
        if self.game.is_solved() {
            self.mode = Mode::Playing;
            self.record_win();
            self.celebration = Some(Span::celebration(self.now, self.settings.animation));
        }
    }
}
