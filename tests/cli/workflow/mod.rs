//! Pull requests and the hook.
