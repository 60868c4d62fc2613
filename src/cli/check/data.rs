//! A report as a line of JSON, or as a row of CSV.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::VariantArray;

use crate::{
    marking::{Fault, Marks, Verdict},
    puzzle::Tile,
    text::{Language, printable},
};

#[derive(Serialize)]
pub struct Object<'a> {
    boards: usize,
    right: usize,
    counts: BTreeMap<&'static str, usize>,
    faults: Vec<Example<'a>>,
    name: String,
    skipped: usize,
    causes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    compared: Vec<Compared>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<String>,
}

#[derive(Serialize)]
struct Example<'a> {
    verdict: &'static str,
    start: Option<&'a [Tile]>,
    distance: Option<usize>,
    output: String,
}

#[derive(Serialize)]
struct Compared {
    heuristic: &'static str,
    higher: usize,
    equal: usize,
    lower: usize,
    mean: f64,
    own_mean: f64,
}

impl<'a> Object<'a> {
    pub fn new(name: &str, marks: &'a Marks, skipped: usize) -> Self {
        let example = |fault: &'a Fault| Example {
            verdict: fault.verdict.into(),
            start: fault.question.as_ref().map(|question| question.start.tiles()),
            distance: fault.question.and_then(|question| question.distance),
            output: printable(&fault.output),
        };
        let compared = marks.comparisons.iter().map(|it| Compared {
            heuristic: it.heuristic.into(),
            higher: it.higher,
            equal: it.equal,
            lower: it.lower,
            mean: it.mean,
            own_mean: it.own_mean,
        });
        Self {
            boards: marks.boards,
            right: marks.right(),
            counts: marks.counts.iter().map(|(&verdict, &count)| (verdict.into(), count)).collect(),
            faults: marks.faults.iter().map(example).collect(),
            name: printable(name),
            skipped,
            causes: marks
                .causes
                .iter()
                .map(|&cause| Language::En.cause(cause).replace('\n', " "))
                .collect(),
            compared: compared.collect(),
            reading: marks
                .source
                .as_ref()
                .map(|source| printable(&Language::En.reading_from(source))),
        }
    }
}

/// `missing` has its column at the very end.
fn leading_verdicts() -> impl Iterator<Item = Verdict> {
    Verdict::VARIANTS.iter().copied().filter(|&verdict| verdict != Verdict::Missing)
}

/// From `verdict` to `output`, they are of the fault nearest the goal.
pub fn heading() -> Vec<&'static str> {
    let verdicts = leading_verdicts().map(<&str>::from);
    ["name", "boards", "right"]
        .into_iter()
        .chain(verdicts)
        .chain(["verdict", "start", "distance", "output", Verdict::Missing.into()])
        .collect()
}

pub fn row(name: &str, marks: &Marks) -> Vec<String> {
    let mut row = vec![as_text(name), marks.boards.to_string(), marks.right().to_string()];
    let count = |verdict| marks.counts.get(&verdict).unwrap_or(&0).to_string();
    row.extend(leading_verdicts().map(count));
    let fault = marks.faults.first();
    let question = fault.and_then(|fault| fault.question);
    let nearest = [
        fault.map(|fault| <&str>::from(fault.verdict).to_owned()),
        question.map(|question| question.start.to_string()),
        question.and_then(|question| question.distance).map(|distance| distance.to_string()),
        fault.map(|fault| as_text(&fault.output)),
    ];
    row.extend(nearest.map(Option::unwrap_or_default));
    row.push(count(Verdict::Missing));
    row
}

/// On one line, and never a formula.
fn as_text(text: &str) -> String {
    let text = printable(text.trim()).replace('\n', "\\n");
    if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{text}")
    } else {
        text
    }
}
