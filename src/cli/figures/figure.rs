//! What a picture of a search shows, in whatever format.

use crate::{
    cli::{answer::Answer, say},
    search::{
        Method,
        trace::{Outcome, SearchTree, TraceStep},
    },
};

pub struct Captions {
    pub title: String,
    pub summary: String,
}

impl Captions {
    /// `shown` says how much of the search the picture has.
    pub fn new(Answer { puzzle, method, outcome, .. }: &Answer, shown: &str) -> Self {
        let result = match outcome {
            Ok(found) => {
                let effort = found.effort();
                say().picture_result(&say().route_cost(found), effort.expanded, effort.generated)
            }
            Err(error) => say().search_stopped(&say().failure(error, *method, puzzle.size())),
        };
        let [start, goal] = [puzzle.start(), puzzle.goal()].map(ToString::to_string);
        Self {
            title: say().picture_title(&method.to_string(), &start, &goal),
            summary: format!("{shown} {result}"),
        }
    }
}

/// A tree with its captions.
pub struct Figure {
    pub tree: SearchTree,
    pub method: Method,
    pub captions: Captions,
}

impl Figure {
    /// The tree of the first `steps` of a search that took `count`.
    pub fn new(answer: &Answer, steps: &[TraceStep], count: u64) -> Self {
        let mut tree = SearchTree::default();
        for step in steps {
            tree.add(step);
        }
        if let Ok(found) = &answer.outcome {
            tree.mark(found.moves());
        }
        let captions = Captions::new(answer, &say().picture_steps(tree.steps(), count));
        Self { tree, method: answer.method, captions }
    }

    /// One of each outcome that the tree holds, for a legend.
    pub fn kinds(&self) -> Vec<Outcome> {
        use Outcome::*;
        let mut kinds = vec![Taken(1), Waiting, Repeated, OverBound, Rejected, Found];
        kinds.retain(|&kind| self.tree.nodes.iter().any(|node| node.outcome == kind));
        kinds
    }

    pub fn has_route(&self) -> bool {
        self.tree.nodes.iter().any(|node| node.is_on_route)
    }

    /// The caption of the tree that grows from `root`, if there are several.
    pub fn phase(&self, root: usize) -> Option<String> {
        let node = &self.tree.nodes[root];
        say().phase((self.method == Method::Bidirectional).then_some(node.side), node.bound)
    }
}
