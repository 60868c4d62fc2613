//! Pieces that screens are drawn with. Each takes plain values.

pub mod ascii;
pub mod board;
mod canvas;
pub mod chart;
pub mod clock;
pub mod confetti;
mod digits;
pub mod field;
pub mod footer;
pub mod grid;
pub mod menu;
pub mod pack_map;
pub mod page;
mod painter;
pub mod picture;
pub mod scatter;
pub mod stars;
pub mod tree;
