//! Where a tree's nodes go: each subtree as close to its elder siblings as its outline allows, and
//! each parent over the middle of its children (Reingold and Tilford, 1981).

use crate::search::trace::SearchTree;

/// For each level of a subtree, the least and the greatest x, from its root's.
type Outline = Vec<(f64, f64)>;

/// Each node's x, in node widths. Every tree's leftmost node is at 0.
pub fn columns(tree: &SearchTree) -> Vec<f64> {
    let mut xs = vec![0.0; tree.nodes.len()];
    let mut outlines = vec![Outline::new(); tree.nodes.len()];
    for (at, node) in tree.nodes.iter().enumerate().rev() {
        let mut below = Outline::new();
        for &child in &node.children {
            let outline = std::mem::take(&mut outlines[child]);
            let x = below
                .iter()
                .zip(&outline)
                .map(|(elder, own)| elder.1 + 1.0 - own.0)
                .fold(0.0, f64::max);
            for (level, (least, most)) in outline.into_iter().enumerate() {
                match below.get_mut(level) {
                    Some(known) => known.1 = most + x,
                    None => below.push((least + x, most + x)),
                }
            }
            xs[child] = x;
        }
        let middle = node.children.last().map_or(0.0, |&last| xs[last] / 2.0);
        for &child in &node.children {
            xs[child] -= middle;
        }
        let centred = below.into_iter().map(|(least, most)| (least - middle, most - middle));
        outlines[at] = [(0.0, 0.0)].into_iter().chain(centred).collect();
    }
    for (at, node) in tree.nodes.iter().enumerate() {
        xs[at] += match node.parent {
            Some(parent) => xs[parent],
            None => -outlines[at].iter().map(|level| level.0).fold(0.0, f64::min),
        };
    }
    xs
}
