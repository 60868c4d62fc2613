//! A textbook search as a student sees it: step by step, as a tree, or as a log to go to and fro in.

mod lists;
mod log;
mod outline;
mod recorder;
mod sketch;
mod step;
mod tree;

pub use lists::Lists;
pub use log::{Log, terms_for};
pub use outline::Outline;
pub use recorder::{Page, record};
pub use sketch::{Sketch, Spot};
pub use step::{Scored, Stepper, TraceStep};
pub use tree::{Outcome, SearchTree, TreeNode};
