//! An answer as one line of JSON. A field that does not apply is null.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::{Status, answer::Answer, stages, stages::StageLine};
use crate::{
    puzzle::{Tile, blank_letters},
    search::Solution,
};

/// Room for a 3×3's answer.
const USUAL_BYTES: usize = 512;

#[derive(Default, Serialize)]
pub struct AnswerRow<'a> {
    rows: Option<usize>,
    cols: Option<usize>,
    start: Option<&'a [Tile]>,
    goal: Option<&'a [Tile]>,
    status: &'a str,
    length: Option<usize>,
    optimal: bool,
    lower_bound: Option<usize>,
    moves: Option<String>,
    tiles: Option<Vec<Tile>>,
    algorithm: Option<&'static str>,
    heuristic: Option<&'static str>,
    expanded: u64,
    peak_bytes: usize,
    seconds: f64,
    generated: Option<u64>,
    peak_frontier: Option<usize>,
    branching: Option<f64>,
    weight: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stages: Option<Vec<StageLine>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<&'a [Tile]>,
    max_depth: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<usize>,
    metric: Option<&'static str>,
    cost: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<u64>,
}

/// Written with no fraction if it has none.
#[derive(Clone, Copy)]
pub struct Number(pub f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            out.serialize_u64(self.0 as u64)
        } else {
            out.serialize_f64(self.0)
        }
    }
}

pub fn write_answer(answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
    write_route(answer, None, out)
}

/// `route` is its number in a list of routes.
pub fn write_route(answer: &Answer, route: Option<u64>, out: &mut dyn Write) -> io::Result<()> {
    write_line(&AnswerRow { route, ..AnswerRow::of(answer) }, out)
}

impl<'a> AnswerRow<'a> {
    pub fn of(answer: &'a Answer) -> Self {
        let Answer { puzzle, place, method, metric, outcome } = answer;
        let solution = outcome.as_ref().ok();
        let effort = answer.effort();
        Self {
            rows: Some(puzzle.size().rows()),
            cols: Some(puzzle.size().cols()),
            start: Some(puzzle.start().tiles()),
            goal: Some(puzzle.goal().tiles()),
            status: answer.status().name(),
            length: solution.map(|solution| solution.moves().len()),
            optimal: solution.is_some_and(|solution| solution.is_optimal()),
            lower_bound: solution.map(|solution| solution.lower_bound()),
            moves: solution.map(|solution| blank_letters(solution.moves())),
            tiles: solution.map(|solution| puzzle.start().tiles_slid(solution.moves())),
            algorithm: Some(method.algorithm().into()),
            heuristic: method.heuristic().map(Into::into),
            expanded: effort.expanded,
            peak_bytes: effort.peak_bytes,
            seconds: effort.elapsed.as_secs_f64(),
            generated: effort.textbook_counts().map(|(generated, _)| generated),
            peak_frontier: effort.textbook_counts().map(|(_, frontier)| frontier),
            branching: solution.and_then(Solution::branching),
            weight: method.weight().map(|weight| weight.0),
            message: outcome.as_ref().err().map(ToString::to_string),
            stages: answer.has_stages().then(|| stages::lines(puzzle)),
            place: *place,
            max_depth: effort.textbook_depth(),
            width: method.width().map(Into::into),
            metric: Some(metric.into()),
            cost: solution.map(Solution::cost),
            route: None,
        }
    }
}

pub fn write_error(message: &str, out: &mut dyn Write) -> io::Result<()> {
    write_line(
        &AnswerRow {
            status: Status::BadInput.name(),
            message: Some(message.to_owned()),
            ..AnswerRow::default()
        },
        out,
    )
}

pub fn write_line(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let mut line = Vec::with_capacity(USUAL_BYTES);
    serde_json::to_writer(&mut line, value)?;
    line.push(b'\n');
    out.write_all(&line)
}
