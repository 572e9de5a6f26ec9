//! The towers of Hanoi. Prints the fewest moves for three discs.

use hopcross_core::{Budget, Cost, SearchProblem};

#[derive(Clone)]
struct Hanoi {
    discs: usize,
}

impl SearchProblem for Hanoi {
    /// The peg that each disc is on, the smallest disc first.
    type State = Vec<u8>;
    /// From one peg to another.
    type Move = (u8, u8);

    fn start(&self) -> Vec<u8> {
        vec![0; self.discs]
    }

    fn moves(&self, pegs: &Vec<u8>) -> Vec<((u8, u8), Vec<u8>, Cost)> {
        let top = |peg| pegs.iter().position(|&on| on == peg);
        let mut moves = Vec::new();
        for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let Some(disc) = top(from) else { continue };
            if top(to).is_none_or(|below| below > disc) {
                let mut next = pegs.clone();
                next[disc] = to;
                moves.push(((from, to), next, Cost::ONE));
            }
        }
        moves
    }

    fn is_goal(&self, pegs: &Vec<u8>) -> bool {
        pegs.iter().all(|&peg| peg == 2)
    }
}

fn main() {
    let answer = Hanoi { discs: 3 }.solve(&Budget::default());
    println!("{}", answer.actions.len());
}
