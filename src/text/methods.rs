//! How each search method works, in a sentence.

use super::Language;
use crate::search::{Heuristic, Method, Weight};

impl Language {
    pub fn summary(self, method: Method) -> String {
        let algorithm = match method {
            Method::BfsSet => self.about_bfs_set(),
            Method::Dfs => self.about_dfs(),
            Method::Ucs => self.about_ucs(),
            Method::Greedy(_) => self.about_greedy(),
            Method::AStar(_, weight) if weight > Weight::ONE => self.about_weighted(),
            Method::Bfs | Method::BfsHash => self.about_bfs_hash(),
            Method::BfsCantor => self.about_bfs_cantor(),
            Method::Bidirectional => self.about_bidirectional(),
            Method::Iddfs => self.about_iddfs(),
            Method::AStar(..) => self.about_astar(),
            Method::IdaStar(..) => self.about_idastar(),
            Method::Beam(..) => self.about_beam(),
            Method::HillClimbing(_) => self.about_hill_climbing(),
            Method::Annealing(_) => self.about_annealing(),
            Method::Human => self.about_human(),
            Method::Auto => self.about_auto(),
        };
        match method.heuristic() {
            Some(heuristic) => self.with_estimate(algorithm, self.about_heuristic(heuristic)),
            None => algorithm.into(),
        }
    }
}

sentences! {
    about_bfs_set {
        En: "Tries every board 1 move out, then 2, and so on; remembers them in an ordered set.";
        Zh: "先试遍 1 步可达的局面，再试 2 步的，依此类推；用有序集合记住见过的。";
    }
    about_bfs_hash {
        En: "Tries every board 1 move out, then 2, and so on; remembers them in a hash table.";
        Zh: "先试遍 1 步可达的局面，再试 2 步的，依此类推；用哈希表记住见过的。";
    }
    about_bfs_cantor {
        En: "Tries every board 1 move out, then 2, and so on; marks them in an array, by rank.";
        Zh: "先试遍 1 步可达的局面，再试 2 步的，依此类推；按康托展开记在数组里。";
    }
    about_bidirectional {
        En: "Searches breadth first from the start and from the goal until the two meet.";
        Zh: "从初始和目标两端同时做广度优先搜索，直到相遇。";
    }
    about_iddfs {
        En: "Tries every path of 1 move, then 2, and so on; remembers nothing but the path.";
        Zh: "先试遍长 1 步的路径，再试 2 步的，依此类推；只记住当前路径。";
    }
    about_astar {
        En: "Always expands the board with the fewest moves made plus estimated.";
        Zh: "总是扩展“已走步数 + 估计步数”最小的局面。";
    }
    about_idastar {
        En: "Goes depth first, and drops a path once moves made plus estimated pass a bound.";
        Zh: "深度优先搜索，“已走步数 + 估计步数”一超过阈值就回头。";
    }
    about_auto {
        En: "Reads a small board's route from a table of them all; uses IDA* and a beam above that.";
        Zh: "小棋盘直接查表，表里有全部局面；更大的用 IDA* 和束搜索。";
    }
    with_estimate(algorithm: &str, estimate: &str) {
        En: "{algorithm} Estimate: {estimate}.";
        Zh: "{algorithm}估计：{estimate}。";
    }
    about_heuristic(heuristic: Heuristic) {
        Heuristic::Misplaced => {
            En: "the tiles away from home";
            Zh: "未归位的方块数";
        }
        Heuristic::Euclidean => {
            En: "the tiles' straight-line distances from home";
            Zh: "各方块到目标位置的直线距离之和";
        }
        Heuristic::Manhattan => {
            En: "the tiles' distances from home, along rows and columns";
            Zh: "各方块沿横竖方向到目标位置的距离之和";
        }
        Heuristic::LinearConflict => {
            En: "Manhattan distance, plus 2 a tile that must step aside";
            Zh: "曼哈顿距离，每个必须让路的方块再加 2";
        }
        Heuristic::Pattern => {
            En: "exact costs for groups of tiles, from tables";
            Zh: "查表得到的各组方块的精确代价";
        }
    }

    about_human {
        En: "Places a line at a time, as a person would, with no search at all.";
        Zh: "像人一样逐行还原，完全不用搜索。";
    }

    about_dfs {
        En: "Follows one path for as long as it finds new boards. Its route can be huge.";
        Zh: "沿一条路一直走到没有新局面为止。得到的解可能极长。";
    }
    about_ucs {
        En: "Always expands the board with the fewest moves made: A* with no estimate.";
        Zh: "总是扩展已走步数最少的局面，即不带估计的 A*。";
    }
    about_greedy {
        En: "Always expands the board that looks nearest. Quick, and proves nothing.";
        Zh: "总是扩展看起来离目标最近的局面。很快，但不保证最短。";
    }
    about_beam {
        En: "Goes breadth first, but keeps only the boards that look nearest at each depth.";
        Zh: "广度优先，但每层只保留看起来离目标最近的几个局面。";
    }
    about_hill_climbing {
        En: "Always makes the move that looks best, and is stuck where none looks better.";
        Zh: "总是走看起来最好的一步；没有更好的就卡住。";
    }
    about_annealing {
        En: "Moves at random, and ever more seldom to a board that looks worse.";
        Zh: "随机走动，接受更差局面的概率越来越小。";
    }
    about_weighted {
        En: "A* with its estimate multiplied: quicker, but the route may be longer.";
        Zh: "放大估计值的 A*：更快，但解可能更长。";
    }
}
