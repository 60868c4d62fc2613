//! Implements Gaschnig's estimate, and sets it against Manhattan distance in A*.
//!
//! `cargo run --example own_heuristic --no-default-features`

use std::error::Error;

use ninefold::{Board, Dealer, Difficulty, Estimate, Goal, Manhattan, Options, astar};

/// The moves needed if any tile could jump into the blank, from however far (Gaschnig, 1979).
struct Gaschnig {
    goal: Board,
}

impl Estimate for Gaschnig {
    fn estimate(&self, board: &Board) -> f64 {
        let mut tiles = board.tiles().to_vec();
        let goal = self.goal.tiles();
        let mut blank = board.blank();
        let mut jumps = 0.0;
        loop {
            // The tile that belongs where the blank is, or with the blank at home, any stray one.
            let jumper = match goal[blank] {
                0 => (0..tiles.len()).find(|&cell| tiles[cell] != goal[cell]),
                wanted => tiles.iter().position(|&tile| tile == wanted),
            };
            let Some(cell) = jumper else { return jumps };
            tiles.swap(blank, cell);
            blank = cell;
            jumps += 1.0;
        }
    }

    /// Every real move is also a jump, so no real route is shorter.
    fn is_admissible(&self, goal: &Board) -> bool {
        *goal == self.goal
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    const BOARDS: u64 = 20;
    let size = "3".parse()?;
    let options = Options::default();
    let goal = Goal::Last.board(size);
    let estimates: [&dyn Estimate; 2] = [&Gaschnig { goal }, &Manhattan::new(&goal)];
    println!("Boards that A* expands, as a mean of {BOARDS} puzzles\n\nDepth  Gaschnig  Manhattan");
    for depth in [8, 12, 16, 20, 24] {
        let mut dealer = Dealer::new(size, &Goal::Last, Difficulty::Moves(depth), 1)?;
        let mut expanded = [0; 2];
        for puzzle in (0..BOARDS).map(|_| dealer.deal()) {
            for (total, estimate) in expanded.iter_mut().zip(estimates) {
                let solution = astar(&puzzle, estimate, &options)?;
                assert!(solution.is_optimal() && solution.moves().len() == depth);
                *total += solution.effort().expanded;
            }
        }
        println!("{depth:>5}{:>10}{:>11}", expanded[0] / BOARDS, expanded[1] / BOARDS);
    }
    Ok(())
}
