//! Finds a file's format, and reads it.

use std::borrow::Cow;

use vivarium_i18n::tr;

use super::rle::{self, Fault, Problem, ReadError, ReadOptions, text};
use super::{
    Document, OpenOptions, Project, apgcode, document::Cells, gzip, life_1x, macrocell, mcell, plaintext, post,
    project, zip,
};
use crate::{Pattern, rule::split_rule_files, universe::LEAST_MEMORY};

/// A longer text is searched for more patterns only if its reader has seen one, so that it is not read twice.
const LONGEST_POST: usize = 1 << 20;

impl Document {
    /// Reads RLE, macrocell, plaintext, Life 1.05 or 1.06, MCell, an apgcode, a project or a zip, gzipped or not. It
    /// refuses a file whose cells would take more than `memory` bytes.
    pub fn read(bytes: &[u8], options: &ReadOptions, memory: u64) -> Result<Self, ReadError> {
        Self::open(bytes, &(*options).into(), memory, memory).map(|(document, _)| document)
    }

    /// Works like [`Document::read`], with more options, and also returns the project if the file is one. `memory` is
    /// the limit for text and grids, and `plane_memory` for cells that go straight onto the plane.
    pub fn open(
        bytes: &[u8],
        options: &OpenOptions,
        memory: u64,
        plane_memory: u64,
    ) -> Result<(Self, Option<Project>), ReadError> {
        let mut options = options.clone();
        let is_zip = zip::is_in(bytes) && !options.strict;
        let member = is_zip.then(|| zip::unpack(bytes, &mut options, memory.max(LEAST_MEMORY))).transpose()?;
        let bytes = gzip::unpack_within(member.as_deref().unwrap_or(bytes), memory.max(LEAST_MEMORY))?;
        let unpacked = if is_zip || matches!(bytes, Cow::Owned(_)) { bytes.len() as u64 } else { 0 };
        let left = |memory: u64| memory.saturating_sub(unpacked).max(LEAST_MEMORY);
        let (mut document, project) = parse(&bytes, options, left(memory), left(plane_memory))?;
        if let Cells::LaidOut(universe) = &mut document.cells {
            universe.set_memory(plane_memory);
        }
        Ok((document, project))
    }
}

fn parse(
    bytes: &[u8],
    mut options: OpenOptions,
    memory: u64,
    plane_memory: u64,
) -> Result<(Document, Option<Project>), ReadError> {
    let whole = text::decode(bytes);
    let (text, options) = (take_rule_files(&whole, &mut options)?, &options);
    if macrocell::is_macrocell(bytes) {
        return Ok((macrocell::read(text, options, plane_memory).map_err(|fault| fault.located_in(text))?, None));
    }
    if project::is_in(text) {
        let project = Project::parse(text, options, memory)?;
        let document = project.document(plane_memory.min(memory.saturating_sub(project.bytes())));
        return Ok((
            document.map_err(|it| Problem::Other(tr!("project-in-board", field = "board", cause = it.to_string())))?,
            Some(project),
        ));
    }
    let read = match reader_for(text) {
        Some(_) if options.strict => return Err(Problem::Other(tr!("strict-other-format").into()).into()),
        Some(read) => read,
        None => rle::parse,
    };
    rle::check_length(bytes, options)?;
    let mut pattern = read(text, options, memory).map_err(|fault| fault.located_in(text))?;
    if !options.strict {
        warn_of_other_patterns(&whole, &mut pattern.warnings);
    }
    Ok((pattern.into(), None))
}

/// Says how many of a text's patterns were not read.
fn warn_of_other_patterns(text: &str, warnings: &mut Vec<String>) {
    if text.len() > LONGEST_POST && !warnings.iter().any(|it| it == rle::ANOTHER_PATTERN.text()) {
        return;
    }
    let warning = match post::count_patterns(text) {
        ..=1 => return,
        2 => rle::ANOTHER_PATTERN.to_string(),
        all => tr!("read-more-patterns", count = all - 1),
    };
    warnings.retain(|it| it != rle::ANOTHER_PATTERN.text());
    warnings.push(warning);
}

/// Adds the rule files at the end of a text to the options, and returns the rest.
fn take_rule_files<'a>(text: &'a str, options: &mut OpenOptions) -> Result<&'a str, Problem> {
    let (pattern, files) = if options.strict { (text, Vec::new()) } else { split_rule_files(text) };
    if !files.is_empty() && pattern.chars().all(text::is_blank) {
        return Err(Problem::Other(tr!("read-only-rule-file").into()));
    }
    let files: Vec<_> = files.into_iter().map(|(name, file)| (format!("{name}.rule"), file.to_owned())).collect();
    options.rules.add_first(tr!("rule-place-in-pattern"), move |wanted| {
        Ok(files.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, file)| file.clone().into()))
    });
    Ok(pattern)
}

/// A function that reads a text, within the given memory for its pattern.
type Reader = fn(&str, &OpenOptions, u64) -> Result<Pattern, Fault>;

/// Picks the reader for a text. Returns `None` for RLE, whose reader also explains text that is no pattern at all.
fn reader_for(text: &str) -> Option<Reader> {
    if mcell::is_in(text) {
        Some(mcell::read)
    } else if life_1x::is_in(text) {
        Some(life_1x::read)
    } else if plaintext::is_in(text) {
        Some(plaintext::read)
    } else {
        apgcode::is_in(text).then_some(apgcode::read)
    }
}
