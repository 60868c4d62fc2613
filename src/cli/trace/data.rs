//! The trace for programs: one JSON object or CSV row a step.

use std::io::Write;

use serde::Serialize;

use super::Trace;
use crate::{
    cli::{
        answer::Answer,
        csv::Sheet,
        json::{self, Number},
    },
    puzzle::{Board, Tile},
    search::{
        Method,
        classic::{Fate, Side},
        trace::{Lists, Scored, TraceStep},
    },
};

/// A step, with its board as `B`.
#[derive(Default, Serialize)]
struct StepRow<B> {
    step: u64,
    parent: Option<u32>,
    r#move: Option<char>,
    board: B,
    g: u32,
    h: Option<Number>,
    f: Option<Number>,
    frontier: usize,
    bound: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
}

/// A step, with the lists that a CSV row has no place for.
#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    row: StepRow<&'a [Tile]>,
    children: Vec<Child<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<Vec<&'a [Tile]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<Vec<&'a [Tile]>>,
}

#[derive(Serialize)]
struct Child<'a> {
    r#move: Option<char>,
    board: &'a [Tile],
    g: u32,
    h: Option<Number>,
    f: Option<Number>,
    fate: &'static str,
}

fn child(method: Method, node: &Scored, fate: Fate) -> Child<'_> {
    Child {
        r#move: node.came_by().map(|way| way.letter()),
        board: node.board.tiles(),
        g: node.g,
        h: method.heuristic().map(|_| Number(node.h)),
        f: method.formula().map(|_| Number(node.f)),
        fate: fate.into(),
    }
}

fn arrays(nodes: &[Scored]) -> Vec<&[Tile]> {
    nodes.iter().map(|node| node.board.tiles()).collect()
}

fn side_name(method: Method, side: Side) -> Option<&'static str> {
    (method == Method::Bidirectional).then_some(if side == Side::Start { "start" } else { "goal" })
}

fn row<'a, B>(method: Method, step: &'a TraceStep, written: fn(&'a Board) -> B) -> StepRow<B> {
    let taken = &step.taken;
    StepRow {
        step: step.number,
        parent: taken.link.map(|(parent, _)| parent),
        r#move: taken.came_by().map(|way| way.letter()),
        board: written(&taken.board),
        g: taken.g,
        h: method.heuristic().map(|_| Number(taken.h)),
        f: method.formula().map(|_| Number(taken.f)),
        frontier: step.frontier,
        bound: step.bound.map(Number),
        side: side_name(method, step.side),
    }
}

pub fn write_json<'a>(trace: &Trace<'a>, out: &mut dyn Write) -> anyhow::Result<Answer<'a>> {
    let method = trace.method;
    let mut lists = Lists::default();
    let (answer, _) = trace.run(|step| {
        let lists = lists.after(step);
        let object = Object {
            row: row(method, step, Board::tiles),
            children: step.children.iter().map(|(node, fate)| child(method, node, *fate)).collect(),
            open: lists.as_ref().map(|(open, _)| arrays(open)),
            closed: lists.as_ref().map(|(_, closed)| arrays(closed)),
        };
        Ok(json::write_line(&object, out)?)
    })?;
    json::write_answer(&answer, out)?;
    Ok(answer)
}

pub fn write_csv<'a>(trace: &Trace<'a>, out: &mut dyn Write) -> anyhow::Result<Answer<'a>> {
    let sample =
        StepRow::<String> { side: side_name(trace.method, Side::Start), ..StepRow::default() };
    let mut sheet = Sheet::new(&sample, out)?;
    let (answer, _) =
        trace.run(|step| Ok(sheet.add(&row(trace.method, step, Board::to_string))?))?;
    sheet.finish()?;
    Ok(answer)
}
