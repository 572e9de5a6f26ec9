//! The one reader for boards, as people type and paste them.
//!
//! [`cells`] finds the words that stand for cells. They are read as numbers and as runs of digits,
//! and the reading that gives boards is kept: a board has each of its tiles exactly once.

mod cells;

use self::cells::{Cell, Words, with_doubtful_gaps};
use super::board::{Board, GAP, MAX_SIDE, MIN_SIDE, Shape};
use crate::Error;
use crate::text::plain;

const START: &str = "start";
const GOAL: &str = "goal";

type Rows = [Vec<Cell>];
type Boards = (Shape, Board, Option<Board>);
/// Is told whether a label says that the goal comes first.
type Reader<'a, T> = dyn Fn(&Rows, bool) -> Result<T, Error> + 'a;

/// The shape, the start and any goal. If `goal` is blank, `start` may hold both.
pub(super) fn read_boards(start: &str, goal: &str) -> Result<Boards, Error> {
    if plain(goal)?.trim().is_empty() {
        return read_text(start, START, &one_or_two);
    }
    let (shape, first, _) = read_text(start, START, &|rows, _| board_of(rows, START, None))?;
    let (_, goal, _) = read_text(goal, GOAL, &|rows, _| board_of(rows, GOAL, Some(shape)))?;
    Ok((shape, first, Some(goal)))
}

/// One board of a known shape.
pub(super) fn read_like(text: &str, shape: Shape) -> Option<Board> {
    Some(read_text(text, START, &|rows, _| board_of(rows, START, Some(shape))).ok()?.1)
}

/// The start and the goal, if the text holds both. One of them may have a typo, which is kept.
pub(super) fn split(text: &str) -> Option<Vec<String>> {
    match read_boards(text, "") {
        Ok((shape, start, goal)) => Some(vec![shape.write(start), shape.write(goal?)]),
        Err(_) => read_text(text, START, &with_one_typo).ok(),
    }
}

fn with_one_typo(rows: &Rows, is_goal_first: bool) -> Result<Vec<String>, Error> {
    let neither = || Error::MissingBoard { field: GOAL };
    let mut both = halves(rows).ok_or_else(neither)?;
    both.rotate_left(is_goal_first.into());
    let boards = both.each_ref().map(|rows| board_of(rows, START, None).ok());
    let write = |(rows, board): (&Vec<_>, &Option<Boards>)| {
        board.map_or_else(|| cells::write(rows), |(shape, board, _)| shape.write(board))
    };
    let is_sure = boards.iter().any(Option::is_some);
    is_sure.then(|| both.iter().zip(&boards).map(write).collect()).ok_or_else(neither)
}

/// The board, if the text holds just one.
pub(super) fn tidy(text: &str) -> Option<String> {
    let (shape, start, goal) = read_boards(text, "").ok()?;
    goal.is_none().then(|| shape.write(start))
}

/// Marks that usually part cells are taken for the gap only if there is no board otherwise.
fn read_text<T>(text: &str, field: &'static str, read: &Reader<T>) -> Result<T, Error> {
    let boards_in = |text: &str| {
        let words = Words::of(text);
        either_way(&words, field, read).or_else(|error| match words.below_header() {
            Some(words) => either_way(&words, field, read),
            None => Err(error),
        })
    };
    boards_in(&plain(text)?).or_else(|error| {
        with_doubtful_gaps(text).and_then(|text| boards_in(&text)).map_err(|_| error)
    })
}

/// Fails with the error of the likelier reading.
fn either_way<T>(words: &Words, field: &'static str, read: &Reader<T>) -> Result<T, Error> {
    if words.rows.is_empty() {
        return Err(Error::MissingBoard { field });
    }
    let [numbers, digits] =
        [words.as_numbers(), words.as_digits()].map(|rows| read(&rows, words.is_goal_first));
    // "1,2,34/…" has lost a comma, and is no run of digits.
    let may_be_digits = words.rows.iter().flatten().all(|word| word.chars().count() > 1);
    match words.look_like_digits() {
        true => digits,
        false if numbers.is_err() && digits.is_ok() && may_be_digits => digits,
        false => numbers,
    }
}

