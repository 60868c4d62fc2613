//! Plays the game without a terminal, on a clock that moves only when told to.

use std::{
    collections::VecDeque,
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use crossterm::event::{KeyCode, KeyEvent};
use jiff::Timestamp;
use ninefold::{
    Puzzle,
    internals::{
        deal::Difficulty,
        game::{Change, Deal, GameId, Opening, Past, Record, Session},
        settings::{Panels, Settings},
        store::Request,
        text::{Language, width_of},
        tui::{App, ColourDepth, Effect, Event, Input, Job, Now, Setup},
    },
};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

pub struct Driver {
    pub app: App,
    /// Jobs wait here until [`Driver::work`], so a test can play on while they are "running".
    pub jobs: VecDeque<Job>,
    pub requests: Vec<Request>,
    pub clipboard: String,
    pub now: Now,
    area: Rect,
}

impl Driver {
    /// Of all that the screens deal.
    pub const SEED: u64 = 1;

    pub fn new(puzzle: &str) -> Self {
        Self::with(puzzle.parse().unwrap(), Settings::default(), ColourDepth::True)
    }

    pub fn for_speed(puzzle: &str) -> Self {
        let settings = Settings { view: Some(Panels::Speed), ..Settings::default() };
        Self::with(puzzle.parse().unwrap(), settings, ColourDepth::True)
    }

    /// On a board that the player brought.
    pub fn with(puzzle: Puzzle, settings: Settings, depth: ColourDepth) -> Self {
        Self::opening(&Opening::Board(puzzle), settings, depth)
    }

    /// As the program starts: on a deal, which can rank. This one has the board given.
    pub fn dealt(puzzle: &str, depth: ColourDepth) -> Self {
        let deal = Deal::seeded(Difficulty::Random, 7);
        Self::opening(
            &Opening::Deal(vec![puzzle.parse().unwrap()], deal),
            Settings::default(),
            depth,
        )
    }

    /// On a deal of these boards in a mode.
    pub fn in_mode(mode: &str, puzzles: &[&str]) -> Self {
        let deal = Deal::seeded(Difficulty::Random, 7).in_mode(mode.parse().ok());
        let puzzles = puzzles.iter().map(|puzzle| puzzle.parse().unwrap()).collect();
        Self::opening(&Opening::Deal(puzzles, deal), Settings::default(), ColourDepth::None)
    }

    fn opening(opening: &Opening, settings: Settings, depth: ColourDepth) -> Self {
        let (locale, threads) = (Language::En, NonZeroUsize::MIN);
        let language = settings.language.unwrap_or(locale);
        let setup = Setup {
            settings,
            language,
            locale,
            lessons: Default::default(),
            journey: Default::default(),
            depth,
            table_folder: None,
            threads,
            seed: Self::SEED,
        };
        let now = Now { instant: Instant::now(), wall: Timestamp::UNIX_EPOCH };
        let app = App::new(Session::new(opening, &Past::default(), GameId(1)), setup, now);
        let mut driver = Self {
            app,
            jobs: VecDeque::new(),
            requests: Vec::new(),
            clipboard: String::new(),
            now,
            area: Rect::ZERO,
        };
        driver.resize(80, 24);
        driver
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Start(job) => self.jobs.push_back(job),
                Effect::Store(request) => self.requests.push(request),
                Effect::Copy(text) => self.clipboard = text,
                Effect::ListGames
                | Effect::Resume(_)
                | Effect::Redraw
                | Effect::Suspend
                | Effect::Quit => {}
            }
        }
        self
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.send(Event::Input(input))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.input(Input::Paste(text.to_owned()))
    }

    pub fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.input(Input::Click(Position::new(x, y)))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.area = Rect::new(0, 0, width, height);
        self.send(Event::Resize(Size::new(width, height)))
    }

    /// Presses a key for each character; arrows stand for themselves, `⎋` for Esc and `⎘` for a
    /// paste of two moves.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '←' => KeyCode::Left,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '→' => KeyCode::Right,
                '⎋' => KeyCode::Esc,
                '⇤' => KeyCode::Home,
                '⇥' => KeyCode::End,
                '⎘' => {
                    self.paste("dr");
                    continue;
                }
                '⌫' => KeyCode::Backspace,
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                _ => KeyCode::Char(key),
            };
            self.input(Input::Key(KeyEvent::from(code)));
        }
        self
    }

    /// Runs jobs until there are none.
    pub fn work(&mut self) -> &mut Self {
        while let Some(job) = self.jobs.pop_front() {
            job.run(&mut || _ = self.send(Event::Tick));
        }
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.now.instant += Duration::from_millis(millis);
        self.send(Event::Tick)
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        self.app.draw(&mut buffer);
        buffer
    }

    /// The screen as text.
    pub fn screen(&self) -> String {
        let buffer = self.buffer();
        let line = |row: Rect| {
            let (mut text, mut x) = (String::new(), 0);
            while let Some(cell) = buffer.cell((x, row.y)) {
                text += cell.symbol();
                x += width_of(cell.symbol()).max(1) as u16;
            }
            text.trim_end().to_owned()
        };
        buffer.area.rows().map(line).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "{text:?} is not on the screen:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} is on the screen:\n{}", self.screen());
        self
    }

    /// Checks for a whole sentence in the boxes, however it is wrapped.
    #[track_caller]
    pub fn says(&mut self, sentence: &str) -> &mut Self {
        let screen = self.screen();
        let boxed = String::from_iter(screen.lines().filter_map(|line| line.rsplit('│').nth(1)));
        let is_there = boxed.replace(' ', "").contains(&sentence.replace([' ', '\n'], ""));
        assert!(is_there, "{sentence:?} is not on the screen:\n{screen}");
        self
    }

    /// The arrow of the move that the screen suggests, in either language.
    pub fn suggested_arrow(&self) -> char {
        let screen = self.screen();
        let words = screen.match_indices("Slide ").chain(screen.match_indices("滑动 "));
        let mut arrows = words.filter_map(|(at, _)| screen[at..].split(' ').nth(2)?.parse().ok());
        arrows.find(|&arrow| "←↑↓→".contains(arrow)).unwrap_or_else(|| panic!("{screen}"))
    }

    /// The wins and the DNFs that it has asked to have stored.
    pub fn records(&self) -> Vec<Record> {
        let record = |request: &Request| match request {
            Request::Game(change) => match &**change {
                Change::Finish(_, record) | Change::GiveUp(_, Some(record)) => Some(record.clone()),
                _ => None,
            },
            _ => None,
        };
        self.requests.iter().filter_map(record).collect()
    }

    pub fn board(&self) -> String {
        self.app.attempt().board().to_string()
    }
}

/// The arrow that a screen's hint names, and its count of moves left.
pub fn hint_on(screen: &str) -> Option<(char, usize)> {
    let arrow = screen.split_once("Slide ")?.1.chars().find(|c| "←↑↓→".contains(*c))?;
    let before = &screen[..screen.find(" moves left").or(screen.find(" move left"))?];
    Some((arrow, before.rsplit(' ').next()?.parse().ok()?))
}
