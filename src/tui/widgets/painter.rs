//! Paints tiles, their numbers and the marks on cells.

use ratatui::style::{Color, Style};

use super::{canvas::Canvas, grid::Grid};
use crate::{
    puzzle::{Cell, Direction, Tile},
    tui::theme::Paint,
};

pub struct Painter<'a> {
    pub canvas: Canvas,
    pub grid: &'a Grid,
}

impl Painter<'_> {
    /// Whether there is room around the digits for an outline or a tick.
    fn is_roomy(&self) -> bool {
        self.grid.font.is_some_and(|font| font.height() + 4 <= self.grid.tile_height)
    }

    pub fn face(&mut self, (left, top): (u16, u16), paint: Paint, is_raised: bool) {
        if self.grid.is_coarse && paint.face.is_none() {
            return self.outline_in_ascii((left, top));
        }
        let Grid { tile_width: width, tile_height: height, font, .. } = *self.grid;
        // On the smallest tiles, a round corner would run into the digits.
        let rounding = if font.is_some() && height > 7 { 1 + height / 20 } else { 0 };
        let is_inside = |x: u16, y: u16| {
            x < width && y < height && x.min(width - 1 - x) + y.min(height - 1 - y) >= rounding
        };
        // With no face to part them, an edge would run into the digits.
        let has_edge =
            is_raised && height > 2 && (paint.face.is_some() || font.is_none() || self.is_roomy());
        let edge = match has_edge {
            true if self.grid.is_coarse && height >= 8 => 2,
            true => 1 + height / 24,
            false => 0,
        };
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

    fn outline_in_ascii(&mut self, (left, top): (u16, u16)) {
        let Grid { tile_width: width, tile_height: height, .. } = *self.grid;
        // Any narrower, and it would run into the number.
        if width < 4 {
            return;
        }
        let inside = usize::from(width - 2);
        for y in (0..height).step_by(2) {
            let is_end = height >= 6 && (y == 0 || y == height - 2);
            let line = if is_end {
                format!("+{}+", "-".repeat(inside))
            } else {
                format!("|{}|", " ".repeat(inside))
            };
            self.canvas.label(left, top + y, line, Style::new());
        }
    }

    pub fn number(&mut self, (left, top): (u16, u16), tile: Tile, paint: Paint, is_home: bool) {
        let Grid { tile_width: width, tile_height: height, font, .. } = *self.grid;
        let Some(font) = font else {
            let text = tile.to_string();
            let x = left + (width - text.len() as u16).div_ceil(2);
            let style = if is_home { paint.style().underlined() } else { paint.style().bold() };
            return self.canvas.label(x, top + (height - 1) / 2, text, style);
        };
        let x = left + (width - font.width(tile)) / 2;
        let y = top + (height - font.height()) / 2;
        font.write(tile, |right, down| self.canvas.set(x + right, y + down, paint.digits));
        let outline = u16::from(paint.face.is_none());
        let tick_x = left + width - 2 - height / 20;
        if is_home && self.is_roomy() && paint.digits.is_some() && tick_x >= x + font.width(tile) {
            self.canvas.label(tick_x, top + height - 3 - outline, "✓".to_owned(), paint.style());
        }
    }

    /// Brackets in the cell's corners, or at its sides where it is one line high.
    pub fn target(&mut self, cell: Cell, colour: Color) {
        let Grid { tile_width: width, tile_height: height, .. } = *self.grid;
        let (left, top) = self.grid.origin(cell);
        // Without colour they must be thicker than a tile's outline.
        let arm = (height / 3).max(2);
        let thickness = 1 + height / 20 + u16::from(self.is_roomy() && colour == Color::Reset);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let across = x.min(width - 1 - x);
            let down = y.min(height - 1 - y);
            let is_side = across < thickness && down < arm;
            if is_side || down < thickness && across < arm && self.grid.font.is_some() {
                self.canvas.set(left + x, top + y, Some(colour));
            }
        }
    }

    /// A frame round the cell, with a cross on it.
    pub fn trap(&mut self, cell: Cell, paint: Paint) {
        let Grid { tile_width: width, tile_height: height, .. } = *self.grid;
        let (left, top) = self.grid.origin(cell);
        let thickness = if self.is_roomy() { 1 + height / 20 } else { 0 };
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let across = x.min(width - 1 - x);
            let down = y.min(height - 1 - y);
            if across.min(down) < thickness {
                self.canvas.set(left + x, top + y, paint.face.or(Some(paint.edge)));
            }
        }
        self.badge((left, top), '×', paint.style());
    }

    /// A sign on a tile's top edge, or beside its number where there is no room above that.
    pub fn badge(&mut self, (left, top): (u16, u16), sign: char, style: Style) {
        let Grid { tile_width: width, tile_height: height, .. } = *self.grid;
        if self.is_roomy() {
            self.canvas.label(left + (width - 3) / 2, top, format!(" {sign} "), style.bold());
        } else if width > 2 {
            self.canvas.label(left, top + height / 2, sign.to_string(), style.bold());
        }
    }

    pub fn arrow(&mut self, cell: Cell, pointing: Direction, colour: Color) {
        let Grid { tile_width: width, tile_height: height, font, .. } = *self.grid;
        let (left, top) = self.grid.origin(cell);
        if font.is_none() {
            let symbol = pointing.arrow().to_string();
            return self.canvas.label(
                left + width / 2,
                top + (height - 1) / 2,
                symbol,
                Style::new().bold(),
            );
        }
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
