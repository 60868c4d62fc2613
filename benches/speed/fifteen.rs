//! Proofs on the 4×4.

use std::{fs, num::NonZeroUsize, time::Duration};

use ninefold::{Options, solve};

use crate::{
    Known,
    process::{compare, in_mib, median_of, ninefold, slidy, write_boards},
    timed,
};

pub fn against_slidy(boards: &[Known]) {
    let home = tempfile::tempdir().unwrap();
    let all = home.path().join("all");
    let one = home.path().join("one");
    write_boards(&all, boards.iter().map(|(puzzle, _)| puzzle));
    fs::write(&one, "123456789ABCDEF0").unwrap();

    let build = ninefold(home.path(), "solve --heuristic pattern", &one);
    let bytes: u64 = fs::read_dir(home.path().join("cache"))
        .unwrap()
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum();
    let size = bytes as f64 / f64::from(1 << 20);
    println!(
        "  tables: {size:.1} MiB, built in {:.2?} ({:.2?} CPU) within {}",
        build.wall,
        build.cpu,
        in_mib(build.peak)
    );

    let ours = median_of(|| {
        Some(ninefold(home.path(), "solve --batch --threads 1 --format length", &all))
    })
    .unwrap();
    for (length, (_, known)) in ours.output.lines().zip(boards) {
        let proven: usize = length.parse().unwrap();
        assert_eq!(proven, known.unwrap_or(proven));
    }
    println!(
        "  {} boards proven: {:.0?} CPU with loading, {}",
        boards.len(),
        ours.cpu,
        in_mib(ours.peak)
    );
    if let Some(peer) = median_of(|| slidy(home.path(), "solve", &all)) {
        compare(&peer, &ours);
        let [wall, cpu] = [build.wall, build.cpu].map(|time| time.div_duration_f64(peer.cpu));
        println!("  building took {wall:.2} of slidy's time ({cpu:.2} in CPU)");
    }
}

pub fn on_two_threads(boards: &[Known]) {
    let mut options = Options::default();
    options.time_limit = None;
    solve(&boards[0].0, &options).unwrap();
    let mut totals = [Duration::ZERO; 2];
    for (puzzle, known) in boards {
        let times = [1, 2].map(|threads| {
            options.threads = NonZeroUsize::new(threads).unwrap();
            let (solution, time) = timed(|| solve(puzzle, &options).unwrap());
            assert!(
                solution.is_optimal()
                    && known.is_none_or(|length| length == solution.moves().len())
            );
            totals[threads - 1] += time;
            time
        });
        if times[0] > Duration::from_millis(200) {
            println!("  {}: {:.1?}, and {:.1?} on two threads", puzzle.start(), times[0], times[1]);
        }
    }
    println!(
        "  in all: {:.2?}, and {:.2?} on two threads, a gain of {:.2}",
        totals[0],
        totals[1],
        totals[0].div_duration_f64(totals[1])
    );
}
