//! The core, tested from outside. One binary, because each takes a while to link.

mod budgets;
mod cases;
mod docs;
mod ferry;
mod frog_text;
mod fuzz;
mod inspection;
mod jugs;
mod more_puzzles;
mod one_way;
mod oracle;
mod pasted_answers;
mod pasted_frogs;
mod pasted_river;
mod pinned;
mod printed;
mod properties;
mod reference;
mod settings;
mod steps;
mod support;
mod tiles;
