//! The rules of a game, and what is known about its positions. No I/O.

mod attempt;
mod average;
mod change;
mod clock;
mod coach;
mod group;
mod guidance;
mod known_distances;
mod lesson;
mod origin;
mod past;
mod record;
mod review;
mod session;
mod splits;
mod stages;
mod statistics;
mod timeline;

pub use attempt::{Attempt, Marks};
pub use average::{AVERAGES, Score};
pub use change::{Change, Store};
pub use clock::{Clock, Now};
pub use coach::{Advice, Coach, Needs};
pub use group::{Bests, Group, PastGame};
pub use guidance::Guidance;
pub use known_distances::{Bounds, KnownDistances};
pub use lesson::{Exercise, Lesson, LessonProgress};
pub use origin::{Deal, DealId, local_date};
pub use past::{Past, Place, SavedGame, WindowId};
pub use record::{PlayedDeals, Record};
pub use review::{Moment, Verdict, judge, review};
pub use session::{Happening, Opening, Session, Sight};
pub use splits::{Part, Split, splits};
pub use stages::{StagePlayed, follows_method, stages_played};
pub use statistics::{GroupKey, Statistics};
pub use timeline::Timeline;
