//! Marking a student's answers. It runs no program, and does no I/O.
//!
//! `paper` chooses the boards, `template` writes them out, `claim` reads an answer and `verdict` marks
//! it. `marks` adds the verdicts up, and `causes` says what their pattern shows. `estimates` does all
//! that for a heuristic. `lengths` and `solvability` read the answers that are not routes.

mod atlas;
mod causes;
mod claim;
mod estimates;
mod lengths;
mod marks;
mod paper;
mod sheet;
mod solvability;
mod template;
mod traps;
mod verdict;
mod wording;

pub use causes::Cause;
pub use claim::{Claim, Expect, Rules};
pub use marks::{Comparison, Fault, Marker, Marks};
pub use paper::{Paper, Question, Syllabus};
pub use sheet::{Entry, entries};
pub use template::{Placeholders, has_board};
pub use verdict::{Ending, Reply, Verdict};

/// There is a reply for each question.
pub fn mark_all(paper: &Paper, replies: &[Reply], rules: &Rules) -> Marks {
    match rules.expect {
        Expect::Estimate => estimates::Estimates::mark(paper, replies),
        _ => Marker::mark_all(paper, replies, rules),
    }
}
