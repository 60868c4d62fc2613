//! The tiles.
//!
//! Shape says what colour says: a tile that is away stands up on an edge, one at home lies flat
//! and is ticked or underlined, and an arrow in the gap goes with the lit one.

use ratatui::{
    buffer::Buffer,
    style::{Color, Style},
};

use super::canvas::Canvas;
use crate::{
    puzzle::{BLANK, Board, Cell, Direction, Tile},
    store::{Arrows, Colouring},
    tui::{App, keys::Action, layout::Grid, theme::Paint},
};

/// A board, and what to point out on it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub board: &'a Board,
    /// The move to make.
    pub lit: Option<Direction>,
    /// A move not to make.
    pub wrong: Option<Direction>,
    pub hides_numbers: bool,
}

impl<'a> Scene<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self { board, lit: None, wrong: None, hides_numbers: false }
    }
}

pub fn draw(app: &App, scene: Scene, grid: &Grid, buffer: &mut Buffer) {
    let Scene { board, lit, wrong, hides_numbers } = scene;
    let homes = app.game.puzzle().goal().cells_by_tile();
    let glide =
        app.glide.and_then(|glide| Some((glide.from.cells_by_tile(), glide.covered(app.now)?)));
    let [lit_tile, wrong_tile] = [lit, wrong].map(|direction| board.tile_moved_by(direction?));
    let mut painter = Painter { canvas: Canvas::new(grid.area), grid };
    if let Some(direction) = lit.filter(|_| glide.is_none()) {
        painter.arrow(app, board.blank(), direction);
    }
    for (cell, &tile) in board.tiles().iter().enumerate() {
        if hides_numbers {
            painter.face(grid.origin(cell), app.theme.away, true);
            continue;
        }
        if tile == BLANK {
            continue;
        }
        let from = glide.map_or(cell, |(earlier, _)| earlier[usize::from(tile)].into());
        let origin = between(
            grid.origin(from),
            grid.origin(cell),
            glide.map_or(1.0, |(_, covered)| covered),
        );
        let home = Cell::from(homes[usize::from(tile)]);
        let is_home = cell == home && from == cell;
        let paint = match Some(tile) {
            tile if tile == lit_tile && from == cell => match app.settings.colours {
                Colouring::Home => app.theme.lit,
                Colouring::Fringe => app.theme.lit_in_rainbow,
            },
            tile if tile == wrong_tile => app.theme.wrong,
            _ => rainbow_paint(app, board, home).unwrap_or(match (is_home, lit) {
                (false, _) => app.theme.away,
                (true, None) => app.theme.home,
                (true, Some(_)) => app.theme.home_beside_lit,
            }),
        };
        painter.face(origin, paint, !is_home);
        painter.number(origin, tile, paint, is_home);
    }
    painter.canvas.render(buffer);
}

/// The colour that a win or the fringe setting gives a tile, if either does.
fn rainbow_paint(app: &App, board: &Board, home: Cell) -> Option<Paint> {
    let (size, theme) = (board.size(), &app.theme);
    let (row, col) = size.row_col(home);
    let colours = theme.rainbow.len();
    let spread = |step: usize, steps: usize| step * colours / steps;
    let colour = if app.game.is_solved() && board == app.game.board() {
        // A wave runs from corner to corner, and leaves a rainbow behind it.
        let diagonals = size.rows() + size.cols() - 1;
        let wave =
            app.celebration.and_then(|span| span.progress(app.now)).map_or(2.0, |time| time * 3.0);
        (wave * diagonals as f32 > (row + col + 1) as f32).then(|| spread(row + col, diagonals))
    } else {
        let fringes = size.rows().min(size.cols());
        (app.settings.colours == Colouring::Fringe).then(|| spread(row.min(col), fringes))
    };
    theme.rainbow.get(colour?).copied()
}

fn between(from: (u16, u16), to: (u16, u16), share: f32) -> (u16, u16) {
    let along = |from: u16, to: u16| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u16
    };
    (along(from.0, to.0), along(from.1, to.1))
}

