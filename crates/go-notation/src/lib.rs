//! Coordinates, records and diagrams.

pub mod draw;
