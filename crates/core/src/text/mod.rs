//! Text as people type and paste it.

pub(crate) mod lexer;
pub(crate) mod plain;
