//! Decisions about terms, and the changes to the glossary, the config and the pages that carry them out.
