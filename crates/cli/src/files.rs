//! Reads and writes files and pipes.

use std::io::{self, BufWriter, Write};
use std::{fs::File, path::Path};

use anyhow::{Context, Result, ensure};
use vivarium_core::{Document, Project, formats::OpenOptions, rle};
use vivarium_learn::Pack;

use crate::{args::InputArgs, rules::Rules, warn};

pub(crate) fn is_pipe(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads a file or standard input, and also returns the name to call it by in messages.
pub(crate) fn read_bytes(path: &Path) -> Result<(String, Vec<u8>)> {
    let (name, bytes) = if is_pipe(path) {
        ("standard input".into(), rle::take_bytes(io::stdin().lock()))
    } else {
        (path.display().to_string(), File::open(path).and_then(rle::take_bytes))
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    Ok((name, bytes))
}

pub(crate) fn read_pack(path: &Path) -> Result<Pack> {
    let (name, bytes) = read_bytes(path)?;
    Pack::read_own(&bytes).context(name)
}

/// Reads a pattern file and prints its warnings. Also returns the project, if the file is one.
pub(crate) fn read_pattern(input: &InputArgs, strict: bool) -> Result<(Document, Option<Project>)> {
    let Rules { finder, automaton, topology } = Rules::of(&input.rule, Some(&*input.file).filter(|it| !is_pipe(it)))?;
    let mut options = OpenOptions::default();
    options.automaton = automaton;
    options.rules = finder;
    options.member = input.member.clone();
    options.strict = strict;
    options.partial = input.partial;
    let (name, bytes) = read_bytes(&input.file)?;
    let advise = |error: rle::ReadError| {
        let advice = match &error {
            error if error.is_cut_short() => "; --partial opens what is there",
            error if error.has_several_patterns() => "; choose one with --member",
            _ => "",
        };
        anyhow::anyhow!("{name}: {error}{advice}")
    };
    let (mut document, project) = Document::open(&bytes, &options, input.memory(), input.memory()).map_err(advise)?;
    document.warnings.iter().for_each(warn);
    document.topology = topology.unwrap_or(document.topology);
    Ok((document, project))
}

/// Where a result will go. It is checked before the work, so that a bad path does not waste a long run.
pub(crate) enum Output<'a> {
    Pipe,
    File(&'a Path),
}

impl<'a> Output<'a> {
    /// Works like [`Output::at`], but refuses a file that has none of these extensions.
    pub fn with_extension(path: &'a Path, extensions: &[&str]) -> Result<Self> {
        let name = path.to_string_lossy().to_ascii_lowercase();
        ensure!(
            is_pipe(path) || extensions.iter().any(|extension| name.ends_with(&format!(".{extension}"))),
            "{}: the extension must be .{}",
            cannot_write(path),
            extensions.join(" or .")
        );
        Self::at(path)
    }

    pub fn at(path: &'a Path) -> Result<Self> {
        if is_pipe(path) {
            return Ok(Self::Pipe);
        }
        // If this fails, a draft may be left behind, which is no reason to refuse the work.
        let _ = vivarium_fs::remove_drafts_on_interrupt();
        vivarium_fs::check(path).with_context(|| cannot_write(path))?;
        Ok(Self::File(path))
    }

    pub fn write<T>(self, contents: impl FnOnce(&mut BufWriter<&mut dyn Write>) -> io::Result<T>) -> Result<T> {
        let write_to = |out: &mut dyn Write| {
            let mut out = BufWriter::with_capacity(1 << 16, out);
            contents(&mut out).and_then(|outcome| out.flush().map(|()| outcome))
        };
        match self {
            Self::Pipe => Ok(write_to(&mut io::stdout().lock())?),
            Self::File(path) => vivarium_fs::write(path, write_to).with_context(|| cannot_write(path)),
        }
    }
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
