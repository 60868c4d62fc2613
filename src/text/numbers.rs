//! Numbers as people read them.

use std::time::Duration;

/// `0:07`, `1:02:03`.
pub fn clock_time(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `4.2`, `1:02.3`.
pub fn tenths(time: Duration) -> String {
    format!("{}.{}", whole_seconds(time), time.subsec_millis() / 100)
}

/// `4.25`, `1:02.35`. A stopwatch cuts the rest off.
pub fn hundredths(time: Duration) -> String {
    format!("{}.{:02}", whole_seconds(time), time.subsec_millis() / 10)
}

/// `4.257`, `1:02.350`.
pub fn thousandths(time: Duration) -> String {
    format!("{}.{:03}", whole_seconds(time), time.subsec_millis())
}

fn whole_seconds(time: Duration) -> String {
    if time.as_secs() < 60 { time.as_secs().to_string() } else { clock_time(time) }
}

/// `4.25s`, `1:02.35`.
pub fn fine_time(time: Duration) -> String {
    hundredths(time) + if time.as_secs() < 60 { "s" } else { "" }
}

/// `(73 / 5.9)`: moves, and tiles a second.
pub fn moves_and_pace(moves: usize, time: Duration) -> String {
    if time.is_zero() {
        return format!("({moves} / –)");
    }
    format!("({moves} / {:.1})", moves as f64 / time.as_secs_f64())
}

/// `7`, `6.41`: g, h or f, which is whole unless the estimate or its weight is not.
pub fn cost(moves: f64) -> String {
    format!("{moves:.*}", if moves.fract() == 0.0 { 0 } else { 2 })
}

/// `840 µs`, `1.2 s`.
pub fn short_time(time: Duration) -> String {
    scaled(time.as_secs_f64() * 1e6, 1000.0, &[" µs", " ms", " s"])
}

/// `96 B`, `4.5 MiB`.
pub fn short_bytes(bytes: usize) -> String {
    scaled(bytes as f64, 1024.0, &[" B", " KiB", " MiB", " GiB"])
}

/// `1,814,400`.
pub fn grouped(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
}

/// `181,440`, `12 M`.
pub fn short_count(count: u64) -> String {
    match count {
        ..1_000_000 => grouped(count),
        _ => scaled(count as f64, 1000.0, &["", " k", " M", " G"]),
    }
}

fn scaled(mut amount: f64, step: f64, units: &[&str]) -> String {
    let mut unit = 0;
    while amount >= 999.5 && unit + 1 < units.len() {
        amount /= step;
        unit += 1;
    }
    let decimals = usize::from(amount < 9.95 && unit > 0);
    format!("{amount:.decimals$}{}", units[unit])
}

/// A character cell filled from the bottom to this many eighths: at least one, and at most all.
pub fn bar_cell(eighths: usize) -> char {
    ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths.clamp(1, 8) - 1]
}

/// `★★☆`.
pub fn star_row(earned: usize) -> String {
    "★".repeat(earned) + &"☆".repeat(3 - earned)
}
