//! Keeps the tables that the process has, and fetches or builds the others in the background.

mod file;

use std::{
    any::Any,
    marker::PhantomData,
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, AtomicU8, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use crate::{
    puzzle::{Cell, Size},
    search::{Limit, budget::Budget, threads},
};

/// Enough for every 4×4 goal at once.
const MOST_KEPT: usize = 5;
/// Up to this many cells, tables are small enough to keep them all.
const SMALL_CELLS: usize = 12;

/// All that tables depend on: a size and the goal's blank, both turned to a standard position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frame {
    pub size: Size,
    pub blank: Cell,
}

impl Frame {
    /// Whether the tables are quicker to build than to fetch.
    pub fn is_tiny(self) -> bool {
        self.size.cells() <= 10
    }
}

/// A kind of tables.
pub trait Cached: Any + Send + Sync + Sized {
    /// How its files' names begin. Raise the version in it when the meaning of the bits changes.
    const NAME: &str;

    /// With all bits clear, ready to be built or loaded.
    fn empty(frame: Frame) -> Result<Self, Limit>;

    fn bits(&mut self) -> &mut [u8];

    /// `filled` is told how many more bits are done, as the work goes on.
    fn build(&mut self, filled: &(dyn Fn(usize) + Sync)) -> Result<(), Limit>;
}

/// Tables that may still be on their way. They are finished even if nobody waits, so that many
/// short searches do not each begin them anew.
pub struct Pending<T>(Arc<CacheEntry>, PhantomData<T>);

struct CacheEntry {
    kind: &'static str,
    frame: Frame,
    /// `None` if they could not be made.
    tables: OnceLock<Option<Arc<dyn Any + Send + Sync>>>,
    /// Stays 0 while they are only being loaded.
    percent_built: AtomicU8,
    is_uncacheable: AtomicBool,
}

/// The most recently used last.
fn table_cache() -> MutexGuard<'static, Vec<Arc<CacheEntry>>> {
    static CACHE: Mutex<Vec<Arc<CacheEntry>>> = Mutex::new(Vec::new());
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits until every table that is being built for the cache is in it. A program that ends
/// sooner would build them again at each run.
pub fn finish_caching(building: &mut dyn FnMut(Size, u8)) {
    let entries = table_cache().clone();
    for entry in entries {
        while entry.tables.get().is_none() && !entry.is_uncacheable.load(Relaxed) {
            building(entry.frame.size, entry.percent_built.load(Relaxed));
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl<T: Cached> Pending<T> {
    pub fn request(frame: Frame, folder: Option<&Path>) -> Self {
        let mut table_cache = table_cache();
        table_cache.retain(|entry| !entry.has_failed());
        let entry = match table_cache.iter().position(|entry| entry.is_of::<T>(frame)) {
            Some(at) => table_cache.remove(at),
            None => CacheEntry::begin::<T>(frame, folder.map(Path::to_owned)),
        };
        table_cache.push(entry.clone());
        let is_large = |&at: &usize| table_cache[at].frame.size.cells() > SMALL_CELLS;
        let large: Vec<_> = (0..table_cache.len()).filter(is_large).collect();
        if large.len() > MOST_KEPT {
            table_cache.remove(large[0]);
        }
        Self(entry, PhantomData)
    }

    /// Whether this process has asked for them before.
    pub fn was_requested(frame: Frame) -> bool {
        table_cache().iter().any(|entry| entry.is_of::<T>(frame))
    }

    /// Whether they can be had in a moment: they are small, or have been built before.
    pub fn is_at_hand(frame: Frame, folder: Option<&Path>) -> bool {
        frame.size.cells() <= SMALL_CELLS
            || folder.is_some_and(|folder| folder.join(file_name::<T>(frame)).exists())
    }

    /// Waits for the tables, calling `building` as the percentage built changes.
    pub fn wait(&self, budget: &Budget, building: &mut dyn FnMut(u8)) -> Result<Arc<T>, Limit> {
        let mut reported = 0;
        loop {
            if let Some(tables) = self.0.tables.get() {
                if reported > 0 {
                    building(100);
                }
                let tables = tables.clone().ok_or(Limit::Tables)?;
                return Ok(tables.downcast().expect("each kind has a name of its own"));
            }
            budget.check()?;
            let percent = self.0.percent_built.load(Relaxed);
            if std::mem::replace(&mut reported, percent) != percent {
                building(percent);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl CacheEntry {
    fn begin<T: Cached>(frame: Frame, folder: Option<PathBuf>) -> Arc<Self> {
        let entry = Arc::new(Self {
            kind: T::NAME,
            frame,
            tables: OnceLock::new(),
            percent_built: AtomicU8::new(0),
            is_uncacheable: AtomicBool::new(false),
        });
        let builder = entry.clone();
        if frame.is_tiny() {
            entry.fulfil::<T>(None);
        } else if threads::start(move || builder.fulfil::<T>(folder.as_deref())).is_err() {
            entry.tables.get_or_init(|| None);
        }
        entry
    }

    /// However the work ends, those who wait are told.
    fn fulfil<T: Cached>(&self, folder: Option<&Path>) {
        let tables = catch_unwind(AssertUnwindSafe(|| self.load_or_build::<T>(folder)));
        self.tables.get_or_init(|| Some(Arc::new(tables.ok()?.ok()?)));
    }

    fn load_or_build<T: Cached>(&self, folder: Option<&Path>) -> Result<T, Limit> {
        let name = file_name::<T>(self.frame);
        let mut tables = T::empty(self.frame)?;
        // A cache that fails costs only a rebuild, so it fails in silence.
        let load = |folder| file::load(folder, &name, tables.bits()).unwrap_or(false);
        if !folder.is_some_and(load) {
            let folder = folder.filter(|folder| file::is_writable(folder, &name));
            self.is_uncacheable.store(folder.is_none(), Relaxed);
            self.build(&mut tables)?;
            if let Some(folder) = folder {
                let _ = file::save(folder, &name, tables.bits());
            }
        }
        Ok(tables)
    }

    /// The percentage runs from 1 to 99 meanwhile.
    fn build(&self, tables: &mut impl Cached) -> Result<(), Limit> {
        let bits_a_percent = (8 * tables.bits().len()).div_ceil(98);
        let filled = AtomicUsize::new(0);
        tables.build(&|bits| {
            let before = filled.fetch_add(bits, Relaxed);
            self.percent_built.store(1 + (before / bits_a_percent) as u8, Relaxed);
        })
    }

    fn is_of<T: Cached>(&self, frame: Frame) -> bool {
        self.frame == frame && self.kind == T::NAME
    }

    fn has_failed(&self) -> bool {
        self.tables.get().is_some_and(Option::is_none)
    }
}

fn file_name<T: Cached>(Frame { size, blank }: Frame) -> String {
    format!("{}-{}x{}-{blank}", T::NAME, size.rows(), size.cols())
}
