//! Reads a zip that holds a pattern and its rule files.

use std::collections::{BTreeSet, HashMap};
use std::{io::Read, path::Path};

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};
use vivarium_i18n::tr;

use super::rle::{MAX_BYTES, Problem, ReadError};
use super::{Format, OpenOptions};

/// The most names that a message lists.
const MOST_LISTED: usize = 12;

#[derive(PartialEq)]
enum Kind {
    Pattern,
    Rule,
}

pub(super) fn is_in(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Returns the sorted paths of the pattern files in a zip, or `None` if the bytes are not a zip.
///
/// Each path can be given as [`OpenOptions::member`]. Nothing is unpacked.
pub fn zip_members(bytes: &[u8]) -> Option<Result<Vec<String>, ReadError>> {
    is_in(bytes).then(|| {
        let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let (mut entries, mut paths) = (archive.entries(), BTreeSet::new());
        while let Some(entry) = entries.next_entry().map_err(damaged)? {
            paths.extend(Some(path_of(&entry)).filter(|path| kind_of(path) == Some(Kind::Pattern)));
        }
        Ok(Vec::from_iter(paths))
    })
}

/// Returns the pattern's file, and adds the rule files to the options. Together they may take `memory` bytes.
pub(super) fn unpack(bytes: &[u8], options: &mut OpenOptions, memory: u64) -> Result<Vec<u8>, Problem> {
    let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
    let (mut entries, mut room) = (archive.entries(), memory.min(MAX_BYTES as u64));
    let (mut patterns, mut rules) = (Vec::new(), HashMap::new());
    while let Some(entry) = entries.next_entry().map_err(damaged)? {
        let path = path_of(&entry);
        match kind_of(&path) {
            Some(Kind::Rule) => {
                drop(rules.insert(name_of(&path).to_ascii_lowercase(), read(&archive, &entry, &mut room)?))
            }
            Some(Kind::Pattern) => patterns.push((path, entry)),
            None => {}
        }
    }
    options.rules.add_first(tr!("rule-place-in-zip"), move |name| Ok(rules.get(&name.to_ascii_lowercase()).cloned()));
    let names: Vec<_> = patterns.iter().take(MOST_LISTED).map(|(path, ..)| format!("{path:?}")).collect();
    let names =
        if patterns.len() > MOST_LISTED { tr!("zip-and-more", names = names.join(", ")) } else { names.join(", ") };
    if let Some(wanted) = &options.member {
        // A whole path comes first, since a file in some folder may have the same name.
        match patterns.iter().position(|(path, _)| path == wanted) {
            Some(exact) => patterns = vec![patterns.swap_remove(exact)],
            None => patterns.retain(|(path, _)| name_of(path) == wanted),
        }
    }
    match &patterns[..] {
        [(.., entry)] => read(&archive, entry, &mut room),
        [] if names.is_empty() => Err(Problem::Other(tr!("zip-no-pattern").into())),
        [] => Err(Problem::Other(tr!("zip-unknown-name", names))),
        _ => Err(Problem::SeveralPatterns(names)),
    }
}

fn path_of(entry: &ZipFileHeaderRecord) -> String {
    String::from_utf8_lossy(entry.file_path().as_bytes()).into_owned()
}

fn name_of(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

fn kind_of(path: &str) -> Option<Kind> {
    let name = name_of(path).to_ascii_lowercase();
    match Path::new(name.trim_end_matches(".gz")).extension()?.to_str()? {
        // macOS adds a hidden file of attributes for each real one.
        _ if name.starts_with('.') => None,
        "rule" => Some(Kind::Rule),
        "mcl" => Some(Kind::Pattern),
        found => Format::EXTENSIONS.iter().any(|(known, _)| *known == found).then_some(Kind::Pattern),
    }
}

fn read(archive: &ZipSliceArchive<&[u8]>, record: &ZipFileHeaderRecord, room: &mut u64) -> Result<Vec<u8>, Problem> {
    let entry = archive.get_entry(record.wayfinder()).map_err(damaged)?;
    let length = record.uncompressed_size_hint();
    let too_large = if length > MAX_BYTES as u64 { Problem::FileTooLarge } else { Problem::OutOfMemory };
    *room = room.checked_sub(length).ok_or(too_large)?;
    let unpacker: Box<dyn Read> = match record.compression_method() {
        CompressionMethod::STORE => Box::new(entry.data()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
        _ => return Err(Problem::Other(tr!("zip-compression").into())),
    };
    let mut contents = Vec::new();
    entry.verifying_reader(unpacker.take(length + 1)).read_to_end(&mut contents).map_err(damaged)?;
    Ok(contents)
}

fn damaged(_: impl std::error::Error) -> Problem {
    Problem::Other(tr!("zip-damaged").into())
}
