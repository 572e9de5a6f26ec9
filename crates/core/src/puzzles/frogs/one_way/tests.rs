use fastrand::Rng;

use super::BySweeps;
use crate::conformance::plain;
use crate::puzzles::frogs::Frogs;
use crate::rules::Rules;
use crate::solve::solver_by;

/// The goal is the sorted row, or one that can be reached.
fn random_frogs(random: &mut Rng) -> Frogs {
    let (cups, reach) = (random.usize(2..=12), random.u32(1..=5));
    let mut row = Vec::from_iter((0..cups).map(|_| if random.bool() { 'W' } else { 'B' }));
    row[..random.usize(1..cups.min(4))].fill('*');
    random.shuffle(&mut row);
    let start = String::from_iter(&row);
    row.sort_by_key(|&symbol| "B*W".find(symbol));
    let mut frogs = Frogs::one_way(&start, &String::from_iter(row), reach).unwrap();
    if random.bool() {
        let rows = plain::distances(&frogs, frogs.start);
        frogs.goal = *rows.get_index(random.usize(rows.len() / 2..rows.len())).unwrap().0;
    }
    frogs
}

#[test]
fn answers_and_counts_agree_with_a_plain_search() {
    let mut random = Rng::with_seed(1);
    let cases = (0..400).map(|_| random_frogs(&mut random));
    let fewest =
        Vec::from_iter(cases.map(|frogs| plain::assert_solver(&frogs, solver_by::<BySweeps, _>)));
    assert!(fewest.iter().filter(|moves| moves.is_none()).count() > 20);
    assert!(fewest.iter().filter(|&&moves| moves > Some(8)).count() > 20);
}

/// Too wide for the first sweeps, so the proof is a guided one.
#[test]
fn swaps_agree_with_a_plain_search() {
    for (start, reach) in [
        ("WWWWWWW*BBBBBBB", 3),
        ("WWWWWWW*BBBBBBB", 4),
        ("WWWWWW*BBBBBBB", 5),
        ("WWWWW***BBBBB", 2),
        ("WWWWW**BBBBB", 3),
    ] {
        let frogs = Frogs::one_way(start, &String::from_iter(start.chars().rev()), reach).unwrap();
        assert!(
            plain::assert_solver(&frogs, solver_by::<BySweeps, _>).is_some(),
            "{}",
            frogs.write_goal()
        );
    }
}
