//! What ships in the binary of the world outside a project: acronyms by field, how widely each is used, and well-known names.

pub mod acronyms;
pub mod census;
pub mod names;
mod row_index;
mod table;
