//! The trace for people: each board taken, and under it each child and its fate.

use std::io::Write;

use super::Trace;
use crate::{
    cli::{
        answer::{Answer, Letters, write_puzzle},
        printer::{Format, Printer},
        say,
    },
    search::{
        Method, Metric,
        trace::{Lists, Scored},
    },
    text::{align_left, align_right, trace::figures},
};

pub fn write<'a>(trace: &Trace<'a>, out: &mut dyn Write) -> anyhow::Result<Answer<'a>> {
    let Trace { puzzle, method, options, .. } = trace;
    let board_width = puzzle.start().to_string().len().max(5);
    let row = |step: &str, from: &str, board: &str, figures: Vec<String>, note: &str| {
        let figures: String = figures.iter().map(|figure| align_right(figure, 7)).collect();
        let step = align_right(step, 6);
        let from = align_right(from, 9);
        let board = align_left(board, board_width);
        format!("{step}{from}  {board}{figures}  {note}").trim_end().to_owned()
    };
    let values =
        |node: &Scored| figures(*method, node).into_iter().map(|(_, value)| value).collect();

    write_puzzle(puzzle, out)?;
    writeln!(out, "{}", say().method_line(&method.to_string(), &options.order.to_string()))?;
    if options.metric != Metric::Moves {
        writeln!(out, "{}", say().about_g(options.metric))?;
    }
    let mut last_phase = None;
    let mut lists = Lists::default();
    let (answer, count) = trace.run(|step| {
        if step.number == 1 {
            let names =
                figures(*method, &step.taken).into_iter().map(|(name, _)| name.into()).collect();
            writeln!(
                out,
                "\n{}",
                row(say().step_column(), say().source_column(), say().board_column(), names, "")
            )?;
        }
        let phase =
            say().phase((*method == Method::Bidirectional).then_some(step.side), step.bound);
        if let Some(title) = phase.as_ref().filter(|_| phase != last_phase) {
            writeln!(out, "── {title}")?;
        }
        last_phase = phase;
        let from =
            step.taken.link.map(|(parent, way)| format!("{parent} {way}")).unwrap_or_default();
        let note = if step.taken.board == *puzzle.goal() && step.children.is_empty() {
            say().the_goal().into()
        } else {
            say().frontier_after(step.frontier)
        };
        let board = step.taken.board.to_string();
        writeln!(
            out,
            "{}",
            row(&step.number.to_string(), &from, &board, values(&step.taken), &note)
        )?;
        for (child, fate) in &step.children {
            let way = child.came_by().map(|way| format!("└ {way}")).unwrap_or_default();
            writeln!(
                out,
                "{}",
                row(
                    "",
                    &way,
                    &child.board.to_string(),
                    values(child),
                    &format!("  {}", say().fate(*fate, options.metric))
                )
            )?;
        }
        if let Some((open, closed)) = lists.after(step) {
            writeln!(out, "{:8}{}", "", say().open_list(&listed(*method, &open)))?;
            writeln!(out, "{:8}{}", "", say().closed_list(&listed(*method, closed)))?;
        }
        Ok(())
    })?;
    if count > trace.steps {
        writeln!(out, "{}", say().steps_not_shown(count - trace.steps))?;
    }
    writeln!(out)?;
    Printer { format: Format::Text, letters: Letters::Blank, is_batch: false }
        .write_outcome(&answer, out)?;
    Ok(answer)
}

fn listed(method: Method, nodes: &[Scored]) -> String {
    if nodes.is_empty() {
        return say().none().into();
    }
    let entry = |node: &Scored| {
        let named = |(name, value)| format!(" {name}={value}");
        let figures: String = figures(method, node).into_iter().map(named).collect();
        format!("[{}]{figures}", node.board)
    };
    nodes.iter().map(entry).collect::<Vec<_>>().join("  ")
}
