//! Tables of the fewest runs.
//!
//! A run moves tiles of several groups at once, so groups' costs cannot be added. Instead the tiles
//! are painted in four colours, and a table has the exact cost of bringing the colours home. That
//! is a lower bound, and the highest of several paintings is a good one.
//!
//! While the blank stays in its row, the tiles read row by row in the same order, and likewise for
//! a column. So the tables count *turns* between *tracks*: a track is a line that holds the blank,
//! with the order of the tiles. It stands for every board on which the blank is in that line.
//!
//! A table gives the turns to the goal's row, for routes whose last run is sideways. The others are
//! looked up with the board transposed. Rows and columns take turns, so each turn changes the count
//! by exactly one, and one bit an entry tells which way.

mod build;
mod ending;
mod ranking;
mod tables;
mod tracks;

pub use ending::{Ending, Estimates, VIEWS};
