//! The fastest ways to a route that is proven cheapest.

mod batched;
mod every_shortest;
mod fewest_runs;
mod guides;
mod idastar;
mod exact_search;
mod run_guide;
mod shortlist;
mod subtree;
mod table;
mod tile_costs;
mod tree;
mod walk;

pub use every_shortest::EveryShortest;
pub use fewest_runs::FewestRuns;
pub use guides::{Distances, Estimated};
pub use idastar::IdaStar;
pub use exact_search::ExactSearch;
pub use run_guide::RunGuide;
pub use shortlist::Shortlist;
pub use table::DistanceTable;
pub use tile_costs::TileCosts;
pub use walk::Walk;
