//! The stack of screens, and the one function that passes events to them.

use std::{
    num::NonZeroUsize,
    path::PathBuf,
    time::{Duration, Instant},
};

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::{
    ColourDepth, Effect, Event, Input, MouseUse, Now, TerminalTrait,
    context::{Context, View},
    keys::{Action, Key, Keymap, is_pasted, key_for, plain},
    layout::SMALLEST,
    screens::{
        AskFirst, Game, JourneyMap, Lessons, MenuScreen, Next, Remark, Review, Screen, Watch,
        training,
    },
    widgets::{ascii, footer, page},
};
use crate::{
    game::{Attempt, Bookmark, Entrance, JourneyProgress, LessonProgress, Session, Visible},
    picture::Picture,
    puzzle::{Puzzle, Size},
    search::Options,
    settings::{Pointing, Settings},
    store::{Binding, Notice, Request, StoreError},
    text::Language,
};

/// What the game is told of the world when it starts.
pub struct Setup {
    pub settings: Settings,
    pub language: Language,
    /// What the setting `auto` stands for.
    pub locale: Language,
    pub lessons: LessonProgress,
    pub journey: JourneyProgress,
    pub depth: ColourDepth,
    pub table_folder: Option<PathBuf>,
    pub threads: NonZeroUsize,
    /// For fresh deals.
    pub seed: u64,
}

pub struct App {
    game: Game,
    /// The screens over the game, lowest first.
    stack: Vec<Layer>,
    /// Whether the program was started for the lowest screen alone, and ends with it.
    is_visit: bool,
    cx: Context,
}

struct Layer {
    screen: Box<dyn Screen>,
    opened_by: Option<Action>,
}

impl Layer {
    /// The key that opens a screen also closes it, unless the screen has a use for it.
    fn is_closed_by(&self, action: Action, view: &View) -> bool {
        let has_a_use = || self.screen.keys(view).iter().any(|offer| offer.is_for(action));
        action == Action::Close || self.opened_by == Some(action) && !has_a_use()
    }
}

impl App {
    pub fn new(session: Session, setup: Setup, now: Now) -> Self {
        Self {
            game: Game::new(session),
            stack: Vec::new(),
            is_visit: false,
            cx: Context::new(setup, now),
        }
    }

    /// Takes the keys of the settings file, or reports its mistake.
    pub fn bind_keys(&mut self, bindings: Result<Vec<Binding>, StoreError>) {
        let move_keys = self.cx.view.settings.move_keys;
        match bindings.and_then(|bindings| Ok((Keymap::with(move_keys, &bindings)?, bindings))) {
            Ok(((keymap, skipped), bindings)) => {
                self.cx.bindings = bindings;
                self.cx.view.keymap = keymap;
                for mistake in skipped {
                    self.cx.notify_of(&Notice::SettingsUnreadable(mistake));
                }
            }
            Err(error) => {
                self.cx.has_faulty_settings = true;
                self.cx.notify_of(&Notice::SettingsUnreadable(error));
            }
        }
    }

    pub fn allow_for(&mut self, terminal_trait: TerminalTrait) {
        self.cx.allow_for(terminal_trait);
    }

    pub fn notify(&mut self, notice: &str) {
        self.cx.notify(notice);
    }

    pub fn start_auto(&mut self) {
        self.game.start_auto(&self.cx);
    }

    pub fn set_picture(&mut self, picture: Picture) {
        self.cx.set_picture(picture);
    }

    pub fn remark(&mut self, remark: Remark) {
        self.game.remarks.make(remark, self.cx.now());
    }

    /// Once the records have been read, and unless it is done.
    pub fn mention_daily(&mut self) {
        self.game.remarks.may_mention_daily = true;
        self.cx.store(Request::LoadStatistics);
    }

    /// Opens the list of lessons, and over it the lesson that is bookmarked.
    pub fn open_lessons(&mut self, bookmark: Option<Bookmark>) {
        let entrance = bookmark.map_or(Entrance::Learn, |bookmark| bookmark.entrance);
        let mut list = Lessons::new(entrance, &self.cx);
        let lesson = bookmark.map(|bookmark| list.open(bookmark, &mut self.cx));
        self.go(Next::open(list), Some(Action::Lessons));
        self.go(lesson.unwrap_or(Next::Stay), None);
    }

    pub fn open_journey(&mut self) {
        let map = JourneyMap::new(&mut self.cx);
        self.go(Next::open(map), Some(Action::Journey));
    }

