//! Life and death, and counting.
