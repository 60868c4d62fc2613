//! The words and columns of the table that compares the methods, which `compare` prints and the game draws.

use super::{
    Language, Sentence, align_left, align_right, short_bytes, short_count, short_time, width_of,
};
use crate::search::{
    Metric,
    comparison::{Row, Standing},
};

impl Language {
    pub fn standing(self, standing: Standing) -> String {
        match standing {
            Standing::Waiting => String::new(),
            Standing::Running => "…".into(),
            Standing::Route { cost, is_proven: true } => cost.to_string(),
            Standing::Route { cost, is_proven: false } => format!("≤{cost}"),
            Standing::OutOfMemory => self.out_of_memory().into(),
            Standing::OutOfTime => self.out_of_time().into(),
            Standing::GaveUp => self.gave_up().into(),
            Standing::Unsuited => self.not_applicable().into(),
            Standing::Failed => self.failed().into(),
        }
    }
}

struct Measure {
    title: Sentence,
    width: usize,
    /// The amount, and how it is written.
    read: fn(&Row) -> Option<(f64, String)>,
    /// The least that a full bar stands for, so that bars are seen to grow from the first.
    least_scale: f64,
}

fn count(count: u64) -> (f64, String) {
    (count as f64, short_count(count))
}

/// Those that matter most come first, and the last are left out of a narrow table.
const MEASURES: [Measure; 6] = [
    Measure {
        title: Language::expanded,
        width: 9,
        read: |row| Some(count(row.effort?.expanded)),
        least_scale: 1e5,
    },
    Measure {
        title: Language::generated,
        width: 10,
        read: |row| Some(count(row.effort?.textbook_counts()?.0)),
        least_scale: 1e5,
    },
    Measure {
        title: Language::frontier,
        width: 9,
        read: |row| Some(count(row.effort?.textbook_counts()?.1 as u64)),
        least_scale: 1e4,
    },
    Measure {
        title: Language::time,
        width: 8,
        read: |row| row.effort.map(|e| (e.elapsed.as_secs_f64() * 1e6, short_time(e.elapsed))),
        least_scale: 1e5,
    },
    Measure {
        title: Language::memory,
        width: 8,
        read: |row| row.effort.map(|e| (e.peak_bytes as f64, short_bytes(e.peak_bytes))),
        least_scale: 1e7,
    },
    Measure {
        title: Language::branching,
        width: 10,
        read: |row| row.branching.map(|b| (b - 1.0, format!("{b:.2}"))),
        least_scale: 1.0,
    },
];
pub const MEASURE_COUNT: usize = MEASURES.len();
const NAME_WIDTH: usize = 23;
const RESULT_WIDTH: usize = 7;

/// The one column of bars.
#[derive(Clone, Copy)]
pub struct Bars {
    /// Which measure they show, from 0.
    pub measure: usize,
    pub least_width: usize,
    /// No bar is longer than this share of the column.
    pub reach: f64,
}

pub struct TableLine {
    pub name: String,
    pub result: String,
    /// The figures up to the bar's own, the bar, and those after it.
    pub figures: [String; 3],
}

/// A heading, then a line for each row, with as many measures as `width` has room for.
pub fn table(
    say: Language,
    rows: &[Row],
    metric: Metric,
    width: usize,
    bars: Bars,
) -> Vec<TableLine> {
    let barred = &MEASURES[bars.measure];
    let longest_name =
        rows.iter().map(|row| width_of(&row.method.to_string())).fold(NAME_WIDTH, usize::max);
    let name_width = longest_name.min(width.saturating_sub(RESULT_WIDTH + barred.width));
    let mut bar_width = width.saturating_sub(name_width + RESULT_WIDTH + barred.width + 1);
    let mut shown = vec![bars.measure];
    for (at, measure) in MEASURES.iter().enumerate().filter(|&(at, _)| at != bars.measure) {
        if bar_width >= bars.least_width + measure.width {
            bar_width -= measure.width;
            shown.push(at);
        }
    }
    shown.sort_unstable();
    let amount = |row: &Row| (barred.read)(row).map_or(0.0, |(amount, _)| amount);
    let scale = rows.iter().map(amount).fold(barred.least_scale, f64::max).ln_1p();
    let line = |name: &str, result: &str, figure: &dyn Fn(&Measure) -> String, share: f64| {
        let bar = "■".repeat((share.min(bars.reach) * bar_width as f64).round() as usize);
        let mut figures = [String::new(), format!(" {bar:<bar_width$}"), String::new()];
        for &at in &shown {
            figures[if at > bars.measure { 2 } else { 0 }] +=
                &align_right(&figure(&MEASURES[at]), MEASURES[at].width);
        }
        TableLine {
            name: align_left(name, name_width),
            result: align_right(result, RESULT_WIDTH),
            figures,
        }
    };
    let result = if metric == Metric::Moves { say.length() } else { say.cost_column() };
    let heading = line(say.method(), result, &|measure| (measure.title)(say).into(), 0.0);
    let body = rows.iter().map(|row| {
        let figure = |measure: &Measure| (measure.read)(row).unwrap_or_default().1;
        line(
            &row.method.to_string(),
            &say.standing(row.result),
            &figure,
            amount(row).ln_1p() / scale,
        )
    });
    [heading].into_iter().chain(body).collect()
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
    cost_column {
        En: "Cost";
        Zh: "代价";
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
    gave_up {
        En: "none";
        Zh: "未找到";
    }
    not_applicable {
        En: "n/a";
        Zh: "不适用";
    }
    failed {
        En: "failed";
        Zh: "失败";
    }
    generated {
        En: "Generated";
        Zh: "生成";
    }
    branching {
        En: "Branching";
        Zh: "分支因子";
    }
}