    pub fn watch(&mut self, puzzle: Puzzle, options: Options) {
        let screen = Watch::new(puzzle, options, &mut self.cx);
        self.is_visit = true;
        self.go(Next::open(screen), None);
    }

    pub fn replay(&mut self, attempt: Attempt) {
        let screen = Review::of_game(attempt, &mut self.cx).playing(self.cx.now());
        self.is_visit = true;
        self.go(Next::open(screen), None);
    }

    /// With no size, it is that of the latest win.
    pub fn train(&mut self, size: Option<Size>, seed: u64) {
        let screen = training::screen(size, seed, &mut self.cx);
        self.go(Next::open(screen), Some(Action::Train));
    }

    pub fn attempt(&self) -> &Attempt {
        self.game.attempt()
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        // Threads stamp their own events, so two may come a hair out of order.
        self.cx.view.now = now.instant.max(self.cx.now());
        self.cx.view.wall = now.wall;
        match &event {
            Event::Input(input) => self.take(input),
            Event::Resize(size) => self.cx.view.area = Rect::from((Default::default(), *size)),
            Event::Terminal(terminal_trait) => self.allow_for(*terminal_trait),
            Event::Store(reply) => {
                self.game.on_store_reply(reply, &mut self.cx);
                for layer in &mut self.stack {
                    layer.screen.on_store_reply(reply, &mut self.cx);
                }
            }
            Event::Copied(text) => self.cx.view.on_clipboard = Some(text.clone()),
            Event::Tick | Event::Away => {}
        }
        self.keep_up(!matches!(event, Event::Away));
        self.cx.take_effects()
    }

    fn keep_up(&mut self, is_in_sight: bool) {
        let top = is_in_sight.then_some(self.stack.len());
        if !self.is_visit {
            self.game.update(top == Some(0), &mut self.cx);
        }
        for (height, layer) in (1..).zip(&mut self.stack) {
            layer.screen.update(top == Some(height), &mut self.cx);
        }
        let is_costly =
            |layer: &Layer| self.game.would_cost_stars(layer.screen.visible(&self.cx.view));
        if !self.is_visit && self.stack.last().is_some_and(is_costly) {
            self.go(Next::open(AskFirst), None);
        }
        self.show(is_in_sight);
    }

    /// Tells the session what the player can see.
    fn show(&mut self, is_in_sight: bool) {
        let visible = match self.stack.last() {
            _ if !is_in_sight => Visible::Nothing,
            Some(layer) => layer.screen.visible(&self.cx.view),
            None => self.game.visible_board(&self.cx.view),
        };
        self.game.show(visible, &mut self.cx);
    }

    /// When the screen will next change by itself, if ever.
    pub fn next_change(&self) -> Option<Instant> {
        let now = self.cx.now();
        // The clock may run under another screen, and is saved each second.
        let next_second = self.attempt().clock().next_tick(Duration::from_secs(1), now);
        [self.top().next_change(now), next_second].into_iter().flatten().min()
    }

    pub fn mouse_use(&self) -> MouseUse {
        match self.cx.view.settings.pointer {
            _ if self.top().has_text_to_select() => MouseUse::None,
            Pointing::Off => MouseUse::None,
            Pointing::Click => MouseUse::ClicksAndDrags,
            Pointing::Hover => MouseUse::EveryMovement,
        }
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let view = &self.cx.view;
        match self.draw_screen(buffer) {
            Some(area) => footer::draw(&view.theme, &self.footer_entries(), area, buffer),
            None => page::alone(view.say.window_too_small(), buffer),
        }
        if view.theme.is_ascii {
            ascii::replace_symbols(buffer);
        }
    }

    /// Returns the place for the footer, unless the window is too small.
    fn draw_screen(&self, buffer: &mut Buffer) -> Option<Rect> {
        let fits = buffer.area.width >= SMALLEST.width && buffer.area.height >= SMALLEST.height;
        fits.then(|| self.top().draw(&self.cx.view, buffer))?
    }

