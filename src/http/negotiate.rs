//! `Accept-Encoding` (RFC 9110 section 12.5.3).

use crate::compress::Encoding;
use axum::http::{HeaderMap, header};

/// The client's highest weight wins, and the smaller encoding wins a tie.
/// A client that refuses everything gets the plain bytes, as the RFC allows.
pub fn encoding(request: &HeaderMap) -> Encoding {
    const CODINGS: [&str; 4] = ["br", "gzip", "identity", "*"];
    let mut weights = [None; 4];
    let lists =
        request.get_all(header::ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    for item in lists.flat_map(|list| list.split(',')) {
        let (coding, parameter) = item.split_once(';').unwrap_or((item, ""));
        if let Some(at) = CODINGS.iter().position(|known| coding.trim().eq_ignore_ascii_case(known))
        {
            weights[at] = Some(weight(parameter));
        }
    }
    let [brotli, gzip, identity, _] = weights.map(|named| named.or(weights[3]).unwrap_or(0.0));
    if brotli > 0.0 && brotli >= gzip && brotli >= identity {
        Encoding::Brotli
    } else if gzip > 0.0 && gzip >= identity {
        Encoding::Gzip
    } else {
        Encoding::Identity
    }
}

fn weight(parameter: &str) -> f32 {
    match parameter.split_once('=') {
        Some((name, value)) if name.trim().eq_ignore_ascii_case("q") => {
            value.trim().parse().unwrap_or(0.0)
        }
        _ => 1.0,
    }
}
