//! Scenarios across the libraries.
