//! The daily: its result to share, and its calendar.

use super::{Language, clock_time, star_row};
use crate::{
    deal::Difficulty,
    game::{Record, Square},
};

const SQUARES_A_LINE: usize = 12;

impl Language {
    /// As `ninefold 2026-12-25 3×3 ★★☆ 24/20 0:41 🔥5`, over its squares.
    pub fn result_to_share(self, record: &Record, streak: usize, squares: &[Square]) -> String {
        let attempt = &record.attempt;
        let deal = attempt.deal();
        let level = deal.map(|deal| deal.difficulty).filter(|&level| level != Difficulty::Random);
        let mut words = vec![String::from("ninefold")];
        words.extend(deal.and_then(|deal| deal.daily).map(|date| date.to_string()));
        words.push(attempt.puzzle().size().to_string());
        words.extend(level.map(|level| self.difficulty(level)));
        words.push(star_row(attempt.stars(record.par)));
        words.push(match record.par {
            Some(par) => format!("{}/{par}", record.length()),
            None => record.length().to_string(),
        });
        words.push(clock_time(record.time()));
        if streak > 0 {
            words.push(format!("🔥{streak}"));
        }
        let mut text = words.join(" ");
        for line in squares.chunks(SQUARES_A_LINE) {
            text.push('\n');
            text.extend(line.iter().map(|square| match square {
                Square::Nearer => '🟩',
                Square::NoNearer => '🟥',
            }));
        }
        text
    }
}
