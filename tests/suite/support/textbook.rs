//! The textbook searches written again, slowly and plainly, from their documented rules alone.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::oracle::step;

#[derive(Clone)]
struct Node {
    tiles: Vec<u8>,
    g: u32,
    /// The step that took its parent, and the move.
    from: Option<(usize, char)>,
}

pub struct Textbook<'a> {
    pub algorithm: &'a str,
    pub heuristic: Option<&'a str>,
    pub weight: f64,
    pub order: &'a str,
    pub start: &'a [u8],
    pub goal: &'a [u8],
    pub cols: usize,
}

#[derive(Default)]
pub struct Run {
    pub steps: Vec<Value>,
    pub expanded: u64,
    pub generated: u64,
}

impl<'a> Textbook<'a> {
    pub fn on(puzzle: &'a ninefold::Puzzle, algorithm: &'a str, order: &'a str) -> Self {
        let start = puzzle.start().tiles();
        let goal = puzzle.goal().tiles();
        let cols = puzzle.size().cols();
        Self { algorithm, heuristic: None, weight: 1.0, order, start, goal, cols }
    }

    pub fn run(&self) -> Run {
        let mut run = Run::default();
        match self.algorithm {
            "iddfs" | "idastar" => self.deepen(&mut run),
            "bidirectional" => self.meet(&mut run),
            _ => self.remember(&mut run),
        }
        run
    }

    pub fn h(&self, tiles: &[u8]) -> f64 {
        let cost = |cell: usize| {
            let home = self.goal.iter().position(|&tile| tile == tiles[cell]).unwrap();
            let down = (cell / self.cols).abs_diff(home / self.cols) as f64;
            let across = (cell % self.cols).abs_diff(home % self.cols) as f64;
            match self.heuristic {
                Some("misplaced") => f64::from(cell != home),
                Some("manhattan") => down + across,
                Some("euclidean") => down.hypot(across),
                _ => 0.0,
            }
        };
        (0..tiles.len()).filter(|&cell| tiles[cell] != 0).map(cost).sum()
    }

    fn f(&self, node: &Node) -> f64 {
        let g = if self.algorithm == "greedy" { 0.0 } else { f64::from(node.g) };
        g + self.weight * self.h(&node.tiles)
    }

    fn root(tiles: &[u8]) -> Node {
        Node { tiles: tiles.to_vec(), g: 0, from: None }
    }

    fn children(&self, node: &Node, run: &mut Run) -> Vec<Node> {
        run.expanded += 1;
        let child = |letter| {
            let tiles = step(&node.tiles, self.cols, letter)?;
            Some(Node { tiles, g: node.g + 1, from: Some((run.steps.len() + 1, letter)) })
        };
        self.order.chars().filter_map(child).collect()
    }

    fn note(&self, node: &Node, frontier: usize, bound: Option<f64>, run: &mut Run) {
        let has_f = !["bfs", "dfs", "bidirectional"].contains(&self.algorithm);
        run.steps.push(json!({
            "step": run.steps.len() + 1, "parent": node.from.map(|from| from.0),
            "move": node.from.map(|from| from.1), "board": node.tiles, "g": node.g,
            "h": self.heuristic.map(|_| self.h(&node.tiles)), "f": has_f.then(|| self.f(node)),
            "frontier": frontier, "bound": bound,
        }));
    }

    fn remember(&self, run: &mut Run) {
        let mut frontier = vec![Self::root(self.start)];
        let mut best = HashMap::from([(self.start.to_vec(), 0)]);
        let rounded = |value: f64| (value * 1e6).round() as u64;
        loop {
            let key = |&at: &usize| {
                (rounded(self.f(&frontier[at])), rounded(self.h(&frontier[at].tiles)))
            };
            let is_in_order = ["bfs", "dfs"].contains(&self.algorithm);
            let node = frontier.remove(if is_in_order {
                0
            } else {
                (0..frontier.len()).min_by_key(key).unwrap()
            });
            let (mut is_over, mut new) = (node.tiles == self.goal, Vec::new());
            for child in if is_over { Vec::new() } else { self.children(&node, run) } {
                run.generated += 1;
                is_over = self.algorithm == "bfs" && child.tiles == self.goal;
                if is_over {
                    break;
                }
                let requeues = ["ucs", "astar"].contains(&self.algorithm);
                if best.get(&child.tiles).is_none_or(|&g| requeues && child.g < g) {
                    if best.insert(child.tiles.clone(), child.g).is_some() {
                        frontier.retain(|old| old.tiles != child.tiles);
                    }
                    new.push(child);
                }
            }
            let at = if self.algorithm == "dfs" { 0 } else { frontier.len() };
            frontier.splice(at..at, new);
            self.note(&node, frontier.len(), None, run);
            if is_over {
                return;
            }
        }
    }

    fn deepen(&self, run: &mut Run) {
        let mut bound = self.f(&Self::root(self.start)).ceil();
        while let Some(dropped) = self.dive(&Self::root(self.start), None, 0, bound, run) {
            bound = if self.algorithm == "iddfs" { bound + 1.0 } else { (dropped - 1e-9).ceil() };
        }
    }

    /// The lowest f dropped, or `None` if the goal is found.
    fn dive(
        &self,
        node: &Node,
        parent: Option<&[u8]>,
        waiting: usize,
        bound: f64,
        run: &mut Run,
    ) -> Option<f64> {
        let is_leaf =
            node.tiles == self.goal || self.algorithm == "iddfs" && f64::from(node.g) == bound;
        let mut children = if is_leaf { Vec::new() } else { self.children(node, run) };
        children.retain(|child| Some(&child.tiles[..]) != parent);
        run.generated += children.len() as u64;
        let (kept, dropped): (Vec<_>, Vec<_>) =
            children.iter().partition(|child| self.f(child) < bound + 1e-9);
        self.note(node, waiting + kept.len(), Some(bound), run);
        let mut lowest = dropped.iter().map(|child| self.f(child)).fold(f64::INFINITY, f64::min);
        for (at, child) in kept.iter().enumerate() {
            lowest = lowest.min(self.dive(
                child,
                Some(&node.tiles),
                waiting + kept.len() - at - 1,
                bound,
                run,
            )?);
        }
        (node.tiles != self.goal).then_some(lowest)
    }

    fn meet(&self, run: &mut Run) {
        let mut frontiers = [self.start, self.goal].map(|tiles| vec![Self::root(tiles)]);
        let mut seen = [self.start, self.goal].map(|tiles| vec![tiles.to_vec()]);
        loop {
            let end = usize::from(frontiers[1].len() < frontiers[0].len());
            for _ in 0..frontiers[end].len() {
                let (node, mut has_met) = (frontiers[end].remove(0), self.start == self.goal);
                for child in if has_met { Vec::new() } else { self.children(&node, run) } {
                    run.generated += 1;
                    has_met = seen[1 - end].contains(&child.tiles);
                    if has_met {
                        break;
                    }
                    if !seen[end].contains(&child.tiles) {
                        seen[end].push(child.tiles.clone());
                        frontiers[end].push(child);
                    }
                }
                self.note(&node, frontiers[0].len() + frontiers[1].len(), None, run);
                run.steps.last_mut().unwrap()["side"] = ["start", "goal"][end].into();
                if has_met {
                    return;
                }
            }
        }
    }
}
