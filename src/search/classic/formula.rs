use crate::search::{Metric, Weight};

/// How f is made of g and h. It is their plain sum by default.
#[derive(Clone, Copy)]
pub struct Formula {
    g_weight: f64,
    h_weight: f64,
}

impl Formula {
    pub const H_ALONE: Self = Self { g_weight: 0.0, h_weight: 1.0 };

    /// f = g + W·h.
    pub fn weighted(weight: Weight) -> Self {
        Self { g_weight: 1.0, h_weight: weight.0 }
    }

    /// What h counts where g counts in `metric`. Rounded down to runs, h alone would be flat all
    /// round the goal, so it stays in moves.
    pub fn metric_of_h(self, metric: Metric) -> Metric {
        if metric == Metric::Runs && self.g_weight == 0.0 { Metric::Moves } else { metric }
    }

    pub fn f(self, g: u32, h: f64) -> f64 {
        // A weight of 0 times an infinite estimate is not a number.
        self.g_weight * f64::from(g) + (self.h_weight * h).max(0.0)
    }
}

impl Default for Formula {
    fn default() -> Self {
        Self::weighted(Weight::ONE)
    }
}
