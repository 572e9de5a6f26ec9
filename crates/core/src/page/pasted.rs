//! Reads what people paste into the page.
