//! What one frame costs: a key, the drawing, and the bytes for the terminal.

use std::{io, num::NonZeroUsize, time::Duration};

use crossterm::event::KeyCode;
use image::{Rgb, RgbImage};
use ninefold::{
    Options, Puzzle,
    internals::{
        deal::StableRng,
        game::{GameId, Opening, Past, Session},
        picture::{Picture, Source},
        search::Method,
        settings::Settings,
        text::Language,
        tui::{App, ColourDepth, Effect, Event, Input, Now, Setup},
    },
};
use ratatui::{Terminal, TerminalOptions, Viewport, backend::CrosstermBackend, layout::Rect};

use crate::{deals, median, timed};

pub fn run() {
    for (size, width, height) in [("3", 80, 24), ("3", 160, 48), ("10", 160, 48)] {
        let keys = [KeyCode::Left, KeyCode::Up, KeyCode::Right, KeyCode::Down];
        let frame = frame_time(app(deals(size, 1)[0]), (width, height), &keys);
        println!("  {size}×{size} on {width}×{height}: {frame:.0?}");
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("photo.jpg");
    let mut rng = StableRng::new(1);
    let grainy = |x: u32, y: u32| {
        Rgb([x / 20, y / 15, (x + y) / 35].map(|level| (level as usize + rng.below(40)) as u8))
    };
    RgbImage::from_fn(4000, 3000, grainy).save(&path).unwrap();
    let (picture, loading) = timed(|| Picture::load(&Source::File(path)).unwrap());
    let mut pictured = app(deals("3", 1)[0]);
    pictured.set_picture(picture);
    let frame = frame_time(
        pictured,
        (160, 48),
        &[KeyCode::Left, KeyCode::Up, KeyCode::Right, KeyCode::Down],
    );
    println!("  a 12-megapixel JPEG: {loading:.0?} to load, and {frame:.0?} a frame on 160×48");
    for (method, board) in
        [("idastar:misplaced", "867254301".parse().unwrap()), ("dfs", deals("4", 1)[0])]
    {
        let mut app = app(board);
        app.watch(board, method.parse::<Method>().unwrap().options(&Options::default()));
        for effect in app.update(Event::Input(Input::Key(KeyCode::End.into())), Now::read()) {
            if let Effect::Start(job) = effect {
                job.run(&mut || {});
            }
        }
        let frame = frame_time(app, (160, 48), &[KeyCode::Left]);
        println!("  a step back from the end of a full log of {method}: {frame:.0?}");
    }
}

fn app(puzzle: Puzzle) -> App {
    let setup = Setup {
        settings: Settings::default(),
        language: Language::En,
        locale: Language::En,
        lessons: Default::default(),
        journey: Default::default(),
        depth: ColourDepth::True,
        table_folder: None,
        threads: NonZeroUsize::MIN,
        seed: 1,
    };
    let session = Session::new(&Opening::Board(puzzle), &Past::default(), GameId(1));
    App::new(session, setup, Now::read())
}

fn frame_time(mut app: App, (width, height): (u16, u16), keys: &[KeyCode]) -> Duration {
    let area = Rect::new(0, 0, width, height);
    let options = TerminalOptions { viewport: Viewport::Fixed(area) };
    let mut terminal = Terminal::with_options(CrosstermBackend::new(io::sink()), options).unwrap();
    app.update(Event::Resize(area.as_size()), Now::read());
    let mut keys = keys.iter().copied().cycle();
    let mut frame = || {
        app.update(Event::Input(Input::Key(keys.next().unwrap().into())), Now::read());
        terminal.draw(|frame| app.draw(frame.buffer_mut())).unwrap();
    };
    median(501, || timed(&mut frame).1)
}
