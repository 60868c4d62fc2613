//! The main screen.

use ratatui::{buffer::Buffer, text::Line, widgets::Widget};

use super::{
    board::{self, Scene},
    confetti, panel,
    parts::{self, Offer},
};
use crate::{
    game::{Deal, Difficulty},
    tui::{
        App,
        autoplay::Mode,
        keys::Action,
        layout::{GameLayout, centred},
    },
};

pub fn draw(app: &App, layout: &GameLayout, buffer: &mut Buffer) {
    let trouble = if app.save_error.is_some() { "cannot save · " } else { "" };
    parts::header(app, &format!("{trouble}{}", title(app)), layout.header, buffer);
    let is_hidden = app.mode == Mode::Paused;
    let lit = app.advice().map(|advice| advice.next);
    board::draw(
        app,
        Scene { lit, hides_numbers: is_hidden, ..Scene::of(app.game.board()) },
        &layout.board,
        buffer,
    );
    if is_hidden {
        Line::from(parts::highlighted(app, "Paused"))
            .render(centred(layout.board.area, 8, 1), buffer);
    }
    if let Some(time) = app.celebration.and_then(|span| span.progress(app.now)) {
        confetti::draw(app, time, layout.board.area, buffer);
    }
    panel::draw(app, layout, buffer);
    parts::footer(app, offers(app), layout.footer, buffer);
}

/// The goal in the board's place, for when it is too large for the panel.
pub fn draw_goal(app: &App, layout: &GameLayout, buffer: &mut Buffer) {
    parts::header(app, "the goal", layout.header, buffer);
    board::draw(app, Scene::of(app.game.puzzle().goal()), &layout.board, buffer);
    parts::footer(app, &[(&[Action::Close], "back to the game")], layout.footer, buffer);
}

fn title(app: &App) -> String {
    let size = app.game.board().size();
    if app.dealing.is_some() {
        return "dealing…".to_owned();
    }
    let Some(Deal { difficulty, seed, daily }) = app.game.deal else {
        return format!("{size} · your board");
    };
    let source = daily.map_or(format!("seed {seed}"), |date| format!("daily {date}"));
    match difficulty {
        Difficulty::Random => format!("{size} · {source}"),
        _ => format!("{size} · {difficulty} · {source}"),
    }
}

fn offers(app: &App) -> &'static [Offer<'static>] {
    use Action::*;
    const HELP: Offer = (&[Help], "help");
    const QUIT: Offer = (&[Quit], "quit");
    const STEP: Offer = (&[StepBack, StepForward], "step");
    const SPEED: Offer = (&[Faster, Slower], "speed");
    const STOP: Offer = (&[Auto], "stop");
    const TAKE_OVER: Offer = (&Action::ARROWS, "take over");
    match app.mode {
        _ if app.game.is_solved() => &[
            (&[New], "new"),
            (&[Review], "review"),
            (&[Restart], "again"),
            (&[Stats], "statistics"),
            HELP,
            QUIT,
        ],
        Mode::Paused => &[(&[Pause], "resume"), (&[New], "new"), HELP, QUIT],
        Mode::Auto { .. } => &[(&[Pause], "pause"), STOP, STEP, SPEED, TAKE_OVER, HELP, QUIT],
        Mode::AutoPaused => &[(&[Pause], "resume"), STOP, STEP, SPEED, TAKE_OVER, HELP, QUIT],
        Mode::Playing => &[
            (&Action::ARROWS, "slide"),
            (&[Hint], "hint"),
            (&[Auto], "auto-solve"),
            (&[Undo], "undo"),
            (&[New], "new"),
            HELP,
            QUIT,
        ],
    }
}
