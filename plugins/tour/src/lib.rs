//! Wild Rock on the road: a run of routes, drafting and bosses.
