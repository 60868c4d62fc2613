//! The second course: each lesson is one skill on the way from the method's 38 moves to par's 22.

use strum::IntoStaticStr;

use crate::{
    deal::StableRng,
    game::{Drill, Lesson},
    puzzle::{Goal, Size, Tile},
    search::{
        Budget,
        placing::{Placer, Placing},
    },
};

const TOP_ROW: [Tile; 3] = [1, 2, 3];
const LEFT_COLUMN: [Tile; 3] = [1, 4, 7];
/// The wrong choice of a line costs at least this much, so that the right one can be seen.
const CLEAR_GAP: usize = 6;

/// Their names are stored, as those of lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DrillLesson {
    ShortWalk,
    WholeLine,
    RowOrColumn,
    LookAhead,
}

impl DrillLesson {
    /// The par of each board, in order.
    pub fn pars(self) -> [usize; Lesson::BOARDS as usize] {
        match self {
            Self::ShortWalk => [6, 9, 12],
            Self::WholeLine => [6, 9, 12],
            Self::RowOrColumn => [6, 8, 10],
            Self::LookAhead => [6, 9, 12],
        }
    }

    /// The next board, once so many are solved.
    pub fn drill(self, solved: u8, placer: &Placer, rng: &mut StableRng) -> Drill {
        let goal = Goal::Last.board(Size::CLASSIC);
        let par = self.pars()[usize::from(solved) % self.pars().len()];
        let (place, keep): (&[Tile], &[Tile]) = match self {
            Self::ShortWalk => return walk_round_a_corner(par, placer, rng),
            Self::WholeLine => (&TOP_ROW, &[]),
            Self::RowOrColumn => return choice_of_lines(par, placer, rng),
            Self::LookAhead => (&[4, 5, 6, 7, 8], &TOP_ROW),
        };
        Drill::fresh(&Placing::new(&goal, place, keep), par, placer, rng)
    }
}

fn walk_round_a_corner(par: usize, placer: &Placer, rng: &mut StableRng) -> Drill {
    let placing = Placing::new(&Goal::Last.board(Size::CLASSIC), &[1], &[]);
    loop {
        let drill = Drill::fresh(&placing, par, placer, rng);
        let (row, col) = Size::CLASSIC.row_col(drill.start.cell_of(1));
        if row > 0 && col > 0 && drill.par.moves() == par {
            return drill;
        }
    }
}

fn choice_of_lines(par: usize, placer: &Placer, rng: &mut StableRng) -> Drill {
    let goal = Goal::Last.board(Size::CLASSIC);
    let mut lines = [TOP_ROW, LEFT_COLUMN].map(|line| Placing::new(&goal, &line, &[]));
    rng.shuffle(&mut lines);
    let [shorter, longer] = lines;
    loop {
        let drill = Drill::fresh(&shorter, par, placer, rng);
        let distances = placer.distances(&longer, &Budget::unlimited());
        let other_par = distances.and_then(|distances| distances.from(&drill.start));
        if other_par.is_none_or(|other| other >= par + CLEAR_GAP) {
            return Drill { other_choice: Some(longer), ..drill };
        }
    }
}
