//! Asking for much memory in a way that can fail. A plain allocation would abort the program.

use std::hint::black_box;

use memmap2::MmapMut;

use super::Limit;

/// For all that is small, and for telling the user.
const MARGIN: usize = 8 << 20;

/// Whether the system would give so many bytes, for a container that has no way to try first.
pub fn check(bytes: usize) -> Result<(), Limit> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes.saturating_add(MARGIN)).or(Err(Limit::SystemMemory))?;
    // An allocation that is never used could be optimised away, and so always succeed.
    black_box(&trial);
    Ok(())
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
    let table = MmapMut::map_anon(bytes).or(Err(Limit::SystemMemory))?;
    // Look-ups land all over it and would miss the TLB on small pages. It is only advice.
    #[cfg(target_os = "linux")]
    let _ = table.advise(memmap2::Advice::HugePage);
    Ok(table)
}
