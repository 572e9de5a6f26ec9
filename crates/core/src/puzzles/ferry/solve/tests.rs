use fastrand::Rng;

use super::ByTables;
use crate::conformance::plain;
use crate::puzzle::BuiltIn;
use crate::puzzles::ferry::Ferry;
use crate::solve::counting_solver_by;

fn random_ferry(random: &mut Rng) -> Option<Ferry> {
    let names = &["a", "b", "c", "d", "e", "f", "g", "h", "i"][..random.usize(1..=9)];
    let some = |random: &mut Rng, one_in| {
        Vec::from_iter(names.iter().copied().filter(|_| random.u8(..one_in) == 0))
    };
    let rules = Vec::from_iter(
        (0..random.u8(..7))
            .map(|_| (names[random.usize(..names.len())], some(random, 3), some(random, 4))),
    );
    let rules =
        Vec::from_iter(rules.iter().map(|(who, harms, unless)| (*who, &harms[..], &unless[..])));
    let weights = Vec::from_iter(names.iter().map(|_| random.u32(..5)));
    let weights = Some((&weights[..], 6)).filter(|_| random.bool());
    let usual = Ferry::new(names, random.u32(1..=6), &some(random, 3), &rules, weights).ok()?;
    let from = String::from_iter((0..=names.len()).map(|_| if random.bool() { 'L' } else { 'R' }));
    Some(usual.begun_at(&from).ok().filter(|_| random.bool()).unwrap_or(usual))
}

#[test]
fn answers_and_counts_agree_with_a_plain_search() {
    let mut random = Rng::with_seed(1);
    let cases = std::iter::repeat_with(|| random_ferry(&mut random)).flatten().take(300);
    let fewest = Vec::from_iter(
        cases.map(|ferry| plain::assert_solver(&ferry, counting_solver_by::<ByTables, _>)),
    );
    assert!(fewest.iter().filter(|moves| moves.is_none()).count() > 20);
    assert!(fewest.iter().filter(|&&moves| moves > Some(4)).count() > 20);
}
