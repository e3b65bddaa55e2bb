//! Builds, runs and judges students' programs.
