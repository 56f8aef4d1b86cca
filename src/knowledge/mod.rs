//! What ships in the binary of the world outside a project: acronyms by field, and well-known names.

pub mod acronyms;
pub mod names;
mod row_index;
mod table;
