//! Text as people type and paste it.

pub(crate) mod plain;
pub(crate) mod settings;
