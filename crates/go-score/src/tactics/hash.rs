//! Hashing for the searches' tables.

/// A map whose keys are hashes already.
pub(crate) type ByHash<T> = nohash_hasher::IntMap<u64, T>;

/// Stirs a word into a hash, with the finaliser of SplitMix64.
#[inline]
pub(crate) const fn mix(hash: u64, word: u64) -> u64 {
    let mut mixed = hash ^ word;
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
