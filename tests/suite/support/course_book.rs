//! The local and depth-limited searches written again, from their documented rules alone.

use std::collections::HashMap;

use rand::Rng;
use serde_json::{Value, json};

use super::{objects, oracle::step, rng, run, textbook::Textbook};

#[derive(Clone)]
struct Node {
    tiles: Vec<u8>,
    moves: String,
}

/// Each step's board, g, children and OPEN list, and the route if there is one.
#[derive(Default)]
pub struct Walk {
    steps: Vec<Value>,
    pub route: Option<String>,
}

impl Walk {
    /// Returns whether the node is the goal.
    fn ends_at(&mut self, node: &Node, book: &Textbook) -> bool {
        self.steps.push(json!([node.tiles, node.moves.len(), [], null]));
        self.route = (node.tiles == book.goal).then(|| node.moves.clone());
        self.route.is_some()
    }

    fn note(&mut self, children: &[Node], open: &[Node]) {
        let boards = |nodes: &[Node]| Value::from_iter(nodes.iter().map(|node| node.tiles.clone()));
        let last = self.steps.last_mut().unwrap();
        last[2] = boards(children);
        last[3] = boards(open);
    }

    /// Holds the first steps and the answer of `trace`, with these flags, against this walk.
    #[track_caller]
    pub fn assert_is_traced(&self, puzzle: &ninefold::Puzzle, flags: &str) {
        let run =
            run(&format!("trace --format json --lists --steps 60 {flags}"), puzzle.to_string());
        let mut steps = objects(&run.stdout);
        let answer = steps.pop().unwrap();
        assert_eq!(steps.len(), self.steps.len().min(60), "{puzzle} {flags}");
        for (ours, theirs) in steps.iter().zip(&self.steps) {
            let children = ours["children"].as_array().unwrap().iter();
            let children = Value::from_iter(children.map(|child| child["board"].clone()));
            let open = if theirs[3].is_null() { &Value::Null } else { &ours["open"] };
            assert_eq!(
                json!([ours["board"], ours["g"], children, open]),
                *theirs,
                "{puzzle} {flags}"
            );
        }
        let generated: usize =
            self.steps.iter().map(|step| step[2].as_array().unwrap().len()).sum();
        assert_eq!(answer["generated"], generated, "{puzzle} {flags}");
        assert_eq!(answer["moves"], json!(self.route), "{puzzle} {flags}");
        assert_eq!(run.status, if self.route.is_some() { 0 } else { 3 });
    }
}

fn start(book: &Textbook) -> Node {
    Node { tiles: book.start.to_vec(), moves: String::new() }
}

fn children(book: &Textbook, node: &Node) -> Vec<Node> {
    let child = |letter| {
        let tiles = step(&node.tiles, book.cols, letter)?;
        Some(Node { tiles, moves: format!("{}{letter}", node.moves) })
    };
    book.order.chars().filter_map(child).collect()
}

/// Rounded, so that sums which should tie do.
fn rank(book: &Textbook, node: &Node) -> u64 {
    (book.h(&node.tiles) * 1e6).round() as u64
}

/// `bfs` that tests a board when it is taken, or `dfs` to a depth.
pub fn blind(book: &Textbook, limit: usize) -> Walk {
    let mut walk = Walk::default();
    let mut open = vec![start(book)];
    let mut depths = HashMap::from([(book.start.to_vec(), 0)]);
    while !open.is_empty() {
        let node = open.remove(0);
        if walk.ends_at(&node, book) {
            break;
        }
        let made = if node.moves.len() < limit { children(book, &node) } else { Vec::new() };
        let mut new = made.clone();
        new.retain(|child| depths.get(&child.tiles).is_none_or(|&old| child.moves.len() < old));
        depths.extend(new.iter().map(|child| (child.tiles.clone(), child.moves.len())));
        let at = if book.algorithm == "dfs" { 0 } else { open.len() };
        open.splice(at..at, new);
        walk.note(&made, &open);
    }
    walk
}

/// Gathers a whole depth and then cuts it, where the program cuts as it goes.
pub fn beam(book: &Textbook, width: usize) -> Walk {
    let mut walk = Walk::default();
    let mut layer = vec![start(book)];
    let mut kept = Vec::new();
    while !layer.is_empty() {
        kept.extend(layer.iter().map(|node| node.tiles.clone()));
        let mut next: Vec<Node> = Vec::new();
        for (at, node) in layer.iter().enumerate() {
            if walk.ends_at(node, book) {
                return walk;
            }
            let made = children(book, node);
            for child in &made {
                if !kept.contains(&child.tiles) && next.iter().all(|old| old.tiles != child.tiles) {
                    next.push(child.clone());
                }
            }
            next.sort_by_key(|node| rank(book, node));
            walk.note(&made, &[&layer[at + 1..], &next[..width.min(next.len())]].concat());
        }
        next.truncate(width);
        layer = next;
    }
    walk
}

pub fn hill_climbing(book: &Textbook) -> Walk {
    let mut walk = Walk::default();
    let mut node = start(book);
    while !walk.ends_at(&node, book) {
        let made = children(book, &node);
        let best = made.iter().min_by_key(|child| rank(book, child)).unwrap();
        if rank(book, best) >= rank(book, &node) {
            walk.note(&made, &[]);
            break;
        }
        walk.note(&made, std::slice::from_ref(best));
        node = best.clone();
    }
    walk
}

pub fn annealing(book: &Textbook, seed: u64) -> Walk {
    let mut walk = Walk::default();
    let mut random = rng(seed);
    let mut node = start(book);
    for tried in 0.. {
        let temperature = 2.0 * 0.99995_f64.powi(tried);
        if walk.ends_at(&node, book) || temperature < 0.25 {
            break;
        }
        let mut made = children(book, &node);
        let child = made.remove((random.next_u64() % made.len() as u64) as usize);
        let rise = book.h(&child.tiles) - book.h(&node.tiles);
        let chance = (-rise / temperature).exp();
        if rise < 1e-9 || (random.next_u64() as f64) < chance * u64::MAX as f64 {
            node = child.clone();
        }
        walk.note(&[child], std::slice::from_ref(&node));
    }
    walk
}
