//! Scenarios across the libraries.

mod classic_rules;
mod documented_names;
mod saved_counts;
mod whole_games;
