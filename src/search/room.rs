//! How much memory the system still has to give.
//!
//! An allocation that fails aborts the program, and some containers have no way to try first. So
//! whatever grows large claims the room beforehand, and stops at a limit if there is none.

use std::{
    fs,
    sync::{
        LazyLock,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
};

use memmap2::MmapMut;

use super::Limit;

/// Less than this is not worth a claim.
pub const SMALL: usize = 256 << 10;
/// No claim may take this much. It is for all that is small, and for telling the user.
const MARGIN: usize = 16 << 20;

/// The bytes of every claim, so that two threads do not count on the same room.
static CLAIMED: AtomicUsize = AtomicUsize::new(0);

/// What `ulimit -v` sets, where there is one and the system tells.
static ADDRESS_SPACE: LazyLock<Option<usize>> =
    LazyLock::new(|| number_after("Max address space", "/proc/self/limits"));

/// Room for an allocation that is about to be made. Drop it once that is done.
#[derive(Default)]
pub struct Claim(usize);

impl Claim {
    pub fn new(bytes: usize) -> Result<Self, Limit> {
        if bytes < SMALL {
            return Ok(Self::default());
        }
        let claimed_by_others = CLAIMED.fetch_add(bytes, SeqCst);
        let claim = Self(bytes);
        let has_room = match left() {
            Some(left) => claimed_by_others + bytes <= left,
            // A trial takes the room from other threads for a moment, so it is the second choice.
            None => MmapMut::map_anon(bytes + MARGIN).is_ok(),
        };
        if has_room { Ok(claim) } else { Err(Limit::SystemMemory) }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if self.0 > 0 {
            CLAIMED.fetch_sub(self.0, SeqCst);
        }
    }
}

/// The address space that may still be taken, if it has a known limit.
pub fn left() -> Option<usize> {
    let limit = (*ADDRESS_SPACE)?;
    let used = number_after("VmSize:", "/proc/self/status")? * 1024;
    Some(limit.saturating_sub(used + MARGIN))
}

/// Empties `items`, and makes room in it for `count` of them.
pub fn clear_for<T>(items: &mut Vec<T>, count: usize) -> Result<(), Limit> {
    items.clear();
    if items.capacity() >= count {
        return Ok(());
    }
    // A little over, so that a count that creeps up does not allocate every time.
    let capacity = count + items.capacity() / 4;
    *items = Vec::new();
    let _claim = Claim::new(capacity * size_of::<T>())?;
    items.try_reserve_exact(capacity).or(Err(Limit::SystemMemory))
}

/// Fails where `vec!` would abort the program.
pub fn zeros<T: Clone + Default>(count: usize) -> Result<Vec<T>, Limit> {
    let mut items = Vec::new();
    clear_for(&mut items, count)?;
    items.resize(count, T::default());
    Ok(items)
}

/// Zeros, for a table that is read at random.
pub fn table(bytes: usize) -> Result<MmapMut, Limit> {
    let _claim = Claim::new(bytes)?;
    let table = MmapMut::map_anon(bytes).or(Err(Limit::SystemMemory))?;
    // Look-ups land all over it and would miss the TLB on small pages. It is only advice.
    #[cfg(target_os = "linux")]
    let _ = table.advise(memmap2::Advice::HugePage);
    Ok(table)
}

fn number_after(label: &str, path: &str) -> Option<usize> {
    let text = fs::read_to_string(path).ok()?;
    let rest = text.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next()?.parse().ok()
}
