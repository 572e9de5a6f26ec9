//! An answer that is only the number of moves.

use super::Check;
use super::form::Meaning;
use super::reading::Reading;
use super::tokens::{Kind, Line, MAX_NUMBER};
use super::totals::total;
use super::words::Topic;
use hopcross_core::parameters::Value;
use hopcross_core::{Bounds, Status};

/// More lines than this, of words or of other numbers, may be a solution that was not understood.
const MAX_OTHER_LINES: usize = 3;
/// With more cells than this, a line that gives a total may hold steps too.
const MAX_CELLS_BESIDE_TOTAL: usize = 3;

impl Check<'_> {
    /// The number of moves, if the text gives that and no steps. It may repeat the puzzle.
    pub(super) fn claim(&self, readings: &[Reading]) -> Option<i32> {
        let (text, is_echo) = (&self.text, self.echoed_states(readings));
        let whole = |(_, value): (_, &Value)| {
            if let &Value::Whole(number) = value { Some(number as i32) } else { None }
        };
        let parameters = Vec::from_iter(self.puzzle.needed_fields().iter().filter_map(whole));
        let is_only_echo = |line: &Line| {
            text.cells(line).next().is_some() && text.cells(line).all(|token| is_echo[token])
        };
        // "11 moves", "11" and "Answer: 11", from the surest claim to the weakest.
        let (mut totals, mut bare, mut among_words) = (Vec::new(), Vec::new(), Vec::new());
        let mut remarks = 0;
        for line in text.lines.iter().filter(|line| !is_only_echo(line)) {
            let numbers = Vec::from_iter(text.kinds(line.tokens()).filter_map(Kind::number));
            if line.topics.has(Topic::Failure) || numbers.contains(&MAX_NUMBER) {
                return None;
            }
            let (is_worded, may_be_step) =
                (text.kinds(line.tokens()).any(Kind::is_word), text.may_be_step(line));
            let has_unit = text.has_word(line.tokens(), "次 步 times");
            let is_statistic = line.topics.has(Topic::Cost) && !has_unit || line.topics.is_log();
            let counts_something_else =
                text.kinds(line.tokens()).any(|kind| kind == Kind::Mark('<'))
                    || text.has_word(line.tokens(), "solutions ways 种");
            match (total(text, line, &is_echo), &numbers[..]) {
                (Some(_), _) if text.cells(line).count() > MAX_CELLS_BESIDE_TOTAL => return None,
                (Some(total), _) => totals.push(total),
                _ if line.topics.has(Topic::NoSolution) => totals.push(-1),
                _ if is_statistic => {}
                (_, [_, _, ..]) if numbers == parameters => {}
                (_, []) if !is_worded && !may_be_step || text.word(line.tokens.end - 1) == ":" => {}
                (_, []) if !may_be_step => remarks += 1,
                _ if counts_something_else => return None,
                (_, &[number]) if !is_worded && !may_be_step => bare.push(number),
                (_, &[number]) if has_unit || !may_be_step => among_words.push(number),
                _ => return None,
            }
        }
        if bare.len() > 1 || among_words.len().max(remarks) > MAX_OTHER_LINES {
            return None;
        }
        let claims = [totals, bare, among_words].into_iter().find(|claims| !claims.is_empty())?;
        let is_clear = claims.len() == 1 || claims == [claims[0]; 2];
        (is_clear && claims[0] >= -1).then_some(claims[0])
    }

    /// Marks the tokens that only repeat the puzzle's start and goal.
    fn echoed_states(&self, readings: &[Reading]) -> Vec<bool> {
        let mut is_echo = vec![false; self.text.tokens.len()];
        let is_end = |state: &str| state == self.start() || self.is_goal(state);
        for reading in
            readings.iter().filter(|one| one.is_usual() && one.form.is_state && one.len() <= 2)
        {
            for at in 0..reading.len() {
                if matches!(reading.meaning(at, self.start()), Meaning::State(state) if is_end(&state))
                {
                    reading.mark(&[at], &mut is_echo);
                }
            }
        }
        is_echo
    }
}

/// Whether a claimed answer is right, if that is proven. `None` claims that there is no solution.
pub fn judge_claim(claim: Option<u32>, bounds: Bounds) -> Option<bool> {
    let is_possible = match claim {
        Some(moves) => (bounds.lower_bound..=bounds.moves.unwrap_or(u32::MAX)).contains(&moves),
        None => bounds.moves.is_none(),
    };
    match bounds.status {
        Status::Bounded => (!is_possible).then_some(false),
        _ => Some(claim == bounds.moves),
    }
}

#[test]
fn a_claim_is_judged_only_as_far_as_the_proof_goes() {
    let claims = [None, Some(95), Some(96), Some(102), Some(103)];
    let (right, wrong) = (Some(true), Some(false));
    for (bounds, verdicts) in [
        (Bounds::new(96, Some(96)), [wrong, wrong, right, wrong, wrong]),
        (Bounds::new(96, Some(102)), [wrong, wrong, None, None, wrong]),
        (Bounds::new(96, None), [None, wrong, None, None, None]),
        (Bounds::UNSOLVABLE, [right, wrong, wrong, wrong, wrong]),
    ] {
        assert_eq!(claims.map(|claim| judge_claim(claim, bounds)), verdicts, "{bounds:?}");
    }
}
