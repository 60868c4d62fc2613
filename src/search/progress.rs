use super::Solution;

/// News from a search that is still running.
#[derive(Clone, Debug)]
pub enum Progress {
    /// The best route and bound so far.
    Route(Solution),
    /// The percentage built of the tables that it is waiting for.
    Tables(u8),
}
