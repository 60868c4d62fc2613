//! The large digits, from `assets/digits.txt`: one paragraph a font, one column a digit.

use std::sync::LazyLock;

use crate::puzzle::Tile;

/// By font, then digit: rows of `#` for ink and `.` for none.
static GLYPHS: LazyLock<Vec<Vec<Vec<&str>>>> = LazyLock::new(|| {
    let lines: Vec<&str> = include_str!("../../../assets/digits.txt").lines().collect();
    let glyph = |rows: &[&'static str], digit| {
        rows.iter().filter_map(|row| row.split(' ').nth(digit)).collect()
    };
    lines
        .split(|line| line.is_empty())
        .map(|rows| (0..10).map(|digit| glyph(rows, digit)).collect())
        .collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    index: usize,
    scale: u16,
}

impl Font {
    /// The tallest font that writes every tile up to `last` on a face of this many pixels.
    pub fn fitting(width: u16, height: u16, last: Tile) -> Option<Self> {
        let finest = GLYPHS.len() - 1;
        let plain = (0..finest).map(|index| Self { index, scale: 1 });
        let enlarged = (1..=8).map(|scale| Self { index: finest, scale });
        let fits = |font: &Self| {
            let margins = 2 * (1 + font.height() / 7);
            font.height() + margins <= height
                && (1..=last).all(|tile| font.width(tile) + margins <= width)
        };
        plain.chain(enlarged).take_while(fits).last()
    }

    /// The tallest whose digits are within this many pixels, with no margin.
    pub fn fitting_bare(width: u16, height: u16) -> Option<Self> {
        let fonts = (0..GLYPHS.len()).map(|index| Self { index, scale: 1 });
        fonts.take_while(|font| font.width(0) <= width && font.height() <= height).last()
    }

    pub fn height(self) -> u16 {
        GLYPHS[self.index][0].len() as u16 * self.scale
    }

    pub fn width(self, tile: Tile) -> u16 {
        (self.glyphs(tile).map(|glyph| glyph[0].len() as u16 + 1).sum::<u16>() - 1) * self.scale
    }

    /// Calls `ink` with the x and y of each pixel of the tile's number.
    pub fn write(self, tile: Tile, mut ink: impl FnMut(u16, u16)) {
        let mut left = 0;
        for glyph in self.glyphs(tile) {
            let width = glyph[0].len() as u16 * self.scale;
            for y in 0..self.height() {
                let row = glyph[usize::from(y / self.scale)].as_bytes();
                for x in (0..width).filter(|x| row[usize::from(x / self.scale)] == b'#') {
                    ink(left + x, y);
                }
            }
            left += width + self.scale;
        }
    }

    fn glyphs(self, tile: Tile) -> impl Iterator<Item = &'static Vec<&'static str>> {
        let digits = [tile / 10, tile % 10].into_iter().skip(usize::from(tile < 10));
        digits.map(move |digit| &GLYPHS[self.index][usize::from(digit)])
    }
}
