//! The 4×4 in fewest runs, against slidy-cli.

use crate::{
    Known,
    process::{Usage, compare, in_mib, median_of, ninefold, slidy, write_boards},
};

const OURS: &str = "solve --batch --threads 1 --metric mtm --format length";
const PEERS: &str = "solve --metric mtm";

pub fn run(boards: &[Known]) {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let all = home.join("all");
    let one = home.join("one");
    write_boards(&all, boards.iter().map(|(puzzle, _)| puzzle));
    write_boards(&one, boards.iter().map(|(puzzle, _)| puzzle).take(1));
    let print_build = |who: &str, Usage { wall, cpu, peak, .. }: &Usage| {
        println!("  {who} tables and first board: {wall:.1?} ({cpu:.1?} CPU), {}", in_mib(*peak));
    };

    print_build("our", &ninefold(home, OURS, &one));
    let ours = median_of(|| Some(ninefold(home, OURS, &all))).unwrap();
    println!("  {} boards: {:.2?} CPU with loading, {}", boards.len(), ours.cpu, in_mib(ours.peak));

    let Some(build) = slidy(home, PEERS, &one) else { return };
    print_build("slidy's", &build);
    let peer = median_of(|| slidy(home, PEERS, &all)).unwrap();
    let runs = |route: &str| route.matches(char::is_alphabetic).count().to_string();
    assert_eq!(Vec::from_iter(peer.output.lines().map(runs)), Vec::from_iter(ours.output.lines()));
    compare(&peer, &ours);
}
