use std::collections::HashSet;

use fastrand::Rng;

use super::FromBothEnds;
use super::faces::Faces;
use super::pours::{Packed, Undo};
use crate::conformance::plain;
use crate::puzzles::jugs::{Amounts, Jugs};
use crate::rules::Rules;
use crate::solve::counting_solver_by;

/// With any start, and any form of goal. Most goals are states that can be reached.
fn random_jugs(largest: [[u16; 4]; 2], random: &mut Rng) -> Jugs {
    let (count, has_tap) = (random.usize(2..=5), random.bool());
    let largest = largest[usize::from(has_tap)][count - 2];
    let sizes = Vec::from_iter((0..count).map(|_| random.u16(1..=largest)));
    let mut amounts = || Vec::from_iter(sizes.iter().map(|&size| random.u16(..=size)));
    let (start, mut goal) = (format!("{:?}", amounts()), amounts());
    let (sizes, start) = (format!("{sizes:?}"), if random.bool() { start } else { String::new() });
    if random.u8(..4) > 0 {
        let jugs = Jugs::new(&sizes, &start, "0", has_tap).unwrap();
        let states = plain::distances(&jugs, jugs.start);
        goal.copy_from_slice(&states.get_index(random.usize(..states.len())).unwrap().0[..count]);
    }
    let mut goal = Vec::from_iter(goal.iter().map(u16::to_string));
    match random.u8(..4) {
        0 => goal.truncate(1),
        1 => (1..count).for_each(|_| goal[random.usize(..count)] = "?".into()),
        _ => {}
    }
    Jugs::new(&sizes, &start, &goal.join(","), has_tap).unwrap()
}

/// Those with a jug empty or full and, if there is no tap, the start's total.
fn states_on_faces(jugs: &Jugs) -> Vec<Amounts> {
    let mut states = vec![Amounts::default()];
    for jug in 0..jugs.count {
        let with = |mut state: Amounts, held| {
            state[jug] = held;
            state
        };
        let each = |&state| (0..=jugs.sizes[jug]).map(move |held| with(state, held));
        states = states.iter().flat_map(each).collect();
    }
    let total = |state: &Amounts| state.iter().sum::<u16>();
    states.retain(|state| (0..jugs.count).any(|jug| state[jug] % jugs.sizes[jug] == 0));
    states.retain(|state| jugs.has_tap || total(state) == total(&jugs.start));
    states
}

#[test]
fn packed_moves_and_their_undoing_agree_with_the_rules() {
    let (mut random, mut found) = (Rng::with_seed(1), Vec::new());
    for _ in 0..60 {
        let jugs = random_jugs([[9, 7, 5, 3]; 2], &mut random);
        let (mut expected, mut forwards, mut backwards) = (Vec::new(), Vec::new(), Vec::new());
        for state in states_on_faces(&jugs) {
            expected.extend(jugs.successors(state).map(|(_, next)| (state, next)));
            jugs.list_next(Packed::of(state), &mut found);
            forwards.extend(found.drain(..).map(|next| (state, next.amounts())));
            jugs.list_earlier(Packed::of(state), Undo::EveryWay, &mut found);
            backwards.extend(found.drain(..).map(|earlier| (earlier.amounts(), state)));
        }
        for moves in [&mut expected, &mut forwards, &mut backwards] {
            moves.sort();
        }
        assert!(forwards == expected && backwards == expected, "{jugs:?}");
    }
}

#[test]
fn each_state_on_a_face_has_a_number_of_its_own() {
    let mut random = Rng::with_seed(2);
    for _ in 0..60 {
        let jugs = random_jugs([[9, 7, 5, 3]; 2], &mut random);
        let (faces, mut numbers) = (Faces::of(&jugs), HashSet::new());
        for number in states_on_faces(&jugs).into_iter().map(|at| faces.number(Packed::of(at))) {
            assert!((number as u64) < faces.len() && numbers.insert(number), "{jugs:?}");
        }
    }
}

#[test]
fn answers_and_counts_agree_with_a_plain_search() {
    let mut random = Rng::with_seed(3);
    let cases = (0..300).map(|_| random_jugs([[30, 60, 30, 12], [60, 18, 8, 5]], &mut random));
    let fewest = Vec::from_iter(
        cases.map(|jugs| plain::assert_solver(&jugs, counting_solver_by::<FromBothEnds, _>)),
    );
    assert!(fewest.iter().filter(|moves| moves.is_none()).count() > 20);
    assert!(fewest.iter().filter(|&&moves| moves > Some(6)).count() > 20);
}

/// Large enough for a descent, and for layers that forget their counts.
#[test]
fn close_sizes_agree_with_a_plain_search() {
    let jugs = Jugs::new("120,119,118", "", "60,60,0", true).unwrap();
    assert!(plain::assert_solver(&jugs, counting_solver_by::<FromBothEnds, _>) > Some(200));
}
