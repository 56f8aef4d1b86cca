//! What people need to settle terminology: conflicts side by side, the HTML report, drafts and exports.
