//! The whole state of the interface, and the one function that changes it.

use std::time::Instant;

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;

use super::{
    Effect, Event,
    autoplay::{Mode, Speed},
    coach::{Coach, Needs},
    keys::{Action, Key, Keymap},
    layout::GameLayout,
    motion::{FRAME, Glide, Span},
    play::Hints,
    theme::{ColourDepth, Theme},
    worker::{JobId, Report, Ticket},
};
use crate::{game::Game, store::Settings};

/// What is on show, with the state that only it needs.
pub enum Screen {
    Game,
    Goal,
    Help { scroll: usize },
}

/// Lines of help that one key scrolls on a small screen.
const HELP_SCROLL: usize = 4;

pub struct App {
    pub(super) game: Game,
    pub(super) coach: Coach,
    pub(super) mode: Mode,
    pub(super) speed: Speed,
    pub(super) hints: Hints,
    pub(super) dealing: Option<Ticket>,
    pub(super) screen: Screen,
    /// Shown until the next key.
    pub(super) notices: Vec<String>,
    pub(super) glide: Option<Glide>,
    pub(super) celebration: Option<Span>,
    pub(super) settings: Settings,
    pub(super) keymap: Keymap,
    pub(super) theme: Theme,
    pub(super) area: Rect,
    pub(super) now: Instant,
    pub(super) effects: Vec<Effect>,
}

impl App {
    pub fn new(game: Game, settings: Settings, depth: ColourDepth, now: Instant) -> Self {
        Self {
            coach: Coach::new(game.puzzle().goal()),
            game,
            mode: Mode::Playing,
            speed: Speed::default(),
            hints: Hints::Off,
            dealing: None,
            screen: Screen::Game,
            notices: Vec::new(),
            glide: None,
            celebration: None,
            settings,
            keymap: Keymap::default(),
            theme: Theme::new(settings.theme, depth),
            area: Rect::ZERO,
            now,
            effects: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.now = now;
        let is_away = matches!(event, Event::Away);
        match event {
            Event::Key(key) => self.press(key),
            Event::Click(position) => self.click(position),
            Event::Paste(_) => {}
            Event::Resize(size) => self.area = Rect::from((Default::default(), size)),
            Event::Worker(id, report) => self.receive(id, report),
            Event::Tick | Event::Away => {}
        }
        let is_live = !is_away && self.is_watching() && !self.mode.is_paused();
        if is_live {
            self.autoplay();
        }
        let is_timed = is_live && self.game.has_begun() && !self.game.is_solved();
        self.game.clock.set_running(is_timed, now);
        let needs = self.needs();
        self.effects.extend(self.coach.plan(&self.game, needs).map(Effect::Start));
        std::mem::take(&mut self.effects)
    }

    /// When the screen will next change by itself, if ever.
    pub fn next_change(&self) -> Option<Instant> {
        let spans = [self.glide.map(|glide| glide.span), self.celebration];
        let is_moving = spans.into_iter().flatten().any(|span| span.progress(self.now).is_some());
        let next_move = match self.mode {
            // A move that is overdue is waiting for the solver or for a screen to close.
            Mode::Auto { next_move } => Some(next_move).filter(|&due| due > self.now),
            _ => None,
        };
        let next_frame = is_moving.then(|| self.now + FRAME);
        [next_frame, next_move, self.game.clock.next_second(self.now)].into_iter().flatten().min()
    }

    pub(super) fn layout(&self) -> Option<GameLayout> {
        GameLayout::new(self.area, self.game.board().size())
    }

    /// Whether the game is on screen.
    pub(super) fn is_watching(&self) -> bool {
        matches!(self.screen, Screen::Game) && self.layout().is_some()
    }

    fn needs(&self) -> Needs {
        Needs { hint: self.wants_hint(), history: self.hints == Hints::Always }
    }

    fn press(&mut self, event: KeyEvent) {
        self.notices.clear();
        match Key::from(event) {
            Key::INTERRUPT => self.effects.push(Effect::Quit),
            Key::SUSPEND => self.effects.push(Effect::Suspend),
            key => {
                if let Some(action) = self.keymap.action(key) {
                    self.act(action);
                }
            }
        }
    }

    fn act(&mut self, action: Action) {
        match (&mut self.screen, action) {
            (_, Action::Quit) => self.effects.push(Effect::Quit),
            (Screen::Game, _) => self.act_in_game(action),
            (_, Action::Close)
            | (Screen::Help { .. }, Action::Help)
            | (Screen::Goal, Action::Goal) => {
                self.screen = Screen::Game;
            }
            (Screen::Help { scroll }, Action::Up) => *scroll = scroll.saturating_sub(HELP_SCROLL),
            (Screen::Help { scroll }, Action::Down) => {
                *scroll = (*scroll + HELP_SCROLL).min(8 * HELP_SCROLL)
            }
            (Screen::Help { .. } | Screen::Goal, _) => {}
        }
    }

    fn receive(&mut self, id: JobId, report: Report) {
        if self.dealing.take_if(|ticket| ticket.id == id).is_none() {
            return self.coach.receive(id, report, &self.game);
        }
        match report {
            Report::Dealt(puzzle, deal) => self.begin(Game::new(*puzzle, Some(deal))),
            _ => self.notices.push("Dealing failed. This game goes on.".to_owned()),
        }
    }
}
