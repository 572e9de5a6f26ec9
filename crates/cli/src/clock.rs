//! The time budget, and the progress bar that shows it being spent.

use std::cell::Cell;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Most answers come sooner than this, and never show a bar.
const REDRAW_AFTER: Duration = Duration::from_millis(200);

/// Drawn on standard error, and only if that is a terminal.
pub fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24.green/dim} {prefix}  {wide_msg}")
        .expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

pub struct Clock {
    started: Instant,
    limit: Duration,
    bar: ProgressBar,
    drawn_at: Cell<Duration>,
}

impl Clock {
    pub fn start(limit_ms: u64) -> Self {
        Self {
            started: Instant::now(),
            limit: Duration::from_millis(limit_ms),
            bar: bar(limit_ms),
            drawn_at: Cell::default(),
        }
    }

    pub fn has_run_out(&self) -> bool {
        self.started.elapsed() >= self.limit
    }

    /// Shows what is known so far, if it is time to redraw.
    pub fn show(&self, known: impl FnOnce() -> String) {
        let now = self.started.elapsed();
        if now < self.drawn_at.get() + REDRAW_AFTER || self.bar.is_finished() {
            return;
        }
        self.drawn_at.set(now);
        self.bar.set_position(now.as_millis() as u64);
        self.bar.set_prefix(format!("{:.1} of {} s", now.as_secs_f64(), self.limit.as_secs_f64()));
        self.bar.set_message(known());
    }

    /// Takes the bar away for good, to make room for output.
    pub fn hide(&self) {
        if !self.bar.is_finished() {
            self.bar.finish_and_clear();
        }
    }
}
