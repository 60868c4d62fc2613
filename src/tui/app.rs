//! The whole state of the interface, and the one function that changes it.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;

use super::{
    Effect, Event,
    autoplay::{Mode, Speed},
    autosave::Snapshot,
    coach::{Coach, Needs},
    editor::Editor,
    keys::{Action, Key, Keymap},
    layout::GameLayout,
    menu::{Choice, Menu, wrapped},
    motion::{FRAME, Glide, Span},
    play::Hints,
    race::Race,
    theme::{ColourDepth, Theme},
    worker::{JobId, Report, Ticket},
};
use crate::{
    game::{Game, Statistics},
    search::Options,
    store::Settings,
};

/// What is on show, with the state that only it needs.
pub enum Screen {
    Game,
    Goal,
    Help {
        scroll: usize,
    },
    Editor(Box<Editor>),
    Race(Race),
    Chooser(Menu<Choice>),
    Settings(Menu<Settings>),
    /// After this many moves.
    Review {
        at: usize,
    },
    /// With no row picked, the one for this game is selected.
    Statistics {
        selected: Option<usize>,
    },
}

/// Lines of help that one key scrolls on a small screen.
const HELP_SCROLL: usize = 4;

/// A notice outlasts keys for this long, so that a quick player gets to read it.
const TIME_TO_READ: Duration = Duration::from_secs(6);

pub struct App {
    pub(super) game: Game,
    pub(super) coach: Coach,
    pub(super) mode: Mode,
    pub(super) speed: Speed,
    pub(super) hints: Hints,
    pub(super) dealing: Option<Ticket>,
    pub(super) screen: Screen,
    pub(super) notices: Vec<String>,
    pub(super) noticed_at: Instant,
    /// `None` unless this game is the saved one.
    pub(super) saved: Option<Snapshot>,
    pub(super) save_error: Option<String>,
    /// `None` until they are asked for and read.
    pub(super) statistics: Option<Statistics>,
    pub(super) has_faulty_settings: bool,
    pub(super) depth: ColourDepth,
    pub(super) glide: Option<Glide>,
    pub(super) celebration: Option<Span>,
    pub(super) settings: Settings,
    pub(super) keymap: Keymap,
    pub(super) theme: Theme,
    /// What every search in the game starts from.
    pub(super) limits: Options,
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
            noticed_at: now,
            saved: None,
            save_error: None,
            statistics: None,
            has_faulty_settings: false,
            depth,
            glide: None,
            celebration: None,
            settings,
            keymap: Keymap::default(),
            theme: Theme::new(settings.theme, depth),
            limits: Options { memory_limit: 128 << 20, ..Options::default() },
            area: Rect::ZERO,
            now,
            effects: Vec::new(),
        }
    }

    pub fn keep_tables_in(&mut self, folder: Option<PathBuf>) {
        self.limits.table_folder = folder;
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
            Event::Paste(text) => self.paste(&text),
            Event::Resize(size) => self.area = Rect::from((Default::default(), size)),
            Event::Worker(id, report) => self.receive(id, report),
            Event::Store(reply) => self.hear_from_store(reply),
            Event::Tick | Event::Away => {}
        }
        if let Screen::Race(race) = &mut self.screen {
            race.observe(now);
        }
        let is_live = !is_away && self.is_watching() && !self.mode.is_paused();
        if is_live {
            self.autoplay();
        }
        let is_timed = is_live && self.game.has_begun() && !self.game.is_solved();
        self.game.clock.set_running(is_timed, now);
        self.save_if_changed();
        let needs = self.needs();
        self.effects.extend(self.coach.plan(&self.game, needs, &self.limits).map(Effect::Start));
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
        let is_racing = matches!(&self.screen, Screen::Race(race) if race.is_running());
        let next_frame =
            is_moving.then(|| self.now + FRAME).or(is_racing.then(|| self.now + 3 * FRAME));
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
        Needs {
            hint: self.wants_hint(),
            history: self.hints == Hints::Always || matches!(self.screen, Screen::Review { .. }),
        }
    }

    fn press(&mut self, event: KeyEvent) {
        let is_dismissed = self.keymap.action(event.into()) == Some(Action::Close)
            || matches!(self.screen, Screen::Editor(_));
        if is_dismissed || self.now - self.noticed_at > TIME_TO_READ {
            self.notices.clear();
        }
        match Key::from(event) {
            Key::INTERRUPT => self.effects.push(Effect::Quit),
            Key::SUSPEND => self.effects.push(Effect::Suspend),
            _ if matches!(self.screen, Screen::Editor(_)) => self.press_in_editor(event),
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
            // The key that opens a screen also closes it.
            (_, Action::Close)
            | (Screen::Help { .. }, Action::Help)
            | (Screen::Goal, Action::Goal)
            | (Screen::Race(_), Action::Compare)
            | (Screen::Chooser(_), Action::Choose)
            | (Screen::Settings(_), Action::Settings)
            | (Screen::Review { .. }, Action::Review)
            | (Screen::Statistics { .. }, Action::Stats) => {
                (self.screen, self.glide) = (Screen::Game, None)
            }
            (Screen::Chooser(_), _) => self.act_in_chooser(action),
            (Screen::Settings(_), _) => self.act_in_settings(action),
            (&mut Screen::Review { at }, _) => self.act_in_review(at, action),
            (&mut Screen::Statistics { selected }, Action::Up | Action::Down) => {
                let groups = self.statistics.as_ref().map_or(0, |all| all.groups.len()).max(1);
                let step = if action == Action::Up { -1 } else { 1 };
                self.screen = Screen::Statistics {
                    selected: Some(wrapped(self.selected_group(selected), step, groups)),
                };
            }
            (Screen::Help { scroll }, Action::Up) => *scroll = scroll.saturating_sub(HELP_SCROLL),
            (Screen::Help { scroll }, Action::Down) => {
                *scroll = (*scroll + HELP_SCROLL).min(8 * HELP_SCROLL)
            }
            (Screen::Race(race), Action::Up) => race.select(-1),
            (Screen::Race(race), Action::Down) => race.select(1),
            _ => {}
        }
    }

    fn receive(&mut self, id: JobId, report: Report) {
        if let Screen::Race(race) = &mut self.screen
            && race.is_for(id)
        {
            return race.receive(report, self.now);
        }
        if self.dealing.take_if(|ticket| ticket.id == id).is_none() {
            return self.coach.receive(id, report, &self.game);
        }
        match report {
            Report::Dealt(puzzle, deal) => self.begin(Game::new(*puzzle, Some(deal))),
            _ => self.notify("Dealing failed. This game goes on."),
        }
    }
}
