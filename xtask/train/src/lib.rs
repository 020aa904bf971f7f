//! What training and `eval` share: records and their labels.

pub mod games;
pub mod random;
pub mod truth;
