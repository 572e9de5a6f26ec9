//! The memory budget.

use std::hint::black_box;

use hopcross_core::Memory;

const BUDGET_MIB: u32 = 256;
/// For all that is not a search table, and for the allocator's own waste.
const SPARE_MIB: u32 = 16;

/// The usual budget, or less under a limit on address space (`ulimit -v`). There, a search that ran
/// until an allocation failed would leave no memory to report its bounds with.
pub fn budget() -> Memory {
    let fits = |&mib: &u32| {
        let mut trial = Vec::<u8>::new();
        let fits = trial.try_reserve_exact(((mib + SPARE_MIB) as usize) << 20).is_ok();
        // Otherwise the compiler may drop the unused allocation, and assume that it worked.
        black_box(trial);
        fits
    };
    Memory::mib((1..=BUDGET_MIB).rev().step_by(4).find(fits).unwrap_or(1))
}
