//! How a program's time grows with the size of its input.

use std::mem::replace;

use serde::Serialize;

/// Less time than this, beyond starting, may be noise.
const MEASURABLE_MS: f64 = 5.0;
const SIZES_FOR_GROWTH: usize = 5;

/// The slowest finished run at one size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SizeTime {
    pub size: u32,
    pub ms: f64,
}

#[derive(Default)]
pub(super) struct Times {
    /// By rising size.
    pub(super) slowest: Vec<SizeTime>,
    /// Taken as the time that the program needs to start.
    quickest_ms: Option<f64>,
}

impl Times {
    pub(super) fn add(&mut self, size: u32, ms: f64) {
        self.quickest_ms = Some(self.quickest_ms.map_or(ms, |quickest| quickest.min(ms)));
        match self.slowest.binary_search_by_key(&size, |time| time.size) {
            Ok(at) => self.slowest[at].ms = self.slowest[at].ms.max(ms),
            Err(at) => self.slowest.insert(at, SizeTime { size, ms }),
        }
    }

    /// The factor for each unit of size, over the last measurable and rising times below `limit`.
    /// It takes three, since one noisy time in two says nothing.
    pub(super) fn growth(&self, limit: u32) -> Option<f64> {
        let start_ms = self.quickest_ms?;
        let is_measurable = |time: &SizeTime| time.ms >= MEASURABLE_MS.max(start_ms);
        let mut later_ms = f64::INFINITY;
        let mut times = (self.slowest.iter().rev().filter(|time| time.size < limit))
            .map(|&SizeTime { size, ms }| SizeTime { size, ms: ms - start_ms })
            .skip_while(|time| !is_measurable(time))
            .take_while(|time| is_measurable(time) && time.ms < replace(&mut later_ms, time.ms))
            .take(SIZES_FOR_GROWTH);
        let (last, first) = (times.next()?, times.skip(1).last()?);
        Some((last.ms / first.ms).powf(1.0 / f64::from(last.size - first.size)))
    }
}

#[test]
fn a_noisy_small_size_does_not_flatten_the_growth() {
    let growth = |slowest: &[f64]| {
        let mut times = Times::default();
        (1..).zip(slowest).for_each(|(size, &ms)| times.add(size, ms));
        times.growth(u32::MAX).map(f64::round)
    };
    assert_eq!(growth(&[10.0, 300.0, 30.0, 90.0, 330.0, 1290.0]), Some(4.0));
    assert_eq!(growth(&[10.0, 300.0, 30.0, 90.0]), None);
}
