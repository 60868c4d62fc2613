//! The table that compares the methods, which `compare` prints and the game draws.

use super::{Language, Sentence, align_left, align_right, short_bytes, short_count, short_time};
use crate::search::{Effort, Limit, Method, Solution, SolveError};

#[derive(Clone, Debug)]
pub struct Row {
    pub method: Method,
    pub result: Standing,
    pub effort: Option<Effort>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Waiting,
    Running,
    Route { length: usize, is_proven: bool },
    OutOfMemory,
    OutOfTime,
    Unsuited,
    Failed,
}

impl Row {
    pub fn finished(method: Method, outcome: &Result<Solution, SolveError>) -> Self {
        let (result, effort) = match outcome {
            Ok(found) => {
                let (length, is_proven) = (found.moves().len(), found.is_optimal());
                (Standing::Route { length, is_proven }, Some(found.effort()))
            }
            Err(SolveError::Stopped { limit: Limit::Memory | Limit::Tables, effort }) => {
                (Standing::OutOfMemory, Some(*effort))
            }
            Err(SolveError::Stopped { effort, .. }) => (Standing::OutOfTime, Some(*effort)),
            Err(_) => (Standing::Unsuited, None),
        };
        Self { method, result, effort }
    }
}

impl Language {
    pub fn standing(self, standing: Standing) -> String {
        match standing {
            Standing::Waiting => String::new(),
            Standing::Running => "…".into(),
            Standing::Route { length, is_proven: true } => length.to_string(),
            Standing::Route { length, is_proven: false } => format!("≤{length}"),
            Standing::OutOfMemory => self.out_of_memory().into(),
            Standing::OutOfTime => self.out_of_time().into(),
            Standing::Unsuited => self.not_applicable().into(),
            Standing::Failed => self.failed().into(),
        }
    }
}

struct Measure {
    title: Sentence,
    amount: fn(Effort) -> f64,
    text: fn(Effort) -> String,
    /// The least that a full bar stands for, so that bars are seen to grow from the first.
    least_scale: f64,
}

const MEASURES: [Measure; 3] = [
    Measure {
        title: Language::expanded,
        amount: |e| e.expanded as f64,
        text: |e| short_count(e.expanded),
        least_scale: 1e6,
    },
    Measure {
        title: Language::memory,
        amount: |e| e.peak_bytes as f64,
        text: |e| short_bytes(e.peak_bytes),
        least_scale: 1e7,
    },
    Measure {
        title: Language::time,
        amount: |e| e.elapsed.as_secs_f64() * 1e6,
        text: |e| short_time(e.elapsed),
        least_scale: 1e6,
    },
];
const NAME_WIDTH: usize = 23;
const RESULT_WIDTH: usize = 7;
const FIGURE_WIDTH: usize = 9;

/// A heading, then a line for each row. Each is padded cells: the method, the length, and then a
/// figure and a bar for as many measures as `width` has room for.
pub fn table(language: Language, rows: &[Row], width: usize) -> Vec<Vec<String>> {
    let room = width.saturating_sub(NAME_WIDTH + RESULT_WIDTH);
    let count =
        (room / (FIGURE_WIDTH + 5)).clamp(usize::from(room >= FIGURE_WIDTH), MEASURES.len());
    let name_width = NAME_WIDTH.min(width.saturating_sub(RESULT_WIDTH));
    let bar_width = (room / count.max(1)).saturating_sub(FIGURE_WIDTH + 1);
    let opening = |name: &str, result: &str| {
        vec![align_left(name, name_width), align_right(result, RESULT_WIDTH)]
    };
    let mut lines = vec![opening(language.method(), language.length())];
    lines.extend(
        rows.iter().map(|row| opening(&row.method.to_string(), &language.standing(row.result))),
    );
    for Measure { title, amount, text, least_scale } in &MEASURES[..count] {
        let scale =
            rows.iter().filter_map(|row| row.effort).map(amount).fold(*least_scale, f64::max);
        let cells = |figure: &str, share: f64| {
            let bar = "■".repeat((share * bar_width as f64).round() as usize);
            [align_right(figure, FIGURE_WIDTH), format!(" {bar:<bar_width$}")]
        };
        lines[0].extend(cells(title(language), 0.0));
        for (line, row) in lines[1..].iter_mut().zip(rows) {
            line.extend(row.effort.map_or(cells("", 0.0), |effort| {
                cells(&text(effort), amount(effort).ln_1p() / scale.ln_1p())
            }));
        }
    }
    lines
}

sentences! {
    method {
        En: "Method";
        Zh: "算法";
    }
    length {
        En: "Length";
        Zh: "步数";
    }
    expanded {
        En: "Expanded";
        Zh: "扩展";
    }
    memory {
        En: "Memory";
        Zh: "内存";
    }
    time {
        En: "Time";
        Zh: "用时";
    }
    out_of_memory {
        En: "memory";
        Zh: "超内存";
    }
    out_of_time {
        En: "time";
        Zh: "超时";
    }
    not_applicable {
        En: "n/a";
        Zh: "不适用";
    }
    failed {
        En: "failed";
        Zh: "失败";
    }
}
