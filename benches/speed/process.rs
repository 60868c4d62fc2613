//! Runs a solver as a program on a file of boards, and measures it from outside.

use std::{
    fs::{self, File},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use ninefold::Puzzle;

pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    /// In MiB, on Linux.
    pub peak: Option<f64>,
    pub output: String,
}

pub fn write_boards<'a>(path: &Path, puzzles: impl Iterator<Item = &'a Puzzle>) {
    fs::write(path, puzzles.map(|puzzle| format!("{}\n", puzzle.start())).collect::<String>())
        .unwrap();
}

pub fn ninefold(home: &Path, arguments: &str, input: &Path) -> Usage {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    measure(command.env("NINEFOLD_HOME", home).args(arguments.split(' ')), input).unwrap()
}

/// `None` unless `slidy` is on the PATH. On Linux it keeps its tables in `home`.
pub fn slidy(home: &Path, arguments: &str, input: &Path) -> Option<Usage> {
    let mut command = Command::new("slidy");
    command.env("XDG_CACHE_HOME", home.join("slidy")).stderr(Stdio::null());
    let usage = measure(command.args(arguments.split(' ')), input);
    if usage.is_none() {
        println!("  no slidy to compare with: see docs/performance.md");
    }
    usage
}

/// Prints the peer's time, and its ratio to ours.
pub fn compare(peer: &Usage, ours: &Usage) {
    let ratio = peer.cpu.div_duration_f64(ours.cpu);
    println!("  slidy: {:.2?} CPU, {ratio:.1} times as much, {}", peer.cpu, in_mib(peer.peak));
}

/// The run with the median CPU time of three.
pub fn median_of(mut run: impl FnMut() -> Option<Usage>) -> Option<Usage> {
    let mut runs = vec![run()?, run()?, run()?];
    runs.sort_by_key(|usage| usage.cpu);
    Some(runs.swap_remove(1))
}

fn measure(command: &mut Command, input: &Path) -> Option<Usage> {
    let output = input.with_extension("out");
    command.stdin(File::open(input).unwrap()).stdout(File::create(&output).unwrap());
    let started = Instant::now();
    let cpu_before = children_cpu();
    let mut child = command.spawn().ok()?;
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        peak = peak_mib(child.id()).or(peak);
        thread::sleep(Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success());
    let wall = started.elapsed();
    let cpu = children_cpu().zip(cpu_before).map_or(wall, |(after, before)| after - before);
    Some(Usage { cpu, wall, peak, output: fs::read_to_string(output).unwrap() })
}

pub fn peak_mib(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib / 1024.0)
}

pub fn in_mib(peak: Option<f64>) -> String {
    peak.map_or("unknown memory".to_owned(), |peak| format!("{peak:.1} MiB"))
}

/// User and system time together.
#[cfg(unix)]
fn children_cpu() -> Option<Duration> {
    use nix::sys::{
        resource::{UsageWho, getrusage},
        time::TimeValLike,
    };
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    Some(Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64))
}

#[cfg(not(unix))]
fn children_cpu() -> Option<Duration> {
    None
}
