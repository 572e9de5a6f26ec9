//! The `pathfinding` crate on a river of `[monks, monsters, seats]`.

use pathfinding::prelude::bfs;

fn is_peaceful([monks, monsters]: [u32; 2]) -> bool {
    monks == 0 || monks >= monsters
}

/// Whether both banks are safe with this party on one of them.
pub fn is_safe([monks, monsters, _]: [u32; 3], bank: [u32; 2]) -> bool {
    is_peaceful(bank) && is_peaceful([monks - bank[0], monsters - bank[1]])
}

/// The fewest crossings. A state is the party on the boat's bank, and whether that is the left.
pub fn river(river @ [monks, monsters, seats]: [u32; 3]) -> Option<u32> {
    let loads = (0..=seats).flat_map(|monks| (0..=seats - monks).map(move |rest| [monks, rest]));
    let loads: Vec<_> = loads.skip(1).filter(|&load| is_peaceful(load)).collect();
    let successors = |&(bank, is_left): &([u32; 2], bool)| {
        loads.iter().filter_map(move |load| {
            let staying = [bank[0].checked_sub(load[0])?, bank[1].checked_sub(load[1])?];
            is_safe(river, staying).then(|| ([monks - staying[0], monsters - staying[1]], !is_left))
        })
    };
    let everyone = [monks, monsters];
    let path = bfs(&(everyone, true), successors, |&state| state == (everyone, false))?;
    Some(path.len() as u32 - 1)
}
