//! Breadth-first search from both ends at once.

use super::{
    Fate, Search, Side,
    frontier::{Frontier, Queue},
    node::{Link, Node},
    seen::{Hashed, Seen},
};
use crate::{
    puzzle::Board,
    search::{Blind, Found, GoalTest, Limit, key::Key, route::reversed},
};

/// Grows whichever end has the smaller frontier by one whole layer, until the two meet.
///
/// The route is a shortest one: while the ends are apart, every route is longer than their two
/// depths together. Two searches of half the depth meet far fewer boards than one of the whole.
///
/// ```
/// let mut options = ninefold::Options::default();
/// options.algorithm = ninefold::Algorithm::Bidirectional;
/// let solution = ninefold::solve(&"4 1 3/0 2 5/7 8 6".parse()?, &options)?;
/// assert_eq!(solution.moves().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn bidirectional<K: Key>(
    mut search: Search<Blind>,
    goal_test: GoalTest,
) -> Result<Found, Limit> {
    let [mut forward, mut backward] =
        [search.start(), search.goal()].map(|root| End::<K>::new(root, search.is_watched));
    let meeting = 'search: loop {
        let is_forward = forward.frontier.count() <= backward.frontier.count();
        search.side = if is_forward { Side::Start } else { Side::Goal };
        let (end, other) =
            if is_forward { (&mut forward, &mut backward) } else { (&mut backward, &mut forward) };
        for _ in 0..end.frontier.count() {
            let node = end.frontier.pop().expect("the layer is on the frontier");
            search.take(&node);
            if other.has_met(&node) {
                break 'search node;
            }
            for child in search.expand(&node)? {
                if !end.seen.meet(&child.board, child.came_by()) {
                    search.note(&child, Fate::Repeated);
                } else if goal_test == GoalTest::Generated && other.has_met(&child) {
                    search.note(&child, Fate::Found);
                    break 'search child;
                } else {
                    search.note(&child, Fate::Queued);
                    end.frontier.push(child);
                }
            }
            let bytes = end.seen.bytes() + other.seen.bytes();
            search.settle(&mut [&mut end.frontier, &mut other.frontier], bytes)?;
        }
    };
    search.finish(&mut [&mut forward.frontier, &mut backward.frontier]);
    let [out, back] = [forward, backward].map(|end| end.seen.route_to(&meeting.board));
    Ok(Found::shortest(out.into_iter().chain(reversed(&back)).collect()))
}

/// One of the two searches.
struct End<K> {
    frontier: Queue<K>,
    seen: Hashed<K>,
}

impl<K: Key> End<K> {
    fn new(root: Node<()>, is_observed: bool) -> Self {
        let seen = Hashed::from_iter([(K::pack(&root.board), None)]);
        Self { frontier: Queue::new(root, is_observed), seen }
    }

    fn has_met(&self, node: &Node<()>) -> bool {
        self.seen.contains_key(&K::pack(&node.board))
    }
}

/// The frontier of the end that is growing, and then the other's.
impl<K: Key> Frontier for [&mut Queue<K>; 2] {
    fn count(&self) -> usize {
        self[0].count() + self[1].count()
    }

    fn bytes(&self) -> usize {
        self[0].bytes() + self[1].bytes()
    }

    fn head(&mut self, most: usize) -> Vec<Link> {
        self[0].head(most)
    }

    fn boards(&self) -> Vec<Board> {
        [self[0].boards(), self[1].boards()].concat()
    }
}
