//! Three large stars, of which some are lit.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{canvas::Canvas, page::centred};
use crate::tui::theme::Theme;

/// Largest first, with a `#` for each pixel.
const SHAPES: [&[&str]; 3] = [
    &[
        ".....#.....",
        "....###....",
        "....###....",
        "###########",
        ".#########.",
        "..#######..",
        "...#####...",
        "..#######..",
        "..###.###..",
        ".##.....##.",
    ],
    &[
        "....#....",
        "...###...",
        "#########",
        ".#######.",
        "..#####..",
        "..#####..",
        ".###.###.",
        ".#.....#.",
    ],
    &["...#...", "..###..", "#######", ".#####.", "..###..", ".##.##.", ".#...#."],
];
const GAP: u16 = 1;

fn size_of(shape: &[&str]) -> (u16, u16) {
    (3 * shape[0].len() as u16 + 2 * GAP, shape.len().div_ceil(2) as u16)
}

fn fitting(width: u16, height: u16) -> Option<&'static [&'static str]> {
    SHAPES.into_iter().find(|shape| size_of(shape).0 <= width && size_of(shape).1 <= height)
}

/// Of the largest that fit, if any do.
pub fn height(width: u16, height: u16) -> Option<u16> {
    fitting(width, height).map(|shape| size_of(shape).1)
}

pub fn draw(theme: &Theme, lit: usize, area: Rect, buffer: &mut Buffer) {
    let Some(shape) = fitting(area.width, area.height) else { return };
    let (width, height) = size_of(shape);
    let mut canvas = Canvas::new(centred(area, width, height), theme.is_ascii);
    for star in 0..3 {
        let left = star * (shape[0].len() as u16 + GAP);
        let colour = if usize::from(star) < lit { theme.lit.face } else { theme.finished.face };
        for (y, row) in (0..).zip(shape) {
            for (x, _) in row.match_indices('#') {
                canvas.set(left + x as u16, y, colour);
            }
        }
    }
    canvas.render(buffer);
}
