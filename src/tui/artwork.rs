//! The picture on the tiles, in the terminal's colours and at the sizes that are being drawn.

use std::{cell::RefCell, rc::Rc};

use ratatui::{layout::Rect, style::Color};

use super::ColourDepth;
use crate::picture::{Picture, Source};

/// The board's, the goal's, and one more of each while a window is resized.
const SIZES_KEPT: usize = 4;

pub struct Artwork {
    picture: Picture,
    pub faces: Faces,
    depth: ColourDepth,
    fitted: RefCell<Vec<Rc<Pixels>>>,
}

/// What the tiles show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Faces {
    Picture,
    Both,
    Numbers,
}

/// Two to a character cell.
pub struct Pixels {
    size: (u16, u16),
    colours: Vec<Color>,
}

impl Pixels {
    pub fn at(&self, x: u16, y: u16) -> Option<Color> {
        self.colours
            .get(usize::from(y) * usize::from(self.size.0) + usize::from(x))
            .copied()
            .filter(|_| x < self.size.0)
    }
}

impl Artwork {
    pub fn new(picture: Picture, depth: ColourDepth) -> Self {
        Self { picture, faces: Faces::Picture, depth, fitted: RefCell::default() }
    }

    /// Unless it is put away.
    pub fn source(&self) -> Option<&Source> {
        (self.faces != Faces::Numbers).then_some(&self.picture.source)
    }

    pub fn filling(&self, area: Rect) -> Rc<Pixels> {
        let size = (area.width, 2 * area.height);
        let mut fitted = self.fitted.borrow_mut();
        if let Some(known) = fitted.iter().find(|pixels| pixels.size == size) {
            return known.clone();
        }
        let image = self.picture.fitted(size.0.max(1).into(), size.1.max(1).into());
        let colours = image.pixels().map(|pixel| self.depth.nearest(pixel.0)).collect();
        fitted.truncate(SIZES_KEPT - 1);
        fitted.insert(0, Rc::new(Pixels { size, colours }));
        fitted[0].clone()
    }
}
