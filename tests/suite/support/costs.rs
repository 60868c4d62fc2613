//! Dijkstra's algorithm on the plain rules, sharing no code with the product.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
};

use ninefold::{Board, Metric};

use super::oracle::{Distances, step};

/// Each board that one move leads to, with its letters and its price. In runs, a move is a whole run.
fn edges(tiles: &[u8], cols: usize, metric: Metric) -> Vec<(Vec<u8>, String, usize)> {
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    let mut edges = Vec::new();
    for letter in "udlr".chars() {
        let mut letters = String::new();
        let mut last = tiles.to_vec();
        while let Some(next) = step(&last, cols, letter) {
            letters.push(letter);
            let price = if metric == Metric::Tiles { next[blank].into() } else { 1 };
            edges.push((next.clone(), letters.clone(), price));
            last = next;
            if metric != Metric::Runs {
                break;
            }
        }
    }
    edges
}

/// The costs of the `most` cheapest boards.
pub fn costs(goal: &Board, metric: Metric, most: usize) -> Distances {
    let mut costs = HashMap::new();
    let mut queue = BinaryHeap::from([Reverse((0, goal.tiles().to_vec()))]);
    while let Some(Reverse((cost, tiles))) = queue.pop().filter(|_| costs.len() < most) {
        if costs.contains_key(&tiles) {
            continue;
        }
        for (next, _, price) in edges(&tiles, goal.size().cols(), metric) {
            if !costs.contains_key(&next) {
                queue.push(Reverse((cost + price, next)));
            }
        }
        costs.insert(tiles, cost);
    }
    costs
}

/// Every cheapest route, in alphabetical order.
pub fn routes(tiles: &[u8], cols: usize, metric: Metric, costs: &Distances) -> Vec<String> {
    if costs[tiles] == 0 {
        return vec![String::new()];
    }
    let mut all = Vec::new();
    for (next, letters, price) in edges(tiles, cols, metric) {
        if costs.get(&next).is_some_and(|rest| rest + price == costs[tiles]) {
            all.extend(
                routes(&next, cols, metric, costs).iter().map(|rest| letters.clone() + rest),
            );
        }
    }
    all.sort();
    all
}

/// What these letters cost from this board.
pub fn cost_of(start: &Board, letters: &str, metric: Metric) -> usize {
    let mut tiles = start.tiles().to_vec();
    let mut cost = 0;
    let mut last = ' ';
    for letter in letters.chars() {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        tiles = step(&tiles, start.size().cols(), letter).unwrap();
        cost += match metric {
            Metric::Tiles => tiles[blank].into(),
            Metric::Runs => usize::from(letter != last),
            _ => 1,
        };
        last = letter;
    }
    cost
}
