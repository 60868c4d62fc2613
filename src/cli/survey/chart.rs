//! Boards generated against depth, on a log scale. Each method has a shape as well as a colour.

use std::{
    f64::consts::TAU,
    io::{self, Write},
};

use super::Survey;
use crate::{
    cli::{
        figures::svg::{INK, Point, Svg},
        say,
    },
    text::grouped,
};

const CORNER: Point = (110.0, 76.0);
const PLOT: Point = (520.0, 360.0);
const COLOURS: [&str; 7] = ["#1f5fbf", "#c25a00", "#17845a", "#9a2cc2", "#c62f28", "#00839b", INK];

pub fn write(survey: &Survey, out: &mut dyn Write) -> io::Result<()> {
    let mut svg = Svg::default();
    let (left, top) = CORNER;
    let right = left + PLOT.0;
    let bottom = top + PLOT.1;
    let deepest = survey.cells.iter().map(|cell| cell.depth).fold(1, usize::max);
    let most = survey.cells.iter().filter_map(|cell| cell.generated).fold(10.0, f64::max);
    let decades = most.log10().ceil();
    let x = |depth: usize| left + (PLOT.0 - 20.0) * depth as f64 / deepest as f64;
    let y = |boards: f64| bottom - PLOT.1 * boards.log10() / decades;

    svg.label((24.0, 24.0), 16.0, r#"font-weight="bold""#, say().survey_chart_title());
    let mut width = svg.label((24.0, 46.0), 12.0, "", &survey.title());
    for boards in (0..=decades as u32).map(|decade| 10_u64.pow(decade)) {
        let y = y(boards as f64);
        svg.line((left, y), (right, y), r##"stroke="#d5d9e2""##);
        svg.text((left - 8.0, y), 12.0, r#"text-anchor="end""#, &grouped(boards));
    }
    for depth in survey.rows().map(|row| row[0].depth) {
        svg.line((x(depth), bottom), (x(depth), bottom + 5.0), &format!(r#"stroke="{INK}""#));
        svg.text((x(depth), bottom + 16.0), 12.0, "", &depth.to_string());
    }
    for end in [(left, top), (right, bottom)] {
        svg.line((left, bottom), end, &format!(r#"stroke="{INK}""#));
    }
    svg.text(((left + right) / 2.0, bottom + 40.0), 13.0, "", say().depth_axis());
    svg.text(
        (-(top + bottom) / 2.0, 24.0),
        13.0,
        r#"transform="rotate(-90)""#,
        say().generated_axis(),
    );

    let mut key = (right + 36.0, top);
    for (series, method) in survey.methods.iter().enumerate() {
        let cells: Vec<_> = survey.rows().map(|row| &row[series]).collect();
        let points: Vec<_> =
            cells.iter().map(|cell| Some((x(cell.depth), y(cell.generated?)))).collect();
        let stroke = format!(r#"stroke="{}" stroke-width="2""#, COLOURS[series % COLOURS.len()]);
        for (from, to) in points.windows(2).filter_map(|pair| pair[0].zip(pair[1])) {
            svg.line(from, to, &stroke);
        }
        svg.line((key.0 - 14.0, key.1), (key.0 + 14.0, key.1), &stroke);
        for point in points.into_iter().flatten().chain([key]) {
            marker(series, point, &stroke, &mut svg);
        }
        let cut: Vec<_> = cells
            .iter()
            .filter(|cell| cell.generated.is_none())
            .map(|cell| cell.depth.to_string())
            .collect();
        let note = (!cut.is_empty()).then(|| say().limit_at_depths(&cut.join(", ")));
        for text in [method.to_string()].into_iter().chain(note) {
            width = width.max(svg.label((key.0 + 22.0, key.1), 12.0, "", &text));
            key.1 += 16.0;
        }
        key.1 += 8.0;
    }
    svg.write((width + 24.0, key.1.max(bottom + 64.0)), say().survey_chart_title(), out)
}

/// A circle, a triangle or a diamond; filled, and then hollow.
fn marker(series: usize, (x, y): Point, stroke: &str, svg: &mut Svg) {
    let sides = [24, 3, 4][series % 3];
    let corners = (0..sides).map(|corner| {
        let (across, up) = (TAU * f64::from(corner) / f64::from(sides)).sin_cos();
        format!("{:.1},{:.1} ", x + 4.5 * across, y - 4.5 * up)
    });
    let fill = if series % 6 < 3 { COLOURS[series % COLOURS.len()] } else { "white" };
    svg.add(format!(
        r#"<polygon points="{}" fill="{fill}" {stroke}/>"#,
        corners.collect::<String>()
    ));
}
