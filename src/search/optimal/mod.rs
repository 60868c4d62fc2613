//! The fastest ways to a route that is proven cheapest.

mod batched;
mod every_route;
mod every_shortest;
mod exact_search;
mod fewest_runs;
mod guides;
mod idastar;
mod idastar_threads;
mod lookahead;
mod relay;
mod run_guide;
mod subtree;
mod table;
mod tile_costs;
mod tree;
mod walk;

pub use every_route::{EveryRoute, list_cheapest};
pub use every_shortest::EveryShortest;
pub use exact_search::ExactSearch;
pub use fewest_runs::FewestRuns;
pub use guides::{Distances, Estimated};
pub use idastar::{IdaStar, shortest_route};
pub use lookahead::Lookahead;
pub use run_guide::RunGuide;
pub use table::DistanceTable;
pub use tile_costs::TileCosts;
pub use walk::Walk;
