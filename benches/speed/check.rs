//! What `check` costs beyond the program that it runs, which here is `ninefold solve`.

use std::fs;

use crate::{
    every_3x3,
    process::{self, in_mib, median_of},
};

const BOARDS: u32 = 200;

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    let input = home.path().join("input");
    let measure = |arguments: &str| {
        median_of(|| Some(process::ninefold(home.path(), arguments, &input))).unwrap()
    };
    let checked = |flags: &str, program: &str| {
        measure(&format!("check {flags} -- {} {program}", env!("CARGO_BIN_EXE_ninefold")))
    };

    // All at one depth, so that one board's time stands for each.
    let program = "solve --format moves --algorithm astar";
    fs::write(&input, "7 2 3/4 0 6/1 8 5").unwrap();
    let own: std::time::Duration =
        (0..BOARDS).map(|_| process::ninefold(home.path(), program, &input).cpu).sum();
    let check = checked("--depths 12", program);
    println!(
        "  {BOARDS} boards: {:.2} times the program's CPU, {:.1?} more a board, {}",
        check.cpu.div_duration_f64(own),
        check.cpu.saturating_sub(own) / BOARDS,
        in_mib(check.peak)
    );

    let program = "solve --format length --batch --threads 1";
    process::write_boards(&input, every_3x3().iter());
    let own = measure(program).cpu;
    let check = checked("--expect estimate", program);
    println!(
        "  an estimate on every 3×3: {:.1} times the program's CPU, {:.0?} more, {}",
        check.cpu.div_duration_f64(own),
        check.cpu.saturating_sub(own),
        in_mib(check.peak)
    );
}
