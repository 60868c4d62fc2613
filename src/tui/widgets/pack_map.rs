//! A pack of the journey: a picture under nine covers, one turned over for each board solved.

use ratatui::{buffer::Buffer, style::Style};

use super::{canvas::Canvas, grid::Grid, painter::Painter, picture};
use crate::{
    game::{JourneyBoard, Pack},
    puzzle::Tile,
    text::star_row,
    tui::{artwork::Artwork, context::View},
};

pub struct PackMap<'a> {
    pub pack: Pack,
    pub artwork: &'a Artwork,
    pub selected: Option<JourneyBoard>,
    /// A piece that is turning over, and how far it has come, from 0 to 1.
    pub turning: Option<(JourneyBoard, f32)>,
}

impl PackMap<'_> {
    pub fn draw(&self, grid: &Grid, view: &View, buffer: &mut Buffer) {
        let View { theme, journey, .. } = view;
        let grid = &if theme.is_ascii { grid.coarse() } else { *grid };
        let pixels = theme.can_show_pictures.then(|| self.artwork.filling(grid.area));
        let is_whole = journey.is_finished(self.pack) && self.turning.is_none();
        let is_on_display = is_whole && pixels.is_some() && self.selected.is_none();
        let shows_stars = !is_on_display && grid.tile_height >= 8;
        let mut painter = Painter { canvas: Canvas::new(grid.area, grid.is_coarse), grid };
        if let Some(pixels) = pixels.as_ref().filter(|_| is_whole) {
            picture::paint_whole(pixels, grid.area, &mut painter.canvas);
        }
        for board in self.pack.boards() {
            let origin = grid.origin(board.piece());
            let is_selected = self.selected == Some(board);
            let turned =
                self.turning.filter(|&(turning, _)| turning == board).map(|(_, share)| share);
            // The cover narrows to nothing, and then the piece widens.
            let is_open = journey.is_solved(board) && turned.is_none_or(|share| share > 0.5);
            let paint = match is_open {
                _ if is_selected => theme.lit,
                true => theme.home_beside_lit,
                false => theme.away,
            };
            if let Some(pixels) = pixels.as_ref().filter(|_| is_open) {
                painter.piece(pixels, origin, board.piece(), is_selected.then_some(paint));
            } else {
                painter.face(origin, paint, !is_open);
                painter.number(origin, board.piece() as Tile + 1, paint, is_open);
            }
            if let Some(share) = turned {
                painter.narrow(origin, (2.0 * share - 1.0).abs());
            } else if is_open && shows_stars {
                let (left, top) = origin;
                let stars = star_row(journey.stars(board));
                let x = left + (grid.tile_width - 3) / 2;
                painter.canvas.label(
                    x,
                    top + grid.tile_height - 1,
                    stars,
                    Style::reset().patch(theme.accent),
                );
            }
        }
        painter.canvas.render(buffer);
    }
}

impl Painter<'_> {
    /// Takes a tile's sides away, and leaves this share of its width.
    fn narrow(&mut self, (left, top): (u16, u16), share: f32) {
        let width = self.grid.tile_width;
        let side = (f32::from(width) * (1.0 - share) / 2.0).round() as u16;
        for x in (0..side).flat_map(|x| [x, width - 1 - x]) {
            for y in 0..self.grid.tile_height {
                self.canvas.set(left + x, top + y, None);
            }
        }
    }
}
