//! The shape of the tree at one step: all of a small tree, and an even sample of a large one.

use std::collections::BTreeMap;

use super::Log;
use crate::search::classic::Side;

/// Of a deeper tree, only the levels around the board taken are sketched.
const MOST_LEVELS: u32 = 128;

pub struct Sketch {
    /// A parent comes before its children.
    pub spots: Vec<Spot>,
    /// The depths of its top and its bottom.
    pub depths: (u32, u32),
}

#[derive(Clone, Copy)]
pub struct Spot {
    pub parent: Option<usize>,
    pub depth: u32,
    /// From 0 to 1.
    pub x: f32,
    pub side: Side,
    /// Whether it leads to the board taken.
    pub is_on_path: bool,
}

impl Log {
    /// The paths to the board taken at a step and to at most `samples` before it in its round.
    pub fn sketch(&self, number: u32, samples: u32) -> Sketch {
        let first = self.round(number).map_or(1, |(first, _)| first);
        let top = self.entry(number).depth.saturating_sub(MOST_LEVELS - 8);
        let levels = top..top + MOST_LEVELS;
        let parent =
            |step: u32| self.entry(step).link.get().filter(|_| self.entry(step).depth > top);
        // The sample changes only when the steps double, so the picture grows instead of flickering.
        let stride = (number - first).div_ceil(samples.max(1)).next_power_of_two();
        let mut is_on_path = BTreeMap::new();
        for end in [number].into_iter().chain((first..number).step_by(stride as usize)) {
            let mut next = Some(end).filter(|&end| levels.contains(&self.entry(end).depth));
            while let Some(step) = next.filter(|step| !is_on_path.contains_key(step)) {
                is_on_path.insert(step, end == number);
                next = parent(step).map(|(parent, _)| parent);
            }
        }
        let steps: Vec<_> = is_on_path.keys().copied().collect();
        let spot = |(step, is_on_path)| {
            let parent = parent(step).and_then(|(parent, _)| steps.binary_search(&parent).ok());
            Spot {
                parent,
                depth: self.entry(step).depth,
                x: 0.0,
                side: self.entry(step).side,
                is_on_path,
            }
        };
        let mut spots: Vec<_> = is_on_path.into_iter().map(spot).collect();
        spread(&mut spots);
        Sketch { depths: (top, spots.iter().map(|spot| spot.depth).fold(top, u32::max)), spots }
    }
}

/// Gives each leaf an equal share of the width, and puts each spot over the middle of its leaves.
fn spread(spots: &mut [Spot]) {
    let mut leaves = vec![0.0_f32; spots.len()];
    let mut all = 0.0;
    for (at, spot) in spots.iter().enumerate().rev() {
        let own = leaves[at].max(1.0);
        leaves[at] = own;
        *spot.parent.map_or(&mut all, |parent| &mut leaves[parent]) += own;
    }
    let mut free = vec![0.0; spots.len()];
    let mut free_for_roots = 0.0;
    for (at, spot) in spots.iter_mut().enumerate() {
        let next = spot.parent.map_or(&mut free_for_roots, |parent| &mut free[parent]);
        let left = std::mem::replace(next, *next + leaves[at]);
        free[at] = left;
        spot.x = (left + leaves[at] / 2.0) / all;
    }
}