struct Painter<'a> {
    canvas: Canvas,
    grid: &'a Grid,
}

impl Painter<'_> {
    /// Whether there is room around the digits for an outline or a tick.
    fn is_roomy(&self) -> bool {
        self.grid.font.is_some_and(|font| font.height() + 4 <= self.grid.tile_height)
    }

    fn face(&mut self, (left, top): (u16, u16), paint: Paint, is_raised: bool) {
        let Grid { tile_width: width, tile_height: height, font, .. } = *self.grid;
        let rounding = if font.is_some() { 1 + height / 20 } else { 0 };
        let is_inside = |x: u16, y: u16| {
            x < width && y < height && x.min(width - 1 - x) + y.min(height - 1 - y) >= rounding
        };
        // With no face to part them, an edge would run into the digits.
        let has_edge =
            is_raised && height > 2 && (paint.face.is_some() || font.is_none() || self.is_roomy());
        let edge = if has_edge { 1 + height / 24 } else { 0 };
        let is_outlined =
            paint.face.is_none() && (self.is_roomy() || (font.is_none() && height > 3));
        for (x, y) in (0..height)
            .flat_map(|y| (0..width).map(move |x| (x, y)))
            .filter(|&(x, y)| is_inside(x, y))
        {
            let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
            let is_edge = !is_inside(x, y + edge)
                || is_outlined && !beside.iter().all(|&(x, y)| is_inside(x, y));
            self.canvas.set(left + x, top + y, if is_edge { Some(paint.edge) } else { paint.face });
        }
    }

    fn number(&mut self, (left, top): (u16, u16), tile: Tile, paint: Paint, is_home: bool) {
        let Grid { tile_width: width, tile_height: height, font, .. } = *self.grid;
        let Some(font) = font else {
            let text = tile.to_string();
            let x = left + (width - text.len() as u16).div_ceil(2);
            let style = if is_home { paint.style().underlined() } else { paint.style().bold() };
            return self.canvas.label(x, top + height / 2, text, style);
        };
        let (x, y) = (left + (width - font.width(tile)) / 2, top + (height - font.height()) / 2);
        font.write(tile, |right, down| self.canvas.set(x + right, y + down, paint.digits));
        let outline = u16::from(paint.face.is_none());
        let tick_x = left + width - 2 - height / 20;
        if is_home && self.is_roomy() && paint.digits.is_some() && tick_x >= x + font.width(tile) {
            self.canvas.label(tick_x, top + height - 3 - outline, "✓".to_owned(), paint.style());
        }
    }

    /// An arrow in the gap, pointing the way of the key to press.
    fn arrow(&mut self, app: &App, gap: Cell, direction: Direction) {
        let Grid { tile_width: width, tile_height: height, font, .. } = *self.grid;
        let (left, top) = self.grid.origin(gap);
        let colour = app.theme.lit.face.unwrap_or(Color::Reset);
        if font.is_none() {
            let symbol = Action::arrow_for(direction, app.settings.arrows).symbol();
            return self.canvas.label(
                left + width / 2,
                top + height / 2,
                symbol,
                Style::new().bold(),
            );
        }
        let pointing =
            if app.settings.arrows == Arrows::Tile { direction.opposite() } else { direction };
        let (long, wide) = if pointing.is_vertical() { (height, width) } else { (width, height) };
        let head = (height / 4 + 1).max(3);
        let length = (2 * head - 1).min(long - 2);
        for from_tip in 0..length {
            let is_tip_first = matches!(pointing, Direction::Up | Direction::Left);
            let along =
                (long - length) / 2 + if is_tip_first { from_tip } else { length - 1 - from_tip };
            let spread = if from_tip < head { from_tip } else { head / 5 };
            for across in (wide - 1) / 2 - spread..=wide / 2 + spread {
                let (x, y) = if pointing.is_vertical() { (across, along) } else { (along, across) };
                self.canvas.set(left + x, top + y, Some(colour));
            }
        }
    }
}
