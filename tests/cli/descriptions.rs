//! Terms that two glossaries describe differently.
