//! Finished games, and the bests and averages that they make.

mod average;
mod group;
mod needed_time;
mod record;
mod statistics;
mod strip;
mod weak_stages;

pub use average::{AVERAGES, Score};
pub use group::{Bests, Group, PastGame};
pub use needed_time::NeededTime;
pub use record::{PlayedDeals, Record};
pub use statistics::{GroupKey, Statistics};
pub use strip::{Square, strip};
pub use weak_stages::{PartFigures, figures_by_part, past_boards};