fn one_or_two(rows: &Rows, is_goal_first: bool) -> Result<Boards, Error> {
    let Some([first, second]) = halves(rows) else { return board_of(rows, START, None) };
    let fields = if is_goal_first { [GOAL, START] } else { [START, GOAL] };
    let (shape, first, _) = board_of(&first, fields[0], None)?;
    let (_, second, _) = board_of(&second, fields[1], Some(shape))?;
    Ok(if is_goal_first { (shape, second, Some(first)) } else { (shape, first, Some(second)) })
}

/// The rows of two boards, if there are too few high tiles for one.
fn halves(rows: &Rows) -> Option<[Vec<Vec<Cell>>; 2]> {
    let cells = rows.concat();
    let half = cells.len() / 2;
    let tiles = || cells.iter().flatten();
    if tiles().filter(|&&tile| tile as usize > half).count() > 1 || cells.len() < 8 {
        return None;
    }
    // Between two rows if there are just two; otherwise in the middle, which may be inside a row.
    let cut = match rows {
        [first, _] => first.len(),
        _ if cells.len().is_multiple_of(2) => half,
        _ if tiles().filter(|&&tile| tile == GAP).count() == 2 => {
            rows[..rows.len() / 2].concat().len()
        }
        _ => return None,
    };
    let (mut first, mut second, mut passed) = (Vec::new(), Vec::new(), 0);
    for row in rows {
        let (before, after) = row.split_at(cut.saturating_sub(passed).min(row.len()));
        first.extend((!before.is_empty()).then(|| before.to_vec()));
        second.extend((!after.is_empty()).then(|| after.to_vec()));
        passed += row.len();
    }
    Some([first, second])
}

fn board_of(rows: &Rows, field: &'static str, like: Option<Shape>) -> Result<Boards, Error> {
    let tiles: Result<Vec<Vec<u32>>, _> =
        rows.iter().map(|row| row.iter().cloned().collect()).collect();
    board(&tiles.map_err(|text| Error::BadTile { field, text })?, field, like)
}

/// A flat list is a square, unless it should be `like` another board.
pub(super) fn board(
    rows: &[Vec<u32>],
    field: &'static str,
    like: Option<Shape>,
) -> Result<Boards, Error> {
    let cells = rows.concat();
    let is_flat = rows.len() == 1 || rows.len() == cells.len();
    let shape = match like.filter(|like| is_flat && like.cells() == cells.len()) {
        Some(like) => like,
        None if is_flat => Shape { rows: cells.len().isqrt(), columns: cells.len().isqrt() },
        None => Shape { rows: rows.len(), columns: rows.first().map_or(0, Vec::len) },
    };
    let fits = [shape.rows, shape.columns].iter().all(|side| (MIN_SIDE..=MAX_SIDE).contains(side))
        && shape.cells() == cells.len()
        && (is_flat || rows.iter().all(|row| row.len() == shape.columns));
    if !fits {
        // A space for the gap leaves no trace, and Markdown swallows a star.
        let lacks_gap = [3, 5, 7, 8, 11, 15].contains(&cells.len()) && !cells.contains(&GAP);
        return Err(match lacks_gap {
            true => Error::MissingTile { field, tile: GAP },
            false => Error::BoardShape { field, cells: cells.len(), rows: rows.len() },
        });
    }
    if let Some(Shape { rows, columns }) = like.filter(|&like| like != shape) {
        return Err(Error::BoardMismatch { rows, columns });
    }
    for (cell, tile) in cells.iter().enumerate() {
        if cells[..cell].contains(tile) {
            return Err(Error::RepeatedTile { field, tile: *tile });
        }
    }
    match (0..cells.len() as u32).find(|tile| !cells.contains(tile)) {
        Some(tile) => Err(Error::MissingTile { field, tile }),
        None => Ok((shape, Board::of(&cells), None)),
    }
}
