//! Where a board's tiles go. Drawing and mouse clicks share it, so they cannot disagree.
//!
//! Tiles are measured in pixels: one column wide and half a row high, which is about square.

use ratatui::layout::{Position, Rect};

use super::{digits::Font, page::centred};
use crate::puzzle::{Cell, Size, Tile};

/// The tiles' size and place.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub area: Rect,
    size: Size,
    pub tile_width: u16,
    pub tile_height: u16,
    gap_x: u16,
    gap_y: u16,
    /// `None` where tiles are so small that their numbers are plain text.
    pub font: Option<Font>,
    /// Whether tiles fill whole character cells, and so need no half blocks.
    pub is_coarse: bool,
}

impl Grid {
    /// The largest tiles that fit, centred, down to a miniature with a character a digit.
    pub fn fitting(room: Rect, size: Size) -> Option<Self> {
        let grid = Self::with_large_digits(room, size).or_else(|| Self::with_text(room, size))?;
        let width = (grid.tile_width + grid.gap_x) * size.cols() as u16 - grid.gap_x;
        let height =
            ((grid.tile_height + grid.gap_y) * size.rows() as u16 - grid.gap_y).div_ceil(2);
        Some(Self { area: centred(room, width, height), ..grid })
    }

    fn with_large_digits(room: Rect, size: Size) -> Option<Self> {
        let share = |pixels: u16, count: usize, gap: u16| {
            ((pixels + gap) / count as u16).saturating_sub(gap)
        };
        let most =
            |gap| (share(room.width, size.cols(), gap), share(room.height * 2, size.rows(), gap));
        let gap = if most(2).0.min(most(2).1) >= 12 { 2 } else { 1 };
        let (width, height) = most(gap);
        // Sides of the digits' parity let them sit in the very middle.
        let tile_height = height.min(width) & if gap == 2 { !1 } else { !0 };
        let stretch = if size.cells() > 10 { tile_height / 5 * 2 } else { 0 };
        let tile_width = width.min(tile_height + stretch) & if gap == 2 { !1 } else { !0 };
        let font = Font::fitting(tile_width, tile_height, (size.cells() - 1) as Tile)?;
        Some(Self {
            area: room,
            size,
            tile_width,
            tile_height,
            gap_x: gap,
            gap_y: gap,
            font: Some(font),
            is_coarse: false,
        })
    }

    fn with_text(room: Rect, size: Size) -> Option<Self> {
        let digits = if size.cells() > 10 { 2 } else { 1 };
        let width = ((room.width + 1) / size.cols() as u16)
            .checked_sub(1)
            .filter(|&width| width >= digits)?;
        let rows = (room.height / size.rows() as u16).min(4).min(width - digits + 1);
        let (tile_height, gap_y, padding) = match rows {
            0 => return None,
            1 => (2, 0, 2),
            2 => (3, 1, 2),
            3 => (5, 1, 4),
            _ => (6, 2, 6),
        };
        let tile_width = width.min(digits + padding);
        Some(Self {
            area: room,
            size,
            tile_width,
            tile_height,
            gap_x: 1,
            gap_y,
            font: None,
            is_coarse: false,
        })
    }

    /// The same places, so that clicks still agree, with tiles of whole rows and plain numbers.
    pub fn coarse(&self) -> Self {
        let pitch = self.tile_height + self.gap_y;
        let rows = (pitch / 2 - 1).max(1);
        let tile_height = 2 * rows;
        Self { tile_height, gap_y: pitch - tile_height, font: None, is_coarse: true, ..*self }
    }

    /// The top left pixel of a cell, from the top left of `area`.
    pub fn origin(&self, cell: Cell) -> (u16, u16) {
        let (row, col) = self.size.row_col(cell);
        let x = col as u16 * (self.tile_width + self.gap_x);
        let y = row as u16 * (self.tile_height + self.gap_y);
        if self.is_coarse { (x, y - y % 2) } else { (x, y) }
    }

    /// Whether a character cell is in the middle of a tile, where its number is.
    pub fn is_near_number(&self, position: Position) -> bool {
        self.cell_at(position).is_some_and(|cell| {
            let (left, top) = self.origin(cell);
            let x = position.x - self.area.x - left;
            let y = 2 * (position.y - self.area.y) + 1;
            let (width, height) = self.font.map_or((2, 2), |font| {
                (font.width((self.size.cells() - 1) as Tile), font.height())
            });
            (2 * x + 1).abs_diff(self.tile_width) <= width + 2
                && (2 * y).abs_diff(2 * top + self.tile_height) <= height + 2
        })
    }

    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        self.area.contains(position).then(|| {
            let col = (position.x - self.area.x) / (self.tile_width + self.gap_x);
            let row = ((position.y - self.area.y) * 2 + 1) / (self.tile_height + self.gap_y);
            self.size.cell(usize::from(row).min(self.size.rows() - 1), col.into())
        })
    }
}
