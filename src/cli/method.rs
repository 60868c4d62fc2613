//! The flags that choose a method, which `solve` and `trace` share.

use super::{named, say, warn};
use crate::search::{Algorithm, Heuristic, Method, Options, Order, Weight};

#[derive(clap::Args)]
pub struct MethodFlags {
    #[arg(help = say().help_algorithm(), long, value_name = "A", value_parser = named::<Algorithm>())]
    algorithm: Option<Algorithm>,
    #[arg(help = say().help_heuristic(), long, value_name = "H", value_parser = named::<Heuristic>())]
    heuristic: Option<Heuristic>,
    #[arg(help = say().help_weight(), long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<Weight>,
    #[arg(help = say().help_order(), long, value_name = "udlr")]
    order: Option<Order>,
}

impl MethodFlags {
    /// The algorithm that the other flags imply.
    pub fn implied(&self) -> Algorithm {
        let implied =
            self.weight.map(|_| Algorithm::AStar).or(self.heuristic.map(|_| Algorithm::IdaStar));
        implied.unwrap_or_default()
    }

    /// What is given here stands in where no flag says otherwise. A flag of no use gets a warning.
    pub fn options(&self, algorithm: Algorithm, heuristic: Heuristic, limits: &Options) -> Options {
        let method = Method::new(
            self.algorithm.unwrap_or(algorithm),
            self.heuristic.unwrap_or(heuristic),
            self.weight.unwrap_or_default(),
        );
        for (flag, is_given, is_used) in [
            ("--heuristic", self.heuristic.is_some(), method.heuristic().is_some()),
            ("--weight", self.weight.is_some(), method.weight().is_some()),
            ("--order", self.order.is_some(), method.is_classic()),
        ] {
            if is_given && !is_used {
                warn(say().flag_ignored(method.algorithm().into(), flag));
            }
        }
        Options { order: self.order.unwrap_or_default(), ..method.options(limits) }
    }
}
