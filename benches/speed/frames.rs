//! What one frame costs: a key, the drawing, and the bytes for the terminal.

use std::{io, time::Instant};

use crossterm::event::KeyCode;
use ninefold::{
    game::Game,
    store::Settings,
    tui::{App, ColourDepth, Event, draw},
};
use ratatui::{Terminal, TerminalOptions, Viewport, backend::CrosstermBackend, layout::Rect};

use crate::{deals, median, timed};

pub fn run() {
    for (size, width, height) in [("3", 80, 24), ("3", 160, 48), ("10", 160, 48)] {
        let area = Rect::new(0, 0, width, height);
        let options = TerminalOptions { viewport: Viewport::Fixed(area) };
        let mut terminal =
            Terminal::with_options(CrosstermBackend::new(io::sink()), options).unwrap();
        let game = Game::new(deals(size, 1)[0], None);
        let mut app = App::new(game, Settings::default(), ColourDepth::True, Instant::now());
        app.update(Event::Resize(area.as_size()), Instant::now());
        let mut keys =
            [KeyCode::Left, KeyCode::Up, KeyCode::Right, KeyCode::Down].into_iter().cycle();
        let mut frame = || {
            app.update(Event::Key(keys.next().unwrap().into()), Instant::now());
            terminal.draw(|frame| draw(&app, frame.buffer_mut())).unwrap();
        };
        println!(
            "  {size}×{size} on {width}×{height}: {:.0?}",
            median(501, || timed(&mut frame).1)
        );
    }
}
