//! Encodes a pack as a code that fits in a link, and decodes it. `docs/challenge-packs.md` has the format.

use std::io::{self, Read, Write};

use data_encoding::BASE64URL_NOPAD;
use flate2::{Compression, Crc, read::DeflateDecoder, write::DeflateEncoder};
use vivarium_i18n::tr;

use super::pack::{MOST_BYTES, parse};
use super::{Pack, PackError, link_dictionary::DICTIONARY, writing::without_layout};

const VERSION: char = '1';
/// The most characters in a code. Longer addresses are cut short by some mail and chat programs.
const LONGEST: usize = 8000;
/// The most characters that are read, which leaves room for a later release to make longer links.
const LONGEST_READ: usize = 4 * LONGEST;

impl Pack {
    pub fn link_code(&self) -> Result<String, PackError> {
        self.check_own()?;
        let too_long = || refusal(tr!("packfile-link-too-long"));
        let packed = deflate(&without_layout(&parse(&self.text)?.write())).map_err(|_| too_long())?;
        let length = u16::try_from(packed.len()).map_err(|_| too_long())?;
        let bytes = [&length.to_le_bytes()[..], &checksum(&packed), &packed].concat();
        let mut code = format!("{VERSION}{}", BASE64URL_NOPAD.encode(&bytes));
        // Programs that find links in text leave out punctuation at the end.
        if code.ends_with(['-', '_']) {
            code.push('A');
        }
        if code.len() <= LONGEST { Ok(code) } else { Err(too_long()) }
    }

    /// Reads the code that a text starts with, as [`Pack::read_own`] reads a file.
    ///
    /// A code gives its own length, so mail's line breaks and quoting, and any later words, do no harm.
    pub fn from_link_code(text: &str) -> Result<Self, PackError> {
        let cut_short = || refusal(tr!("packfile-link-cut-short"));
        let damaged = || refusal(tr!("packfile-link-damaged"));
        let mut digits = text.chars().filter(|digit| digit.is_ascii_alphanumeric() || matches!(digit, '-' | '_'));
        match digits.next().ok_or_else(cut_short)? {
            VERSION => {}
            '2'..='9' => return Err(refusal(tr!("packfile-link-newer"))),
            _ => return Err(damaged()),
        }
        let code = String::from_iter(digits.take(LONGEST_READ));
        let whole_groups = format!("{code:A<0$}", code.len().next_multiple_of(4));
        let bytes = BASE64URL_NOPAD.decode(whole_groups.as_bytes()).map_err(|_| damaged())?;
        let (length, rest) = bytes[..code.len() * 3 / 4].split_first_chunk().ok_or_else(cut_short)?;
        let (sum, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
        let packed = rest.get(..u16::from_le_bytes(*length).into()).ok_or_else(cut_short)?;
        let bare = (checksum(packed) == *sum).then(|| inflate(packed)).flatten().ok_or_else(damaged)?;
        if bare.len() > MOST_BYTES {
            return Err(refusal(tr!("packfile-too-large")));
        }
        // Laid out again, it can be saved and edited, and is the very text that the editor made.
        Self::read_own(parse(str::from_utf8(&bare).map_err(|_| damaged())?)?.write().as_bytes())
    }
}

fn refusal(cause: &str) -> PackError {
    PackError { line: None, cause: cause.into() }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// Compresses text as the sequel to the dictionary, since flate2's Rust back end cannot be given one directly.
fn deflate(text: &str) -> io::Result<Vec<u8>> {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
    packer.write_all(DICTIONARY.as_bytes())?;
    // A flush ends a block on a whole byte, and keeps what has gone before to refer to.
    packer.flush()?;
    let start = packer.get_ref().len();
    packer.write_all(text.as_bytes())?;
    Ok(packer.finish()?.split_off(start))
}

/// The reverse of [`deflate`]. It stops at one byte more than a pack can have.
fn inflate(packed: &[u8]) -> Option<Vec<u8>> {
    let length = DICTIONARY.len() as u16;
    let stored_block = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY.as_bytes()].concat();
    let unpacker = DeflateDecoder::new(stored_block.as_slice().chain(packed));
    let mut bytes = Vec::new();
    unpacker.take((DICTIONARY.len() + MOST_BYTES + 1) as u64).read_to_end(&mut bytes).ok()?;
    bytes.get(DICTIONARY.len()..).map(Vec::from)
}
