//! The language server: a thin shell on [`crate::project`].
