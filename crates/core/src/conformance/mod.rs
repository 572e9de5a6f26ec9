//! What must hold for any puzzle. Every registered puzzle is checked, and so are random directed
//! graphs, against `pathfinding` and brute force over nothing but the puzzle's legal moves.

mod digraph;
mod model;
pub(crate) mod plain;
mod solving;
mod tracing;

use self::digraph::Digraph;
use self::model::Model;
use crate::Puzzle;
use crate::puzzles::DEFINITIONS;

const CASES_OF_EACH_PUZZLE: usize = 80;
const DIGRAPHS: usize = 400;

fn registered() -> impl Iterator<Item = Model> {
    DEFINITIONS.iter().flat_map(|definition| {
        let mut random = fastrand::Rng::with_seed(2017);
        (0..CASES_OF_EACH_PUZZLE).map(move |_| Model::of((definition.small_case)(&mut random)))
    })
}

fn models() -> impl Iterator<Item = Model> {
    let mut random = fastrand::Rng::with_seed(6);
    registered()
        .chain((0..DIGRAPHS).map(move |_| Model::of(Puzzle::new(Digraph::random(&mut random)))))
}

#[test]
fn the_cases_include_what_generic_code_gets_wrong() {
    let models = Vec::from_iter(models());
    let some = |has: fn(&Model) -> bool| models.iter().filter(|model| has(model)).count() >= 10;
    assert!(some(|model| model.fewest().is_none()));
    assert!(some(|model| model.fewest() == Some(0)));
    assert!(some(|model| model.fewest() > Some(3) && !model.puzzle.0.is_reversible()));
    assert!(some(|model| model.fewest().is_some() && model.to_goal.contains(&None)));
    assert!(some(|model| model.shortest().windows(2).any(|two| two[0].states == two[1].states)));
    assert!(some(|model| model
        .shortest()
        .windows(2)
        .any(|two| two[0].states.last() != two[1].states.last())));
}

#[test]
fn a_puzzle_is_rebuilt_from_its_own_values() {
    for definition in DEFINITIONS {
        let mut random = fastrand::Rng::with_seed(1);
        for puzzle in (0..CASES_OF_EACH_PUZZLE).map(|_| (definition.small_case)(&mut random)) {
            let values = puzzle.0.parameter_values();
            assert_eq!(values.len(), definition.parameters.len());
            let [rebuilt, model] = [(definition.build)(&values).unwrap(), puzzle].map(Model::of);
            assert_eq!(
                (rebuilt.states, rebuilt.to_goal),
                (model.states, model.to_goal),
                "{values:?}"
            );
        }
    }
}

#[test]
fn a_puzzle_reads_its_own_solutions_back() {
    for model in registered() {
        for path in model.loop_free(3).into_iter().filter(|path| path.moves.len() > 1) {
            let steps = path.moves.iter().zip(&path.states[1..]);
            let both = Vec::from_iter(steps.map(|(action, state)| format!("{action}\n{state}")));
            for text in [path.states.join("\n"), path.states.join(" "), both.join("\n")] {
                let replay = crate::page::check_answer(&model.puzzle, &text).unwrap();
                assert_eq!(
                    (&replay.path, replay.solved),
                    (&path, true),
                    "{:?}\n{text}",
                    model.puzzle
                );
            }
        }
    }
}
