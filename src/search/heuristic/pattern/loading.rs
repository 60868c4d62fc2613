//! Keeps the tables that the process has, and fetches or builds the others in the background.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, AtomicU8, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use super::{
    build::build, cache, frame::Frame, patterns::Patterns, space::MAX_CELLS, tables::Tables,
};
use crate::{
    puzzle::{Board, Size},
    search::{Limit, Options, SolveError, Unsuited, budget::Budget},
};

/// Part of each table's name: raise it when the groups or the layout of the bits change.
const LAYOUT_VERSION: u32 = 1;
/// Enough for every 4×4 goal at once.
const MOST_KEPT: usize = 3;
/// Up to this many cells, tables are small enough to keep them all.
const SMALL_CELLS: usize = 12;

impl Patterns {
    /// The estimate toward this goal. Its tables are built first, or read from
    /// [`Options::table_folder`], within the limits of `options`.
    pub fn new(goal: &Board, options: &Options) -> Result<Self, SolveError> {
        Self::check_size(goal.size())?;
        let budget = Budget::of(options);
        let tables = Pending::request(goal, options.table_folder.as_deref());
        tables.wait(&budget, &mut |_| {}).map_err(|limit| budget.stopped(limit))
    }

    pub(crate) fn check_size(size: Size) -> Result<(), Unsuited> {
        let cells = size.cells();
        if cells > MAX_CELLS { Err(Unsuited::Tables { cells, most: MAX_CELLS }) } else { Ok(()) }
    }
}

/// The tables for a goal, which may still be on their way. They are finished even if nobody waits,
/// so that many short searches do not each begin them anew.
pub struct Pending {
    goal: Board,
    delivery: Arc<Delivery>,
}

#[derive(Default)]
struct Delivery {
    /// `None` if they could not be made.
    tables: OnceLock<Option<Arc<Tables>>>,
    /// Stays 0 while they are only being loaded.
    percent_built: AtomicU8,
    is_uncacheable: AtomicBool,
}

/// The most recently used last.
static LOADED: Mutex<Vec<(Frame, Arc<Delivery>)>> = Mutex::new(Vec::new());

impl Pending {
    /// The goal must have at most [`MAX_CELLS`] cells.
    pub fn request(goal: &Board, folder: Option<&Path>) -> Self {
        let frame = Frame::of(goal);
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        loaded.retain(|(_, delivery)| !delivery.has_failed());
        let known =
            loaded.iter().position(|(known, _)| *known == frame).map(|at| loaded.remove(at).1);
        let delivery = known.unwrap_or_else(|| Delivery::begin(frame, folder.map(Path::to_owned)));
        loaded.push((frame, delivery.clone()));
        let large: Vec<usize> =
            (0..loaded.len()).filter(|&at| loaded[at].0.size.cells() > SMALL_CELLS).collect();
        if large.len() > MOST_KEPT {
            loaded.remove(large[0]);
        }
        Self { goal: *goal, delivery }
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

    /// Waits until every table that is being built for the cache is in it. A program that ends
    /// sooner would build them again at each run.
    pub fn finish_caching(building: &mut dyn FnMut(Size, u8)) {
        let loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner).clone();
        for (frame, delivery) in loaded {
            while delivery.tables.get().is_none() && !delivery.is_uncacheable.load(Relaxed) {
                building(frame.size, delivery.percent_built.load(Relaxed));
                thread::sleep(Duration::from_millis(5));
            }
        }
    }

    /// Waits for the tables, calling `building` as the percentage built changes.
    pub fn wait(&self, budget: &Budget, building: &mut dyn FnMut(u8)) -> Result<Patterns, Limit> {
        let mut reported = 0;
        loop {
            if let Some(tables) = self.delivery.tables.get() {
                if reported > 0 {
                    building(100);
                }
                return Ok(Patterns::with_tables(tables.clone().ok_or(Limit::Tables)?, &self.goal));
            }
            budget.check()?;
            let percent = self.delivery.percent_built.load(Relaxed);
            if std::mem::replace(&mut reported, percent) != percent {
                building(percent);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Delivery {
    fn begin(frame: Frame, folder: Option<PathBuf>) -> Arc<Self> {
        let delivery = Arc::new(Self::default());
        let builder = delivery.clone();
        if frame.is_tiny() {
            delivery.fulfil(frame, None);
        } else if thread::Builder::new()
            .spawn(move || builder.fulfil(frame, folder.as_deref()))
            .is_err()
        {
            delivery.tables.get_or_init(|| None);
        }
        delivery
    }

    /// However the work ends, those who wait are told.
    fn fulfil(&self, frame: Frame, folder: Option<&Path>) {
        let tables = catch_unwind(AssertUnwindSafe(|| self.load_or_build(frame, folder)));
        self.tables.get_or_init(|| tables.ok()?.ok().map(Arc::new));
    }

    fn load_or_build(&self, frame: Frame, folder: Option<&Path>) -> Result<Tables, Limit> {
        let Frame { size, blank } = frame;
        let name = format!("patterns-v{LAYOUT_VERSION}-{}x{}-{blank}", size.rows(), size.cols());
        let mut tables = Tables::empty(frame)?;
        // A cache that fails costs only a rebuild, so it fails in silence.
        let load = |folder| cache::load(folder, &name, &mut tables.bits).unwrap_or(false);
        if !folder.is_some_and(load) {
            let folder = folder.filter(|folder| cache::is_writable(folder, &name));
            self.is_uncacheable.store(folder.is_none(), Relaxed);
            build(&mut tables, &self.percent_built)?;
            if let Some(folder) = folder {
                let _ = cache::save(folder, &name, &tables.bits);
            }
        }
        Ok(tables)
    }

    fn has_failed(&self) -> bool {
        self.tables.get().is_some_and(Option::is_none)
    }
}
