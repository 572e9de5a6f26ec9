//! How jug solutions are written: lists of amounts, pairs of jugs, or sentences.

mod sentences;

use self::sentences::{LARGE, LETTER, MIDDLE, SMALL, UNSAID};
use super::{Amounts, Jugs, OUTSIDE, Pour};
use crate::check::{
    Cells, Field, Form, Kind, Meaning, Notation, Problem, Row, Source, Text, entries, sorted,
};
use crate::rules::Rules;

/// What the number of a jug is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    FromOne,
    FromZero,
    BySize,
}

/// From the text form of the rules.
fn read_amounts(state: &str) -> Amounts {
    let mut numbers = state.split(',').map(|amount| amount.parse().unwrap_or(0));
    Amounts::default().map(|_| numbers.next().unwrap_or(0))
}

impl Jugs {
    fn state(&self, amounts: impl Iterator<Item = i32>) -> Meaning {
        match self.state_of(&Vec::from_iter(amounts.map(|amount| amount.try_into().ok()))) {
            Some(amounts) => Meaning::State(self.write_state(amounts)),
            None => Meaning::ForeignState,
        }
    }

    /// Its number in a move.
    fn jug(&self, name: i32, naming: Naming) -> Option<u32> {
        let sizes = &self.sizes[..self.count];
        let of_size = |size: u16| Some(sizes.iter().position(|&one| one == size)? as u32 + 1);

        let of_rank = |rank: usize| of_size(sorted(sizes.iter().copied())[rank]);
        match (name, naming) {
            (UNSAID, _) => Some(OUTSIDE),
            (SMALL, _) => of_rank(0),
            (MIDDLE, _) => of_rank(self.count / 2),
            (LARGE, _) => of_rank(self.count - 1),
            (LETTER.., _) => Some((name - LETTER) as u32 + 1),
            // No puzzle has such a jug, so it is something else.
            (100.., Naming::FromOne | Naming::FromZero) => None,
            (_, Naming::FromOne) => name.try_into().ok(),
            (_, Naming::FromZero) => (name + 1).try_into().ok(),
            (0, Naming::BySize) => Some(OUTSIDE),
            (_, Naming::BySize) => of_size(name.try_into().ok()?),
        }
    }

    /// Of two jugs and, in a sentence, the amount that is said to flow.
    fn pour(&self, cells: &Cells, naming: Naming) -> Meaning {
        let [Some(from), Some(to)] = [0, 1].map(|end| self.jug(cells.values[end], naming)) else {
            return Meaning::Unreadable;
        };
        let (pour, before) = (Pour { from, to }, read_amounts(cells.state));
        let flow = |after: Amounts| {
            (0..self.count).map(|jug| before[jug].abs_diff(after[jug])).max().map(i32::from)
        };
        match (cells.values.get(2), self.apply(before, pour)) {
            (Some(&said), Ok(after)) if said != UNSAID && Some(said) != flow(after) => {
                Meaning::Misreported(pour.to_string())
            }
            _ => Meaning::of_move(pour.to_string()),
        }
    }
}

impl Notation for Jugs {
    fn vocabulary(&self, _: &str) -> Vec<(String, Kind)> {
        entries(sentences::WORDS)
    }

    fn forms(&self) -> Vec<Form> {
        let amounts = vec![Field::Number; self.count];
        let [jugs, reversed] = [self.clone(), self.clone()];
        let mut forms = vec![
            Form::of_states(Source::Cells, amounts.clone(), move |cells| {
                jugs.state(cells.values.iter().copied())
            })
            .usual_if(true),
            Form::of_states(Source::Cells, amounts, move |cells| {
                reversed.state(cells.values.iter().rev().copied())
            })
            .named(["last-first"])
            .needing_start_if(true),
        ];
        for (naming, name) in [
            (Naming::FromOne, None),
            (Naming::BySize, Some("by-size")),
            (Naming::FromZero, Some("from-0")),
        ] {
            // With two jugs, a pair of numbers is a state.
            let pairs = (self.count > 2).then_some(Source::Cells);
            for source in [Source::Arrow, Source::Own].into_iter().chain(pairs) {
                let jugs = self.clone();
                let (fields, codes) = match source {
                    Source::Own => (Vec::new(), &["words"][..]),
                    _ => (vec![Field::Number; 2], &["from", "to"][..]),
                };
                let form = Form::of_moves(source, fields, move |cells| jugs.pour(cells, naming));
                let is_usual =
                    naming == Naming::FromOne || naming == Naming::BySize && source == Source::Own;
                forms.push(form.named(codes.iter().copied().chain(name)).usual_if(is_usual));
            }
        }
        forms
    }

    fn rows(&self, text: &Text) -> Vec<Row> {
        sentences::pours(text, self.count)
    }

    fn move_between(&self, from: &str, to: &str) -> Result<String, Problem> {
        let (before, after) = (read_amounts(from), read_amounts(to));
        let mut pour = Pour { from: OUTSIDE, to: OUTSIDE };
        for jug in (0..self.count).filter(|&jug| before[jug] != after[jug]) {
            let end = if after[jug] < before[jug] { &mut pour.from } else { &mut pour.to };
            if std::mem::replace(end, jug as u32 + 1) != OUTSIDE {
                return Err(Problem::NotOneMove);
            }
        }
        Ok(pour.to_string())
    }
}
