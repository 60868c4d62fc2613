//! Advice on a position, the review of a game, and the drills that come of it.

mod advice;
mod drill;
mod guidance;
mod known_distances;
mod next_step;
mod report;
mod review;
mod short_cut;
mod stage_par;
mod stages;
mod trainer;
mod training;

pub use advice::{Advice, Coach, Needs};
pub use drill::{Drill, DrillTry, Outcome};
pub use guidance::Guidance;
pub use known_distances::{Bounds, KnownDistances};
pub use next_step::{NextStep, is_seasoned};
pub use report::{Report, Summary, Yardstick};
pub use review::{Moment, Verdict, judge, review};
pub use short_cut::ShortCut;
pub use stage_par::{StagePar, losses};
pub use stages::{Part, Split, Stage, splits};
pub use trainer::Trainer;
pub use training::{Missed, Training};
