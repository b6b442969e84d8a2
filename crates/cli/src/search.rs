//! The `search`, `soup` and `merge` commands.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs::File, ops::Range, path::Path};

use anyhow::{Context, Result, bail, ensure};
use vivarium_analysis::{SearchReport, Soup, SoupSearch};
use vivarium_core::{Automaton, Document, Format, Topology, rle, text::grouped};

use crate::args::{MergeArgs, SearchArgs, SoupArgs, SoupKindArgs, check_pipe_is_free};
use crate::files::{self, Output};
use crate::{progress::Progress, report, rules::Rules, warn};

/// How often a search saves its file, which is the most that is lost if it is killed outright.
const SAVING_INTERVAL: Duration = Duration::from_secs(30);
const SOUP_MEMORY: u64 = 64 << 20;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A search that was stopped by a signal, and has reported what it had done.
#[derive(Debug, derive_more::Display)]
pub(crate) struct Interrupted(String);

impl std::error::Error for Interrupted {}

pub(crate) fn search(args: &SearchArgs) -> Result<()> {
    check_pipe_is_free(args.output.as_deref(), args.json)?;
    let search = SoupSearch::new(&args.seed, args.kind.symmetry, rule_of(&args.kind)?)?;
    let numbers = SoupSearch::numbers(args.first, args.soups)?;
    vivarium_fs::on_interrupt(|| IS_INTERRUPTED.store(true, Relaxed)).context("cannot listen for Ctrl-C")?;
    let (path, mut report) = (args.output.as_deref(), SearchReport::new(&search));
    let file = path.filter(|path| !files::is_pipe(path));
    if let Some(file) = file {
        Output::with_extension(file, &["json"])?;
        let advice = || format!("cannot go on from {}, which has been left as it is", file.display());
        resume(file, &search, &numbers, &mut report).with_context(advice)?;
    }

    let began = Instant::now();
    let done_before = report.soups();
    let mut progress = Progress::new(args.soups.into(), "soups");
    let mut next_save = began + SAVING_INTERVAL;
    search.run(numbers, args.threads.unwrap_or(0) as usize, &mut report, &mut |report| {
        progress.show(report.soups().into(), || {
            let rate = (report.soups() - done_before) as f64 / began.elapsed().as_secs_f64();
            format!(", {} a second, {} kinds of object", grouped(rate as u64), grouped(report.finds().len() as u64))
        });
        if let Some(file) = file.filter(|_| Instant::now() >= next_save) {
            save(report, Output::File(file)).unwrap_or_else(|error| warn(format_args!("{error:#}")));
            next_save = Instant::now() + SAVING_INTERVAL;
        }
        !IS_INTERRUPTED.load(Relaxed)
    })?;
    drop(progress);
    deliver(&report, path.map(|path| if file.is_some() { Output::File(path) } else { Output::Pipe }), args.json)?;
    if report.soups() < args.soups {
        let advice =
            if file.is_some() { "Run the same command to go on" } else { "With --output, a search can go on later" };
        bail!(Interrupted(format!(
            "Stopped after {} of {} soups. {advice}.",
            grouped(report.soups()),
            grouped(args.soups)
        )));
    }
    Ok(())
}

/// Adds what a file holds of a search to its report. Anything else in the file would be lost, and so is refused.
fn resume(path: &Path, search: &SoupSearch, numbers: &Range<u64>, report: &mut SearchReport) -> Result<()> {
    let bytes = vivarium_fs::if_present(File::open(path).and_then(rle::take_bytes))?;
    let Some(bytes) = bytes.filter(|bytes| !bytes.is_empty()) else { return Ok(()) };
    report.merge(SearchReport::read(&bytes)?).context("it is not of this search")?;
    for range in report.ranges() {
        let Range { start, end } = range.numbers();
        ensure!(range.seed == search.seed(), "it has soups of the seed \"{}\"", range.seed);
        ensure!(
            numbers.start <= start && end <= numbers.end,
            "it has the soups {start} to {}, and --first and --soups leave some of those out",
            end - 1
        );
    }
    Ok(())
}

pub(crate) fn merge(args: &MergeArgs) -> Result<()> {
    check_pipe_is_free(args.output.as_deref(), args.json)?;
    let output = args.output.as_deref().map(|path| Output::with_extension(path, &["json"])).transpose()?;
    let mut sum: Option<SearchReport> = None;
    for path in &args.reports {
        let (name, bytes) = files::read_bytes(path)?;
        let report = SearchReport::read(&bytes).with_context(|| format!("cannot read {name}"))?;
        match &mut sum {
            Some(sum) => sum.merge(report).with_context(|| format!("cannot add {name} to the reports before it"))?,
            None => sum = Some(report),
        }
    }
    deliver(&sum.context("there is no report to add")?, output, args.json)
}

pub(crate) fn soup(args: &SoupArgs) -> Result<()> {
    let soup = Soup { id: args.id.clone(), symmetry: args.kind.symmetry, rule: rule_of(&args.kind)? };
    let mut document = Document::from(soup.board(SOUP_MEMORY)?);
    document.notes.name = Some(soup.to_string());
    Output::Pipe.write(|out| document.write(Format::Rle, SOUP_MEMORY, out))
}

fn rule_of(kind: &SoupKindArgs) -> Result<Automaton> {
    let Rules { automaton, topology, .. } = Rules::of(&kind.rule, None)?;
    ensure!(
        topology.is_none_or(|it| it == Topology::PLANE),
        "soups run on the unbounded plane, so leave out the rule's suffix"
    );
    Ok(automaton.unwrap_or_default())
}

/// Saves and prints a report. It is printed even if it cannot be saved, so that a long search is not lost.
fn deliver(report: &SearchReport, output: Option<Output>, json: bool) -> Result<()> {
    if matches!(output, Some(Output::Pipe)) {
        return save(report, Output::Pipe);
    }
    let saved = output.map_or(Ok(()), |output| save(report, output));
    let text = if json || saved.is_err() { serde_json::to_string(report)? } else { report::summary(report) };
    let printed = writeln!(io::stdout(), "{text}");
    saved.and(printed.map_err(Into::into))
}

fn save(report: &SearchReport, output: Output) -> Result<()> {
    output.write(|out| out.write_all(report.to_json().as_bytes()))
}
