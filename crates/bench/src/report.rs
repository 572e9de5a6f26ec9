//! Markdown tables, printed a row at a time.

use crate::job::{Answer, Outcome};

/// The first column is text and the rest are figures.
pub fn heading(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |", columns.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len() - 1));
}

pub fn row(cells: &[&dyn ToString]) {
    println!("| {} |", Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(" | "));
}

/// One figure for each engine.
pub fn each(outcomes: &[Outcome], figure: impl Fn(&Outcome) -> String) -> String {
    Vec::from_iter(outcomes.iter().map(figure)).join(" / ")
}

/// Two significant digits, or a whole number if that has more.
pub fn rounded(number: f64) -> String {
    format!("{number:.*}", (1.0 - number.log10().floor()).clamp(0.0, 4.0) as usize)
}

pub fn ratio(ratio: f64) -> String {
    format!("{}×", rounded(ratio))
}

pub fn mib(bytes: usize) -> String {
    rounded(bytes as f64 / f64::from(1 << 20))
}

pub fn times(outcomes: &[Outcome]) -> String {
    each(outcomes, |outcome| rounded(outcome.ms))
}

pub fn peaks(outcomes: &[Outcome]) -> String {
    each(outcomes, |outcome| mib(outcome.peak_bytes))
}

pub fn slices(outcomes: &[Outcome]) -> String {
    each(outcomes, |outcome| rounded(outcome.longest_slice_ms))
}

/// The fewest moves if they are proven, and otherwise the bounds.
pub fn bounds(answer: &Answer) -> String {
    match (answer.status.as_str(), answer.lower_bound, answer.moves) {
        ("solved", _, Some(moves)) => moves.to_string(),
        (_, Some(least), Some(most)) => format!("{least}–{most}"),
        (_, Some(least), None) => format!("≥ {least}"),
        (status, ..) => status.to_owned(),
    }
}
