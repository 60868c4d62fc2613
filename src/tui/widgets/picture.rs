//! Paints tiles as pieces of a picture.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{canvas::Canvas, painter::Painter};
use crate::{
    puzzle::{Cell, Tile},
    tui::{artwork::Pixels, theme::Paint},
};

/// The picture with no seams.
pub fn draw_whole(pixels: &Pixels, area: Rect, is_coarse: bool, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(area, is_coarse);
    paint_whole(pixels, area, &mut canvas);
    canvas.render(buffer);
}

pub fn paint_whole(pixels: &Pixels, area: Rect, canvas: &mut Canvas) {
    for (x, y) in (0..2 * area.height).flat_map(|y| (0..area.width).map(move |x| (x, y))) {
        canvas.set(x, y, pixels.at(x, y));
    }
}

impl Painter<'_> {
    /// The piece from the cell `home`, perhaps in a frame.
    pub fn piece(
        &mut self,
        pixels: &Pixels,
        (left, top): (u16, u16),
        home: Cell,
        frame: Option<Paint>,
    ) {
        let (from_x, from_y) = self.grid.origin(home);
        let width = self.grid.tile_width;
        let height = self.grid.tile_height;
        let thickness = if self.grid.is_coarse && height > 4 { 2 } else { 1 + height / 20 };
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let is_rim =
                x.min(width - 1 - x) < thickness || y.min(height - 1 - y) < thickness && height > 3;
            let frame = frame.filter(|_| is_rim).and_then(|paint| paint.face);
            self.canvas.set(left + x, top + y, frame.or(pixels.at(from_x + x, from_y + y)));
        }
    }

    /// In the piece's corner, so as to hide little of it.
    pub fn small_number(&mut self, (left, top): (u16, u16), tile: Tile, paint: Paint) {
        self.canvas.label(left, top + 1, tile.to_string(), paint.style().bold());
    }
}
