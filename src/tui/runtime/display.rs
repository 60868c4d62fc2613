//! Sends the terminal what has changed since the last frame.

use std::io::{self, Write};

use crossterm::{
    queue,
    terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate},
};
use ratatui::{
    backend::{Backend, ClearType, CrosstermBackend},
    buffer::Buffer,
    layout::{Rect, Size},
    style::Modifier,
};

use crate::{text::width_of, tui::ColourDepth};

/// A window may claim 65,535 cells a side. Only this much of it is used.
const LARGEST: Size = Size::new(1000, 300);

pub struct Display {
    shown: Buffer,
    is_stale: bool,
    depth: ColourDepth,
}

impl Display {
    pub fn new(depth: ColourDepth) -> Self {
        // The theme heeds `NO_COLOR`, unless the player has named one.
        crossterm::style::force_color_output(true);
        Self { shown: Buffer::default(), is_stale: true, depth }
    }

    /// Has the next frame drawn afresh.
    pub fn forget(&mut self) {
        self.shown.reset();
        self.is_stale = true;
    }

    /// Does so too, and returns the frame's size.
    pub fn resize(&mut self, window: Size) -> Size {
        let size = Size::new(window.width.min(LARGEST.width), window.height.min(LARGEST.height));
        self.shown = Buffer::empty(Rect::from((Default::default(), size)));
        self.is_stale = true;
        size
    }

    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let mut next = Buffer::empty(self.shown.area);
        let mut bytes = Vec::new();
        draw(&mut next);
        mark_covered_cells(&mut next);
        queue!(bytes, BeginSynchronizedUpdate)?;
        let mut backend = CrosstermBackend::new(&mut bytes);
        if std::mem::take(&mut self.is_stale) {
            backend.clear_region(ClearType::All)?;
        }
        backend.draw(self.shown.diff(&next).into_iter())?;
        queue!(bytes, EndSynchronizedUpdate)?;
        self.shown = next;
        if self.depth == ColourDepth::Basic {
            bytes = in_basic_codes(&String::from_utf8_lossy(&bytes)).into();
        }
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }
}

/// The cell under a wide character's right half looks blank to the diff, which would then not
/// redraw it once it truly is. Terminals differ in what they leave there.
fn mark_covered_cells(buffer: &mut Buffer) {
    for at in 1..buffer.content.len() {
        if width_of(buffer.content[at - 1].symbol()) > 1 {
            buffer.content[at].modifier = Modifier::HIDDEN;
        }
    }
}

/// crossterm writes even the first eight colours as `38;5;N`, where these terminals want `3N`.
fn in_basic_codes(frame: &str) -> String {
    frame.replace("38;5;", "3").replace("48;5;", "4")
}
