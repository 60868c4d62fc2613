//! Every shortest route of some 4×4s, against slidy-cli.

use crate::{
    Known,
    process::{Usage, compare, in_mib, median_of, ninefold, slidy, write_boards},
};

const OURS: &str = "solve --batch --threads 1 --routes all --format moves --letters tile";

pub fn run(boards: &[Known]) {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let all = home.join("all");
    write_boards(&all, boards.iter().map(|(puzzle, _)| puzzle));
    // It builds the tables.
    let count = sorted_routes(&ninefold(home, OURS, &all)).len();
    let ours = median_of(|| Some(ninefold(home, OURS, &all))).unwrap();
    println!(
        "  {count} routes of {} boards: {:.0?} CPU with loading, {}",
        boards.len(),
        ours.cpu,
        in_mib(ours.peak)
    );
    if let Some(peer) = median_of(|| slidy(home, "solve --all-optimal", &all)) {
        assert_eq!(sorted_routes(&ours), sorted_routes(&peer));
        compare(&peer, &ours);
    }
}

fn sorted_routes(usage: &Usage) -> Vec<&str> {
    let mut routes = Vec::from_iter(usage.output.split_whitespace());
    routes.sort_unstable();
    routes
}
