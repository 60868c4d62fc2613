//! A board of any size, with whatever is to be pointed out on it.
//!
//! Shape says what colour says: a tile that is away stands up on an edge, one at home lies flat
//! and is ticked or underlined, and an arrow in the gap goes with the lit one.

use ratatui::{
    buffer::Buffer,
    style::{Color, Style},
};

use super::{canvas::Canvas, grid::Grid, painter::Painter, picture};
use crate::{
    puzzle::{BLANK, Board, Cell, Direction, Tile},
    settings::Arrows,
    tui::{
        artwork::{Artwork, Faces},
        theme::{Paint, Theme},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileMark {
    /// The one to slide.
    Lit,
    /// One that should not have been slid.
    Wrong,
    /// One that the guide is placing.
    Focus,
    /// One that waits away from home on purpose. It keeps its sign under a later mark.
    Parked,
    /// One that the guide has done with. While it guides, no other tile is shown as at home.
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellMark {
    Arrow(Direction),
    Target,
    /// Where a tile would be shut in, or where none can come from that side.
    Barred,
}

pub struct BoardView<'a> {
    pub board: &'a Board,
    pub goal: &'a Board,
    pub theme: &'a Theme,
    pub is_by_fringe: bool,
    /// The last mark on a tile counts.
    pub tiles: Vec<(Tile, TileMark)>,
    pub cells: Vec<(Cell, CellMark)>,
    /// The board that the tiles are coming from, and the share of the way covered.
    pub glide: Option<(Board, f32)>,
    /// The share of the board that a win's rainbow has crossed.
    pub rainbow: Option<f32>,
    pub hides_numbers: bool,
    /// With the numbers.
    pub hides_gap: bool,
    pub artwork: Option<&'a Artwork>,
}

impl<'a> BoardView<'a> {
    pub fn new(board: &'a Board, goal: &'a Board, theme: &'a Theme) -> Self {
        Self {
            board,
            goal,
            theme,
            is_by_fringe: false,
            tiles: Vec::new(),
            cells: Vec::new(),
            glide: None,
            rainbow: None,
            hides_numbers: false,
            hides_gap: false,
            artwork: None,
        }
    }

    /// Lights the tile that a move slides, and points the way of its key in the gap.
    pub fn suggest(&mut self, direction: Direction, arrows: Arrows) {
        if let Some(tile) = self.board.tile_moved_by(direction) {
            self.tiles.push((tile, TileMark::Lit));
        }
        self.cells.push((self.board.blank(), CellMark::Arrow(arrows.pointing(direction))));
    }

    pub fn draw(&self, grid: &Grid, buffer: &mut Buffer) {
        let grid = &if self.theme.is_ascii { grid.coarse() } else { *grid };
        let pixels = self.artwork.filter(|_| !self.hides_numbers).map(|art| art.filling(grid.area));
        let is_won = self.board == self.goal && self.glide.is_none();
        // The last piece drops in from above, and then the seams close.
        let fallen = self.rainbow.map_or(1.0, |crossed| crossed * crossed);
        if let Some(pixels) = pixels.as_ref().filter(|_| is_won && fallen >= 1.0) {
            return picture::draw_whole(pixels, grid.area, grid.is_coarse, buffer);
        }
        let mut painter = Painter { canvas: Canvas::new(grid.area, grid.is_coarse), grid };
        let homes = self.goal.cells_by_tile();
        let (earlier, covered) = self.glide.unwrap_or((*self.board, 1.0));
        let earlier = earlier.cells_by_tile();
        for (cell, &tile) in self.board.tiles().iter().enumerate() {
            if self.hides_numbers && (tile != BLANK || self.hides_gap) {
                painter.face(grid.origin(cell), self.theme.away, true);
            } else if tile != BLANK {
                let [from, home] =
                    [earlier, homes].map(|cells| Cell::from(cells[usize::from(tile)]));
                let origin = between(grid.origin(from), grid.origin(cell), covered);
                let may_rest =
                    !self.is_guided() || self.tiles.contains(&(tile, TileMark::Finished));
                let is_home = cell == home && from == cell && may_rest;
                let paint = self.paint(tile, home, is_home, from == cell);
                match &pixels {
                    Some(pixels) => {
                        let is_marked = self
                            .tiles
                            .iter()
                            .any(|&(marked, mark)| marked == tile && mark != TileMark::Finished);
                        painter.piece(pixels, origin, home, is_marked.then_some(paint));
                        // Hints and the guide name tiles by number.
                        if is_marked
                            || self.is_guided()
                            || self.artwork.is_some_and(|art| art.faces == Faces::Both)
                        {
                            painter.small_number(origin, tile, paint);
                        }
                    }
                    None => {
                        painter.face(origin, paint, !is_home);
                        painter.number(origin, tile, paint, is_home);
                    }
                }
                if self.tiles.contains(&(tile, TileMark::Parked)) {
                    painter.badge(origin, 'P', Style::reset().reversed());
                }
            }
        }
        if let Some(pixels) = pixels.as_ref().filter(|_| is_won) {
            let (x, y) = grid.origin(self.goal.blank());
            painter.piece(pixels, between((x, 0), (x, y), fallen), self.goal.blank(), None);
        }
        let [colour, frame] = [self.theme.lit.face.unwrap_or(Color::Reset), self.theme.target];
        for &(cell, mark) in &self.cells {
            match mark {
                CellMark::Arrow(_) if self.glide.is_some() => {}
                CellMark::Arrow(pointing) => painter.arrow(cell, pointing, colour),
                CellMark::Target => painter.target(cell, frame),
                CellMark::Barred => painter.trap(cell, self.theme.wrong),
            }
        }
        painter.canvas.render(buffer);
    }

    fn is_guided(&self) -> bool {
        self.tiles.iter().any(|(_, mark)| *mark == TileMark::Focus)
    }

    fn paint(&self, tile: Tile, home: Cell, is_home: bool, is_still: bool) -> Paint {
        let theme = self.theme;
        let mark = self.tiles.iter().rev().find(|(marked, _)| *marked == tile);
        match (mark.map(|&(_, mark)| mark), self.is_by_fringe) {
            (Some(TileMark::Lit), true) if is_still && !self.is_guided() => theme.lit_in_rainbow,
            (Some(TileMark::Lit), _) if is_still => theme.lit,
            (Some(TileMark::Wrong), _) => theme.wrong,
            (Some(TileMark::Focus), _) => theme.focus,
            (Some(TileMark::Parked), _) => theme.away,
            (Some(TileMark::Finished), _) => theme.finished,
            _ if self.is_guided() => theme.away,
            _ => self.rainbow_paint(home).unwrap_or(match is_home {
                false => theme.away,
                true if self.tiles.is_empty() => theme.home,
                true => theme.home_beside_lit,
            }),
        }
    }

    /// The colour that a win or the fringe setting gives a tile, if either does.
    fn rainbow_paint(&self, home: Cell) -> Option<Paint> {
        let size = self.board.size();
        let colours = &self.theme.rainbow;
        let (row, col) = size.row_col(home);
        let (step, steps) = match self.rainbow {
            Some(crossed) => {
                let diagonals = size.rows() + size.cols() - 1;
                (crossed * diagonals as f32 > (row + col + 1) as f32)
                    .then_some((row + col, diagonals))?
            }
            None if self.is_by_fringe => {
                (row.min(col), size.rows().min(size.cols()).min(colours.len()))
            }
            None => return None,
        };
        colours.iter().cycle().nth((step * colours.len()).checked_div(steps)?).copied()
    }
}

fn between(from: (u16, u16), to: (u16, u16), share: f32) -> (u16, u16) {
    let along = |from: u16, to: u16| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u16
    };
    (along(from.0, to.0), along(from.1, to.1))
}
