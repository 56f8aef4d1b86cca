//! The commands that settle a term.
