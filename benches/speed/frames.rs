//! What one frame costs: a key, the drawing, and the bytes for the terminal.

use std::{io, num::NonZeroUsize};

use crossterm::event::KeyCode;
use ninefold::{
    game::{Attempt, Past},
    store::Settings,
    text::Language,
    tui::{App, ColourDepth, Event, Input, Now, Setup},
};
use ratatui::{Terminal, TerminalOptions, Viewport, backend::CrosstermBackend, layout::Rect};

use crate::{deals, median, timed};

pub fn run() {
    for (size, width, height) in [("3", 80, 24), ("3", 160, 48), ("10", 160, 48)] {
        let area = Rect::new(0, 0, width, height);
        let options = TerminalOptions { viewport: Viewport::Fixed(area) };
        let mut terminal =
            Terminal::with_options(CrosstermBackend::new(io::sink()), options).unwrap();
        let setup = Setup {
            settings: Settings::default(),
            language: Language::En,
            locale: Language::En,
            lessons: Default::default(),
            depth: ColourDepth::True,
            table_folder: None,
            threads: NonZeroUsize::MIN,
            seed: 1,
        };
        let attempt = Attempt::new(deals(size, 1)[0], None);
        let mut app = App::new(attempt, Past::default(), setup, Now::read());
        app.update(Event::Resize(area.as_size()), Now::read());
        let mut keys =
            [KeyCode::Left, KeyCode::Up, KeyCode::Right, KeyCode::Down].into_iter().cycle();
        let mut frame = || {
            app.update(Event::Input(Input::Key(keys.next().unwrap().into())), Now::read());
            terminal.draw(|frame| app.draw(frame.buffer_mut())).unwrap();
        };
        println!(
            "  {size}×{size} on {width}×{height}: {:.0?}",
            median(501, || timed(&mut frame).1)
        );
    }
}
