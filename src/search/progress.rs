use super::{Effort, Solution};

/// News from a search that is still running. See [`solve_reporting`](crate::solve_reporting).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Progress {
    /// The best route and lower bound so far. [`Algorithm::Auto`](crate::Algorithm::Auto) has one at
    /// once on a board too large for an instant answer, and reports better ones as it finds them.
    Route(Solution),
    /// The percentage built of the pattern tables that the search is waiting for.
    Tables(u8),
    /// The work done so far. The methods that count [`Effort::generated`] report it now and then.
    Effort(Effort),
}
