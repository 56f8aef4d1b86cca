//! Hashes of text.

/// Tells whether a file changed within one run. Never stored.
pub fn digest(text: &str) -> u64 {
    use std::hash::BuildHasher;
    foldhash::quality::FixedState::default().hash_one(text)
}

/// A hash that is the same in every release and on every machine (FNV-1a), for fingerprints that users keep.
pub fn stable(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// As [`stable`], of a run of such hashes.
pub fn stable_of_hashes(hashes: impl IntoIterator<Item = u64>) -> u64 {
    hashes.into_iter().fold(0, |hash: u64, next| (hash.rotate_left(23) ^ next).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}
