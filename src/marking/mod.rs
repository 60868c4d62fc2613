//! Marking a student's answers. It runs no program, and reads no file.
//!
//! `test_set` chooses the boards, and `template` writes them out. Each output is boiled down to a
//! `printout`: its `figures` and routes, each in its `place`. From many printouts the `survey` finds
//! the place that follows the boards, and that `reading` gives each board's claim its `verdict`.
//! `marks` adds the verdicts up, and `causes` says what their pattern shows.
//!
//! A `sheet` of answers is read line by line instead, and `estimates` marks a heuristic.

mod causes;
mod claim;
mod estimates;
mod figures;
mod fit;
mod key;
mod layers;
mod marks;
mod place;
mod printout;
mod reading;
mod sheet;
mod survey;
mod template;
mod test_set;
mod transcript;
mod traps;
mod verdict;
mod words;

pub use causes::Cause;
pub use claim::{Claim, Expect, Rules};
pub use key::{AnswerKey, Unproven};
pub use marks::{Comparison, Fault, Marks, Source};
pub use sheet::Sheet;
pub use template::{Placeholders, has_board};
pub use test_set::{Question, TestPlan, TestSet};
pub use transcript::Transcript;
pub use verdict::{Ending, Reply, Verdict};

/// There is a reply for each question.
pub fn mark_all(test_set: &TestSet, replies: &[Reply], rules: &Rules) -> Marks {
    match rules.expect {
        Expect::Estimate => estimates::Estimates::mark(test_set, replies),
        _ => transcript::mark_batch(test_set, replies, rules),
    }
}