    fn footer_entries(&self) -> Vec<footer::Item<'static>> {
        self.top()
            .keys(&self.cx.view)
            .into_iter()
            .map(|offer| offer.labelled(&self.cx.view.keymap))
            .collect()
    }

    /// The key that a click on the footer stands for.
    fn key_at(&self, position: Position) -> Option<Key> {
        let view = &self.cx.view;
        let area = self
            .draw_screen(&mut Buffer::empty(view.area))
            .filter(|area| area.contains(position))?;
        let (at, column) =
            footer::entry_at(&self.footer_entries(), area.width, (position.x - area.x).into())?;
        self.top().keys(view)[at].key_at(column, &view.keymap)
    }

    fn top(&self) -> &dyn Screen {
        self.stack.last().map_or(&self.game, |layer| &*layer.screen)
    }

    fn top_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        let screen: &mut dyn Screen = match self.stack.last_mut() {
            Some(layer) => &mut *layer.screen,
            None => &mut self.game,
        };
        (screen, &mut self.cx)
    }

    fn take(&mut self, input: &Input) {
        let (input, key) = match input {
            Input::Click(position) if let Some(key) = self.key_at(*position) => {
                return self.take(&Input::Key(key.into()));
            }
            Input::Burst(text) => return self.take_burst(text),
            Input::Key(event) => (&Input::Key(plain(*event)), Some(Key::from(plain(*event)))),
            _ => (input, None),
        };
        match key {
            Some(Key::INTERRUPT) => return self.cx.emit(Effect::Quit),
            Some(Key::SUSPEND) => return self.cx.emit(Effect::Suspend),
            Some(Key::REDRAW) if self.cx.view.keymap.action(Key::REDRAW).is_none() => {
                return self.cx.emit(Effect::Redraw);
            }
            _ if matches!(input, Input::Point { .. }) => {}
            _ => self.cx.age_notices(),
        }
        let (screen, cx) = self.top_mut();
        if let Some(next) = screen.take(input, cx) {
            self.go(next, None);
        } else if let Some(action) = key.and_then(|key| self.cx.view.keymap.action(key)) {
            let next = self.act(action);
            self.go(next, Some(action).filter(|&action| action != Action::Confirm));
        }
    }

    fn take_burst(&mut self, text: &str) {
        let is_pasted = is_pasted(text, &self.cx.view.keymap);
        for (at, character) in text.char_indices() {
            let rest = &text[at..];
            // A last Enter is pressed on the whole text, unless the text came unasked.
            let typed = rest.strip_suffix('\r').filter(|_| self.top().takes_text());
            // So is a lone Tab, which goes from one field to the next.
            let has_one_tab = || rest.matches('\t').count() == 1 && !rest.contains(":\t");
            if is_pasted
                || self.top().takes_text() && rest.chars().nth(1).is_some() && !has_one_tab()
            {
                self.take(&Input::Paste(typed.unwrap_or(rest).into()));
                if typed.is_some() {
                    self.take(&Input::Key(key_for('\r')));
                }
                return;
            }
            self.take(&Input::Key(key_for(character)));
            self.keep_up(true);
        }
    }

    fn act(&mut self, action: Action) -> Next {
        if action == Action::Close {
            self.cx.view.notices.clear();
        }
        let closes = |layer: &Layer| layer.is_closed_by(action, &self.cx.view);
        match action {
            Action::Quit => {
                self.cx.emit(Effect::Quit);
                Next::Stay
            }
            _ if self.stack.last().is_some_and(closes) => Next::Close,
            Action::Help | Action::Menu if self.top().is_menu() => Next::Close,
            Action::Help | Action::Menu => {
                let commands = Game::menu(!self.stack.is_empty(), &self.cx.view);
                Next::open(MenuScreen::over(self.top(), commands, &self.cx.view))
            }
            _ => {
                let (screen, cx) = self.top_mut();
                screen.act(action, cx)
            }
        }
    }

    fn go(&mut self, next: Next, opened_by: Option<Action>) {
        match next {
            Next::Stay => {}
            Next::Close if self.is_visit && self.stack.len() == 1 => self.cx.emit(Effect::Quit),
            Next::Close => _ = self.stack.pop(),
            Next::Open(screen) => self.stack.push(Layer { screen, opened_by }),
            Next::Replace(screen) => {
                self.stack.pop();
                self.go(Next::Open(screen), opened_by);
            }
            Next::Pass(action) => {
                self.stack.pop();
                let next = self.act(action);
                self.go(next, Some(action));
            }
            Next::Command(Action::Quit) => self.cx.emit(Effect::Quit),
            Next::Command(action) => {
                self.stack.clear();
                self.is_visit = false;
                let next = self.game.command(action, &mut self.cx);
                self.go(next, Some(action));
            }
            Next::TakeHelp => {
                self.stack.pop();
                self.show(true);
            }
            Next::Play(new_game) => {
                self.stack.clear();
                self.is_visit = false;
                self.game.open(new_game, &mut self.cx);
            }
        }
    }
}
