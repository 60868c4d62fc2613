//! Proofs on the 4×4.

use std::fs;

use crate::{
    Known,
    process::{compare, in_mib, median_of, ninefold, slidy, write_boards},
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
