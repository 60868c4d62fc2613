//! The daily: its result to share, and its calendar.

use jiff::civil::Date;

use super::{Language, clock_time, star_row};
use crate::{
    deal::Difficulty,
    game::{Record, Square},
};

const SQUARES_A_LINE: usize = 12;

impl Language {
    pub fn month(self, date: Date) -> String {
        let name = self.months().split(' ').nth(date.month() as usize - 1);
        self.month_of_year(name.unwrap_or_default(), date.year())
    }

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

sentences! {
    help_date {
        En: "Deal the daily board of a day gone by";
        Zh: "出以往某一天的每日挑战";
    }
    not_a_date {
        En: "write the year, month and day, as 2026-12-25";
        Zh: "请写成年-月-日，例如 2026-12-25";
    }
    day_to_come(date: &str, today: &str) {
        En: "{date} is still to come: today is {today}";
        Zh: "{date} 还没到：今天是 {today}";
    }
    calendar {
        En: "calendar";
        Zh: "日历";
    }
    weekdays {
        En: "Mon Tue Wed Thu Fri Sat Sun";
        Zh: "一 二 三 四 五 六 日";
    }
    months {
        En: "January February March April May June July August September October November \
             December";
        Zh: "1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月";
    }
    month_of_year(month: &str, year: i16) {
        En: "{month} {year}";
        Zh: "{year}年{month}";
    }
    other_months {
        En: "months";
        Zh: "换月份";
    }
    today_is_waiting {
        En: "Today's board is waiting.";
        Zh: "今天的挑战还没完成。";
    }
    catch_up {
        En: "Not played. A day gone by earns stars, but adds nothing to the streak.";
        Zh: "这天没有玩。补玩可以得星，但不计入连续天数。";
    }
    day_is_done {
        En: "Done. Each size and level has its daily, and these are your best stars at a first \
             win.";
        Zh: "已完成。每种大小和难度各有一题，这里是首次完成时最好的星数。";
    }
    day_done_with_help {
        En: "Done, with help.";
        Zh: "已完成，用过辅助。";
    }
    does_calendar {
        En: "calendar of past dailies";
        Zh: "每日挑战的日历";
    }
    offer_daily(key: &str) {
        En: "Today's daily: {key}.";
        Zh: "每日挑战按 {key}。";
    }
}
