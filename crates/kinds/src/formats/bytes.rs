//! Bytes in base64, as Go reads them: with padding, and with line breaks anywhere.

use crate::prelude::*;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use base64::{DecodeError, Engine, alphabet};

const ENGINE: GeneralPurpose =
    GeneralPurpose::new(&alphabet::STANDARD, GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true));

pub const BASE64: &Format = &Format::new(
    INVALID,
    "base64",
    "Encode it, as base64 -w0 does. Plain text goes in a Secret's stringData, or a ConfigMap's data.",
    |text| decode_base64(text).map(drop),
);

pub fn decode_base64(text: &str) -> Result<Vec<u8>, Flaw> {
    let joined: Vec<u8> = text.bytes().filter(|byte| !matches!(byte, b'\r' | b'\n')).collect();
    ENGINE.decode(joined).map_err(|error| match error {
        DecodeError::InvalidByte(..) => Flaw::new("it has a character that base64 does not use there"),
        _ => Flaw::new("its length, with the = at its end, is not a multiple of four"),
    })
}

pub fn encode_base64(bytes: &[u8]) -> String {
    ENGINE.encode(bytes)
}
