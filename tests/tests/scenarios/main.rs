//! Scenarios across the libraries.

mod classic_rules;
mod saved_counts;
mod whole_games;
