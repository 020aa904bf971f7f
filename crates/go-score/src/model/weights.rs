//! The file that holds a network's weights.
//!
//! | Bytes | Hold, little-endian |
//! |---|---|
//! | 8 | `GoScore1` |
//! | 8 | the fingerprint of the features and the architecture that the weights were trained for |
//! | 2 each | the weights, as `i16` in units of 1/4096 |
//!
//! Each network has a test that compares the stored fingerprint with that of today's code. Weights
//! that no longer fit then fail that test, instead of quietly guessing worse.

use super::vector::Vector;

const MAGIC: &[u8; 8] = b"GoScore1";
const HEADER_LENGTH: usize = MAGIC.len() + size_of::<u64>();
const SCALE: f32 = 4096.0;

/// The rows of weights in a file.
pub fn decode<const N: usize>(file: &[u8]) -> Vec<Vector<N>> {
    let (pairs, _) = file.get(HEADER_LENGTH..).unwrap_or_default().as_chunks();
    let weight = |pair| f32::from(i16::from_le_bytes(pair)) / SCALE;
    pairs.as_chunks().0.iter().map(|row| Vector(row.map(weight))).collect()
}

/// A file of these weights. Any beyond ±8 is cut to that.
#[cfg(any(test, feature = "unstable-training"))]
pub fn encode(fingerprint: u64, weights: impl IntoIterator<Item = f32>) -> Vec<u8> {
    let stored = weights.into_iter().map(|weight| ((weight * SCALE).round() as i16).to_le_bytes());
    MAGIC.iter().copied().chain(fingerprint.to_le_bytes()).chain(stored.flatten()).collect()
}

/// The fingerprint in a file's header, if it has one.
#[cfg(test)]
pub(crate) fn stored_fingerprint(file: &[u8]) -> Option<u64> {
    file.strip_prefix(MAGIC)?.first_chunk().copied().map(u64::from_le_bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_gives_back_its_fingerprint_and_its_weights() {
        let file = encode(7, [0.5, -1.25, 100.0]);
        assert_eq!(stored_fingerprint(&file), Some(7));
        assert_eq!(*decode(&file)[0], [0.5, -1.25, 32767.0 / SCALE]);
        assert_eq!(stored_fingerprint(&file[1..]), None);
    }
}
