//! The flags that choose a method and its rules, which the commands that search share.

use std::num::NonZeroUsize;

use anyhow::ensure;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::{named, number_in, say, warn};
use crate::search::{
    Algorithm, Aliased, GoalTest, Heuristic, Method, Metric, Options, Order, Weight,
};

#[derive(clap::Args)]
pub struct MethodFlags {
    #[arg(help = say().help_metric(), long, value_name = "M", value_parser = named::<Metric>(), default_value_t)]
    metric: Metric,
    #[arg(help = say().help_algorithm(), long, value_name = "A", value_parser = aliased::<Algorithm>())]
    algorithm: Option<Algorithm>,
    #[arg(help = say().help_heuristic(), long, value_name = "H", value_parser = aliased::<Heuristic>())]
    heuristic: Option<Heuristic>,
    #[arg(help = say().help_weight(), long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<Weight>,
    #[arg(help = say().help_width(), long, value_name = "N", value_parser = number_in(1..=u32::MAX), allow_negative_numbers = true)]
    width: Option<u32>,
    #[arg(help = say().help_annealing_seed(), long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RuleFlags,
}

/// What courses settle in different ways.
#[derive(clap::Args)]
pub struct RuleFlags {
    #[arg(help = say().help_order(), long, value_name = "udlr")]
    order: Option<Order>,
    #[arg(help = say().help_goal_test(), long, value_name = "WHEN", value_parser = named::<GoalTest>())]
    goal_test: Option<GoalTest>,
    #[arg(help = say().help_depth_limit(), long, value_name = "N", value_parser = number_in(0..=u32::MAX), allow_negative_numbers = true)]
    depth_limit: Option<u32>,
}

impl MethodFlags {
    /// The algorithm that the other flags imply.
    pub fn implied(&self) -> Algorithm {
        let implied =
            self.weight.map(|_| Algorithm::AStar).or(self.heuristic.map(|_| Algorithm::IdaStar));
        implied.unwrap_or_default()
    }

    /// What is given here stands in where no flag says otherwise. A flag of no use gets a warning.
    pub fn options(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        limits: &Options,
    ) -> anyhow::Result<Options> {
        let width = self.width.and_then(|width| NonZeroUsize::new(width as usize));
        let chosen = Options {
            algorithm: self.algorithm.or(width.map(|_| Algorithm::Beam)).unwrap_or(algorithm),
            metric: self.metric,
            heuristic: self.heuristic.unwrap_or(heuristic),
            weight: self.weight.unwrap_or_default(),
            width: width.unwrap_or(limits.width),
            seed: self.seed.unwrap_or(limits.seed),
            ..limits.clone()
        };
        let method = Method::of(&chosen);
        if width.is_some() {
            require("--width", &[method], |method| method.width().is_some())?;
        }
        let options = self.rules.options(&[method], &chosen)?;
        for (flag, is_given, is_used) in [
            ("--heuristic", self.heuristic.is_some(), method.heuristic().is_some()),
            ("--weight", self.weight.is_some(), method.weight().is_some()),
            ("--order", self.rules.order.is_some(), method.is_classic()),
            ("--seed", self.seed.is_some(), method.algorithm() == Algorithm::Annealing),
        ] {
            if is_given && !is_used {
                warn(say().flag_ignored(method.algorithm().into(), flag));
            }
        }
        Ok(method.options(&options))
    }
}

impl RuleFlags {
    /// Fails if a rule is given that none of the methods would keep.
    pub fn options(&self, methods: &[Method], limits: &Options) -> anyhow::Result<Options> {
        match self.goal_test {
            Some(GoalTest::Taken) => require("--goal-test", methods, Method::is_classic)?,
            Some(GoalTest::Generated) => {
                require("--goal-test generated", methods, Method::is_breadth_first)?
            }
            None => {}
        }
        if self.depth_limit.is_some() {
            require("--depth-limit", methods, Method::takes_a_depth_limit)?;
        }
        Ok(Options {
            order: self.order.unwrap_or_default(),
            goal_test: self.goal_test.unwrap_or_default(),
            depth_limit: self.depth_limit,
            ..limits.clone()
        })
    }
}

/// Fails unless one of the methods takes the flag, and then names those that do.
fn require(flag: &str, methods: &[Method], takes_it: fn(Method) -> bool) -> anyhow::Result<()> {
    let takers =
        Algorithm::VARIANTS.iter().copied().map(method_of).filter(|&method| takes_it(method));
    let names: Vec<_> = takers.map(|method| method.algorithm().to_string()).collect();
    ensure!(methods.iter().copied().any(takes_it), say().flag_is_for(flag, &names.join(", ")));
    Ok(())
}

/// For `trace`, whose help offers only the algorithms that have steps to show.
pub fn traceable() -> impl TypedValueParser<Value = Algorithm> {
    offering(|algorithm| method_of(algorithm).is_classic())
}

fn method_of(algorithm: Algorithm) -> Method {
    Method::of(&Options { algorithm, ..Options::default() })
}

/// Like [`named`], but it takes aliases too.
fn aliased<T: Aliased + Send + Sync>() -> impl TypedValueParser<Value = T> {
    offering(|_| true)
}

fn offering<T: Aliased + Send + Sync>(
    is_offered: fn(T) -> bool,
) -> impl TypedValueParser<Value = T> {
    let choice = |&value: &T| {
        PossibleValue::new(Into::<&str>::into(value))
            .aliases(value.alias())
            .hide(!is_offered(value))
    };
    PossibleValuesParser::new(T::VARIANTS.iter().map(choice))
        .try_map(|name| T::by_name_or_alias(&name))
}
