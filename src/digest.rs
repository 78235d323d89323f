use sha2::{Digest, Sha256};

/// A short name for some bytes, the same on every machine and in every run.
pub fn digest(parts: &[&[u8]]) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    let start = hasher.finalize()[..8].try_into().expect("SHA-256 gives 32 bytes");
    format!("{:016x}", u64::from_be_bytes(start))
}
