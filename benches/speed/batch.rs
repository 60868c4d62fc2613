//! Every 3×3 through `solve --batch`, against slidy-cli.

use std::fs;

use crate::{
    every_3x3,
    process::{compare, in_mib, median_of, ninefold, slidy, write_boards},
};

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    let puzzles = every_3x3();
    let once = home.path().join("once");
    let tenfold = home.path().join("tenfold");
    write_boards(&once, puzzles.iter());
    write_boards(&tenfold, puzzles.iter().cycle().take(10 * puzzles.len()));
    let solve = |input| {
        median_of(|| Some(ninefold(home.path(), "solve --batch --threads 1 --format moves", input)))
            .unwrap()
    };

    let ours = solve(&once);
    let ours_tenfold = solve(&tenfold);
    assert_eq!(ours.output.lines().map(str::len).sum::<usize>(), 3_986_672);
    println!("  181,440 boards: {:.0?} CPU, {}", ours.cpu, in_mib(ours.peak));
    println!(
        "  ten times as many: {:.1} times the CPU, {}",
        ours_tenfold.cpu.div_duration_f64(ours.cpu),
        in_mib(ours_tenfold.peak)
    );
    let table = home.path().join("table");
    let row = |(id, line): (usize, &str)| format!("{id},{}\n", line.replace([' ', '/'], ","));
    let rows: String = fs::read_to_string(&once).unwrap().lines().enumerate().map(row).collect();
    fs::write(&table, format!("id,a,b,c,d,e,f,g,h,i\n{rows}")).unwrap();
    let ours_in_table = solve(&table);
    assert_eq!(ours_in_table.output, ours.output);
    println!(
        "  with a header and an id column: {:.1} times the CPU",
        ours_in_table.cpu.div_duration_f64(ours.cpu)
    );
    if let Some(peer) = median_of(|| slidy(home.path(), "solve", &once)) {
        compare(&peer, &ours);
    }
}
