//! How soon full-screen play redraws after a key.

pub fn run() {}
