//! `tour`, through the real executable.
