//! How each search method works, in a sentence.

use super::Language;
use crate::search::{Algorithm, Heuristic, Method};

impl Language {
    pub fn summary(self, method: Method) -> String {
        let algorithm = match method.algorithm {
            Algorithm::BfsSet => self.about_bfs_set(),
            Algorithm::BfsHash => self.about_bfs_hash(),
            Algorithm::BfsCantor => self.about_bfs_cantor(),
            Algorithm::Bidirectional => self.about_bidirectional(),
            Algorithm::Iddfs => self.about_iddfs(),
            Algorithm::AStar => self.about_astar(),
            Algorithm::IdaStar => self.about_idastar(),
            Algorithm::Auto => self.about_auto(),
        };
        match method.heuristic {
            Some(heuristic) => self.with_estimate(algorithm, self.about_heuristic(heuristic)),
            None => algorithm.into(),
        }
    }

    pub fn about_heuristic(self, heuristic: Heuristic) -> &'static str {
        match heuristic {
            Heuristic::Misplaced => self.about_misplaced(),
            Heuristic::Manhattan => self.about_manhattan(),
            Heuristic::LinearConflict => self.about_linear_conflict(),
            Heuristic::Pattern => self.about_pattern(),
        }
    }
}

sentences! {
    about_bfs_set {
        En: "Tries every board 1 move out, then 2, and so on; remembers them in an ordered set.";
    }
    about_bfs_hash {
        En: "Tries every board 1 move out, then 2, and so on; remembers them in a hash table.";
    }
    about_bfs_cantor {
        En: "Tries every board 1 move out, then 2, and so on; marks them in an array, by rank.";
    }
    about_bidirectional {
        En: "Searches breadth first from the start and from the goal until the two meet.";
    }
    about_iddfs {
        En: "Tries every path of 1 move, then 2, and so on; remembers nothing but the path.";
    }
    about_astar {
        En: "Always expands the board with the fewest moves made plus estimated.";
    }
    about_idastar {
        En: "Goes depth first, and drops a path once moves made plus estimated pass a bound.";
    }
    about_auto {
        En: "Reads a small board's route from a table of them all; uses IDA* and a beam above that.";
    }
    with_estimate(algorithm: &str, estimate: &str) {
        En: "{algorithm} Estimate: {estimate}.";
    }
    about_misplaced {
        En: "the tiles away from home";
    }
    about_manhattan {
        En: "the tiles' distances from home";
    }
    about_linear_conflict {
        En: "those distances, plus 2 a tile that must step aside";
    }
    about_pattern {
        En: "exact costs for groups of tiles, from tables";
    }
}
