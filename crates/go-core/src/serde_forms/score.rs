//! A score is stored as a decimal string, which is exact. People write a komi as a number.

use alloc::string::ToString;
use core::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Score;

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A binary format cannot say what comes next.
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(Points),
            false => deserializer.deserialize_str(Points),
        }
    }
}

struct Points;

impl Visitor<'_> for Points {
    type Value = Score;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a number of points, such as 6.5")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Score, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_f64<E: Error>(self, points: f64) -> Result<Score, E> {
        self.visit_str(&points.to_string())
    }

    fn visit_i64<E: Error>(self, points: i64) -> Result<Score, E> {
        self.visit_str(&points.to_string())
    }

    fn visit_u64<E: Error>(self, points: u64) -> Result<Score, E> {
        self.visit_str(&points.to_string())
    }
}
