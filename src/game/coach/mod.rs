//! Advice on a position, the review of a game, and the drills that come of it.

mod advice;
mod drill;
mod drill_set;
mod guidance;
mod known_distances;
mod moments;
mod report;
mod short_cut;
mod stages;
mod trainer;
mod training;
mod waste;
mod why;

pub use advice::{Advice, Coach, Needs};
pub use drill::{Drill, DrillTry, Outcome};
pub use drill_set::{DoneDrill, DrillSet, Gain};
pub use guidance::Guidance;
pub use known_distances::{Bounds, KnownDistances};
pub use moments::Moment;
pub use report::Report;
pub use short_cut::ShortCut;
pub use stages::{Part, Split, Stage, splits};
pub use trainer::Trainer;
pub use training::{Missed, Training};
pub use waste::{GoalDistances, StageLoss, stage_losses};
pub use why::Why;
