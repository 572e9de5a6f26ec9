//! The core, tested from outside. One binary, because each takes a while to link.

mod budgets;
mod docs;
mod frog_text;
mod fuzz;
mod jugs;
mod oracle;
mod pasted_frogs;
mod pasted_river;
mod properties;
mod reference;
mod steps;
mod support;
