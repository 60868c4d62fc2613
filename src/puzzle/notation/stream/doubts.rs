//! What a batch may have meant otherwise. It is read as it stands, and the user is told.

use crate::puzzle::Size;

/// Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The first puzzle could also be the names of a table's columns.
    FirstLikeHeader,
    /// As a failed export leaves it.
    NoPuzzle,
    GoalInComment {
        line: u64,
    },
    /// A grid is as wide as the batch's square ones, and has fewer rows.
    ShortGrid {
        line: u64,
        size: Size,
    },
}

#[derive(Default)]
pub struct Doubts {
    noted: Vec<Doubt>,
    /// The first line of each size of grid.
    grids: Vec<(u64, Size)>,
}

impl Doubts {
    pub fn note(&mut self, doubt: Doubt) {
        let is_alike = |old: &Doubt| std::mem::discriminant(old) == std::mem::discriminant(&doubt);
        if !self.noted.iter().any(is_alike) {
            self.noted.push(doubt);
        }
    }

    /// For a grid whose size nothing states.
    pub fn see_grid(&mut self, line: u64, size: Size) {
        if self.grids.iter().all(|&(_, seen)| seen != size) {
            self.grids.push((line, size));
        }
    }

    pub fn all(&self) -> Vec<Doubt> {
        let has_square =
            |side| self.grids.iter().any(|(_, size)| size.rows() == side && size.cols() == side);
        let mut doubts = self.noted.clone();
        for &(line, size) in &self.grids {
            if size.rows() < size.cols() && has_square(size.cols()) {
                doubts.push(Doubt::ShortGrid { line, size });
            }
        }
        doubts
    }
}
