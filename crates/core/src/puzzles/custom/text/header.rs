//! Whether a first row has the columns' titles. A mistyped edge, such as `S,A,x`, has none.

use super::row::{Direction, Row};
use super::without_quotes;
use crate::puzzles::custom::names::Finder;
use crate::text::is_among;

const FROM: &str = "from source src start origin parent 起点 从 出发地 源";
const TO: &str = "to target dst dest end destination child 终点 到 目的地 目标";
const EITHER: &str = "node vertex city state 节点 结点 顶点 城市";
const COST: &str = "cost weight distance length time km 代价 权重 权值 距离 费用 花费";

/// `node1` and `From city` count by their first word.
fn is_title(cell: &str, words: &str) -> bool {
    let cell = without_quotes(cell);
    let word = cell.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()).next();
    word.is_some_and(|word| is_among(word, words))
}

/// Titles that put the columns in another order than ours.
pub(super) fn is_in_other_order(Row { from, to, cost, .. }: Row) -> bool {
    is_title(from, TO) && is_title(to, FROM) || is_title(cost, TO)
}

/// `others` are the rows after it, and `is_state` tells whether a name is used anywhere else.
/// `None` if it could as well be an edge.
pub(super) fn is_of_edges<'a>(
    first: Row,
    mut others: impl ExactSizeIterator<Item = Row<'a>> + Clone,
    is_state: &dyn Fn(&str) -> bool,
) -> Option<bool> {
    let Row { from, to, cost, direction } = first;
    if direction != Direction::Unsaid {
        return Some(false);
    }
    let names_no_state = || !is_state(from) && !is_state(to);
    if let Some(edges) = edges_counted_by(first, others.clone()) {
        let has_ends = others.len() > edges;
        // Above rows that all have costs, `4 3` is no edge. Above `1 2`, it may be one.
        let stands_out = cost.is_empty() && others.all(|row| !row.cost.is_empty());
        return (!has_ends && (stands_out || names_no_state())).then_some(true);
    }
    let has_titles = is_title(from, FROM) && is_title(to, TO);
    Some(if cost.is_empty() {
        (has_titles || is_title(to, COST) || is_title(from, EITHER) && is_title(to, EITHER))
            && names_no_state()
    } else {
        !cost.contains(|c: char| c.is_ascii_digit())
            && (has_titles || is_title(cost, COST) || names_no_state())
    })
}

/// A contest's input begins with how many states and edges it has, and may end with a start and a goal.
fn edges_counted_by<'a>(
    first: Row,
    mut others: impl ExactSizeIterator<Item = Row<'a>> + Clone,
) -> Option<usize> {
    let (states, edges): (u32, usize) = (first.from.parse().ok()?, first.to.parse().ok()?);
    let are_ends = |row: Row| row.cost.is_empty() && row.direction == Direction::Unsaid;
    let is_count = match others.len().checked_sub(edges)? {
        0 => true,
        1 => others.clone().last().is_some_and(are_ends),
        _ => false,
    };
    let is_within = |name: &str| name.parse().unwrap_or(0) <= states;
    (edges > 0 && is_count && others.all(|row| is_within(row.from) && is_within(row.to)))
        .then_some(edges)
}

/// The row has no number.
pub(super) fn is_of_estimates(row: &str, finder: &Finder) -> bool {
    let cells = row.rsplit_once([' ', '\t', ',', '|', ':']);
    finder.find(row).is_none() && cells.is_some_and(|(name, _)| finder.find(name).is_none())
}
