//! Pixels, two to a character cell, drawn with half blocks or, if it is coarse, as backgrounds.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
};

pub struct Canvas {
    area: Rect,
    is_coarse: bool,
    /// `None` shows the terminal's background.
    pixels: Vec<Option<Color>>,
    /// Characters to put over the pixels, by column and row.
    labels: Vec<(u16, u16, String, Style)>,
}

impl Canvas {
    pub fn new(area: Rect, is_coarse: bool) -> Self {
        Self { area, is_coarse, pixels: vec![None; area.area() as usize * 2], labels: Vec::new() }
    }

    pub fn set(&mut self, x: u16, y: u16, colour: Option<Color>) {
        if x < self.area.width && y < self.area.height * 2 {
            self.pixels[usize::from(y) * usize::from(self.area.width) + usize::from(x)] = colour;
        }
    }

    /// Writes text in the cell that holds this pixel.
    pub fn label(&mut self, x: u16, y: u16, text: String, style: Style) {
        self.labels.push((x, y / 2, text, style));
    }

    pub fn render(self, buffer: &mut Buffer) {
        let width = usize::from(self.area.width);
        for (at, position) in self.area.positions().enumerate() {
            let upper = at + at / width * width;
            let Some(cell) = buffer.cell_mut(position) else { continue };
            let lower = if self.is_coarse { upper } else { upper + width };
            match (self.pixels[upper], self.pixels[lower]) {
                (None, None) => continue,
                // The terminal's text colour cannot be named as a background.
                (Some(Color::Reset), _) if self.is_coarse => {
                    cell.set_style(Style::new().reversed())
                }
                (Some(Color::Reset), Some(Color::Reset)) => cell.set_char('█'),
                // A background fills the cell, where a font's full block may leave seams.
                (Some(upper), Some(lower)) if upper == lower => cell.set_char(' ').set_bg(upper),
                (Some(upper), Some(lower)) => cell.set_char('▄').set_fg(lower).set_bg(upper),
                (Some(upper), None) => cell.set_char('▀').set_fg(upper),
                (None, Some(lower)) => cell.set_char('▄').set_fg(lower),
            };
        }
        for (x, y, text, style) in self.labels {
            if y < self.area.height {
                buffer.set_string(self.area.x + x, self.area.y + y, text, style);
            }
        }
    }
}
