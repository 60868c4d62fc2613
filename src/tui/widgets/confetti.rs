use ratatui::buffer::Buffer;

use super::grid::Grid;
use crate::tui::theme::Theme;

/// Pieces thrown up from the bottom of the board, which are gone as `time` reaches 1. They pass
/// behind the numbers.
pub fn draw(theme: &Theme, time: f32, grid: &Grid, buffer: &mut Buffer) {
    const SHAPES: [char; 4] = ['◆', '●', '▲', '■'];
    let area = grid.area;
    let width = f32::from(area.width);
    let height = f32::from(area.height);
    for piece in 0..usize::from(area.width + area.height) {
        // Multiples of an irrational number scatter evenly, and alike in every frame.
        let scatter = |step: f32| (piece as f32 * step).fract();
        let flight = (time - 0.3 * scatter(0.414_214)) / 0.7;
        let rise = 4.0 * flight * (1.0 - flight) * (0.45 + 0.55 * scatter(0.732_051));
        let x = area.x + (width * (0.5 + (scatter(0.618_034) - 0.5) * flight.sqrt())) as u16;
        let y = area.y + (height * (1.0 - rise)) as u16;
        if let Some(cell) = buffer.cell_mut((x, y)).filter(|cell| {
            rise > 0.0 && cell.symbol() == " " && !grid.is_near_number((x, y).into())
        }) {
            cell.set_char(SHAPES[piece % SHAPES.len()]);
            if let Some(colour) =
                theme.rainbow.iter().cycle().nth(piece).and_then(|paint| paint.face)
            {
                cell.set_fg(colour);
            }
        }
    }
}
