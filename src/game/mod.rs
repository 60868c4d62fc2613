//! The rules of a game, and what is known about its positions. No I/O, and no clock.

mod attempt;
mod clock;
mod coach;
mod guidance;
mod known_distances;
mod lesson;
mod origin;
mod past;
mod record;
mod review;
mod stages;
mod statistics;
mod timeline;

pub use attempt::{Attempt, Marks, Presence};
pub use clock::Clock;
pub use coach::{Advice, Coach, Needs};
pub use guidance::Guidance;
pub use known_distances::{Bounds, KnownDistances};
pub use lesson::{Exercise, Lesson, LessonProgress};
pub use origin::{Deal, DealId, local_date};
pub use past::Past;
pub use record::{PlayedDeals, Record};
pub use review::{Moment, Verdict, review};
pub use stages::{StagePlayed, follows_method, stages_played};
pub use statistics::{Bests, Group, GroupKey, Statistics};
pub use timeline::Timeline;
