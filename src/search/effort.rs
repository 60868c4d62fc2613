use std::time::Duration;

/// The work that a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Boards whose moves were tried.
    pub expanded: u64,
    /// The children that those made, repeats included. Only the textbook methods count them: it
    /// is 0 for `Auto`, `Human` and the tuned IDA* that serves pattern tables.
    pub generated: u64,
    /// The most boards that waited on the frontier at once, and 0 where `generated` is not counted.
    pub peak_frontier: usize,
    /// The most memory held for the search's own nodes. Shared tables are not counted.
    pub peak_bytes: usize,
    /// Wall-clock time.
    pub elapsed: Duration,
    /// The depth of the deepest board generated that was no repeat, and 0 where `generated` is not counted.
    pub max_depth: usize,
}

impl Effort {
    /// `generated` and `peak_frontier`, if the method counts them.
    pub(crate) fn textbook_counts(self) -> Option<(u64, usize)> {
        (self.peak_frontier > 0).then_some((self.generated, self.peak_frontier))
    }

    /// `max_depth`, if the method counts it.
    pub(crate) fn textbook_depth(self) -> Option<usize> {
        self.textbook_counts().map(|_| self.max_depth)
    }
}
