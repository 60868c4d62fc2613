//! Keeps the tables that the process has, and fetches or builds the others in the background.

use std::{
    fmt::Debug,
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use super::{Patterns, build::build, frame::Frame, tables::Tables};
use crate::{
    puzzle::Board,
    search::{Limit, budget::Budget},
};

/// Somewhere for tables to outlive the process. Failing costs only a rebuild, so it is silent.
pub trait TableCache: Debug + Send + Sync {
    /// Fills `table` and returns true, if an intact one of that name and length is there.
    fn load(&self, name: &str, table: &mut [u8]) -> bool;
    fn save(&self, name: &str, table: &[u8]);
}

/// Part of each table's name: raise it when the groups or the layout of the bits change.
const LAYOUT_VERSION: u32 = 1;
/// Enough for every 4×4 goal at once.
const MOST_KEPT: usize = 3;

/// The tables for a goal, which may still be on their way. They are finished even if nobody waits,
/// so that many short searches do not each begin them anew.
pub struct Pending {
    goal: Board,
    order: Arc<Order>,
}

#[derive(Default)]
struct Order {
    tables: OnceLock<Arc<Tables>>,
    /// Stays 0 while they are only being loaded.
    percent_built: AtomicU8,
}

/// The most recently used last.
static LOADED: Mutex<Vec<(Frame, Arc<Order>)>> = Mutex::new(Vec::new());

impl Pending {
    /// The goal must have at most [`super::MAX_CELLS`] cells.
    pub fn request(goal: &Board, cache: Option<&Arc<dyn TableCache>>) -> Self {
        let frame = Frame::of(goal);
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            loaded.iter().position(|(known, _)| *known == frame).map(|at| loaded.remove(at).1);
        let order = known.unwrap_or_else(|| Order::place(frame, cache.cloned()));
        loaded.push((frame, order.clone()));
        let large: Vec<usize> =
            (0..loaded.len()).filter(|&at| loaded[at].0.size.cells() > 12).collect();
        if large.len() > MOST_KEPT {
            loaded.remove(large[0]);
        }
        Self { goal: *goal, order }
    }

    /// Whether this process has asked for the goal's tables before.
    pub fn was_requested(goal: &Board) -> bool {
        let frame = Frame::of(goal);
        LOADED
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
            .any(|(known, _)| *known == frame)
    }

    /// Waits for the tables, calling `building` as the percentage built changes.
    pub fn wait(&self, budget: &Budget, building: &mut dyn FnMut(u8)) -> Result<Patterns, Limit> {
        let mut reported = 0;
        loop {
            if let Some(tables) = self.order.tables.get() {
                if reported > 0 {
                    building(100);
                }
                return Ok(Patterns::new(tables.clone(), &self.goal));
            }
            budget.check()?;
            let percent = self.order.percent_built.load(Relaxed);
            if std::mem::replace(&mut reported, percent) != percent {
                building(percent);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Order {
    fn place(frame: Frame, cache: Option<Arc<dyn TableCache>>) -> Arc<Self> {
        let order = Arc::new(Self::default());
        if frame.is_tiny() {
            order.fulfil(frame, None);
        } else {
            let order = order.clone();
            thread::spawn(move || order.fulfil(frame, cache.as_deref()));
        }
        order
    }

    fn fulfil(&self, frame: Frame, cache: Option<&dyn TableCache>) {
        let name = format!(
            "patterns-v{LAYOUT_VERSION}-{}x{}-{}",
            frame.size.rows(),
            frame.size.cols(),
            frame.blank
        );
        let mut tables = Tables::empty(frame);
        if !cache.is_some_and(|cache| cache.load(&name, &mut tables.bits)) {
            build(&mut tables, &self.percent_built);
            if let Some(cache) = cache {
                cache.save(&name, &tables.bits);
            }
        }
        self.tables.get_or_init(|| Arc::new(tables));
    }
}
