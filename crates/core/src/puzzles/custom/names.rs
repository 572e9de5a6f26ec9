//! Names, numbered in the order that they are met.

use std::cell::OnceCell;
use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::text::{excerpt, tidy, without_quotes};
use crate::Error;

const MAX_CHARS: usize = 1000;

#[derive(Default)]
pub(super) struct Names {
    /// End to end, because a string for each would take several times as long to read.
    text: String,
    ends: Vec<u32>,
    /// With where each is in `text`, which saves a look at `ends` for every edge.
    numbers: HashTable<(u32, Range<u32>)>,
}

fn part<'a>(text: &'a str, range: &Range<u32>) -> &'a [u8] {
    &text.as_bytes()[range.start as usize..range.end as usize]
}

/// Whether a text would break a line, or could command a terminal.
pub(super) fn has_control_codes(text: &str) -> bool {
    text.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'))
}

impl Names {
    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn get(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[number as usize] as usize]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len() as u32).map(|number| self.get(number))
    }

    pub(super) fn find(&self, name: &str) -> Option<u32> {
        let is_it = |(_, range): &(u32, Range<u32>)| part(&self.text, range) == name.as_bytes();
        self.numbers.find(FxBuildHasher.hash_one(name.as_bytes()), is_it).map(|found| found.0)
    }

    /// Also with the stray spaces, quotes and full-width letters that typing brings.
    pub(super) fn find_typed(&self, typed: &str) -> Option<u32> {
        self.find(typed).or_else(|| self.find(&without_quotes(tidy(typed).trim())))
    }

    /// The first two that differ only in case, as a typo would make them.
    pub(super) fn twins(&self) -> Option<[String; 2]> {
        let mut lower = Self::default();
        for name in self.iter() {
            let in_lower_case = name.to_ascii_lowercase();
            match lower.find(&in_lower_case) {
                Some(twin) => return Some([excerpt(self.get(twin)), excerpt(name)]),
                None => lower.add(&in_lower_case),
            };
        }
        None
    }

    /// Adds the name, if it is new.
    pub(super) fn number(&mut self, name: &str, field: &'static str) -> Result<u32, Error> {
        if let Some(number) = self.find(name) {
            return Ok(number);
        }
        if name.is_empty() || name.chars().count() > MAX_CHARS || has_control_codes(name) {
            return Err(Error::BadName { field, name: excerpt(name), limit: MAX_CHARS });
        }
        Ok(self.add(name))
    }

    /// The name must be new.
    pub(super) fn add(&mut self, name: &str) -> u32 {
        let Self { text, ends, numbers } = self;
        let entry = (ends.len() as u32, text.len() as u32..(text.len() + name.len()) as u32);
        text.push_str(name);
        ends.push(text.len() as u32);
        let hash_of = |(_, range): &(u32, Range<u32>)| FxBuildHasher.hash_one(part(text, range));
        numbers.insert_unique(hash_of(&entry), entry, hash_of).get().0
    }
}

/// Finds the states that the start, the goals, the estimates and the drawings name.
pub(super) struct Finder<'a> {
    pub(super) names: &'a Names,
    /// `None` where several names differ only in case.
    in_lower_case: OnceCell<FxHashMap<String, Option<u32>>>,
}

impl<'a> Finder<'a> {
    pub(super) fn new(names: &'a Names) -> Self {
        Self { names, in_lower_case: OnceCell::new() }
    }

    /// `s` is taken for `S` if it can mean nothing else.
    pub(super) fn find(&self, typed: &str) -> Option<u32> {
        let index = || {
            let mut index = FxHashMap::default();
            for (number, name) in (0..).zip(self.names.iter()) {
                let entry = index.entry(name.to_ascii_lowercase());
                entry.and_modify(|found| *found = None).or_insert(Some(number));
            }
            index
        };
        self.names.find_typed(typed).or_else(|| {
            *self.in_lower_case.get_or_init(index).get(&tidy(typed).trim().to_ascii_lowercase())?
        })
    }

    pub(super) fn state(&self, typed: &str, field: &'static str) -> Result<u32, Error> {
        self.find(typed).ok_or_else(|| {
            let name = excerpt(typed.trim());
            // Comparing long names with each of a large table's would take minutes.
            let distance = |other: &&str| {
                let [one, other] = [&name, *other].map(|text| {
                    String::from_iter(text.chars().take(16).map(|c| c.to_ascii_lowercase()))
                });
                strsim::levenshtein(&one, &other)
            };
            let nearest = excerpt(self.names.iter().min_by_key(distance).unwrap_or_default());
            Error::UnknownState { field, name, nearest }
        })
    }
}
