//! The guide's marks and words, which the game and the lessons share.

use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::{
    context::View,
    widgets::{
        board::{BoardView, CellMark, TileMark},
        page::wrapped,
    },
};
use crate::{game::Guidance, search::Pattern};

/// Dims what is finished, and points out the tile to move and the cell to take it to.
pub fn mark(board: &mut BoardView, guidance: &Guidance) {
    let Guidance { stage, step, .. } = guidance;
    let moving = step.tile().map_or_else(|| stage.tiles.clone(), |tile| vec![tile]);
    board.tiles.extend(guidance.finished().map(|tile| (tile, TileMark::Finished)));
    board.tiles.extend(step.parked().into_iter().map(|tile| (tile, TileMark::Parked)));
    board.tiles.extend(moving.into_iter().map(|tile| (tile, TileMark::Focus)));
    if !matches!(step.pattern, Pattern::Turn { .. }) {
        board.cells.push((step.target, CellMark::Target));
    }
    if let Pattern::Free { dead_end, .. } = step.pattern {
        board.cells.push((dead_end, CellMark::Barred));
    }
}

pub fn title(view: &View, guidance: &Guidance) -> Line<'static> {
    let title = format!(" {} ", view.say.place_tiles(&guidance.stage.tiles));
    Line::from(Span::styled(title, view.theme.focus.style()).bold())
}

/// What to do and then why, or first what has gone wrong.
pub fn words(
    View { say, theme, .. }: &View,
    guidance: &Guidance,
    width: u16,
) -> Vec<Line<'static>> {
    let instruction = wrapped(&say.instruction(guidance.step.pattern), width);
    if guidance.is_setback {
        let note = wrapped(say.setback(), width).map(|line| line.style(theme.accent));
        return note.chain(instruction).collect();
    }
    let reason = wrapped(&say.reason(guidance.step.pattern), width);
    instruction.chain(reason.map(|line| line.style(theme.muted))).collect()
}
