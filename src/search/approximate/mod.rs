//! Routes that come quickly and prove nothing.

pub mod beam;
mod rows;

pub use rows::row_by_row;
