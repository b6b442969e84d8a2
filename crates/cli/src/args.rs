//! The commands and their options.

use std::path::{Path, PathBuf};

use clap::{Args, Parser, ValueEnum, error::ErrorKind};
use vivarium_analysis::{Limits, SoupSearch, SoupSymmetry};
use vivarium_core::{Edges, Size, formats::ImageStyle};
use vivarium_learn::Date;

use crate::worksheet_args::WorksheetArgs;

/// Runs Game of Life patterns from the command line.
#[derive(Parser)]
#[command(name = "vivarium-cli", version)]
pub(crate) enum Command {
    /// Run a pattern, print its population, and perhaps write the result
    Run(RunArgs),
    /// Write a random board
    Random(RandomArgs),
    /// Say what a pattern is, or what becomes of it
    Identify(IdentifyArgs),
    /// Count the still lifes, oscillators and spaceships in a pattern
    Census(CensusArgs),
    /// Run random soups until they settle, and count the objects that they leave
    Search(SearchArgs),
    /// Print the soup that has an id as an RLE pattern file
    Soup(SoupArgs),
    /// Add up the reports of several searches
    Merge(MergeArgs),
    /// List the library's patterns, or print one as an RLE (run-length encoded) pattern file
    Patterns(PatternsArgs),
    /// Check a challenge pack by playing each stored solution
    Challenges(ChallengesArgs),
    /// Print a day's puzzle
    Daily(DailyArgs),
    /// Write a printable page of problems or challenges, with its answer key
    Worksheet(WorksheetArgs),
    /// Print a script that lets a shell complete these commands
    Completions {
        /// The shell that will run the script
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(crate) struct InputArgs {
    /// A pattern file (RLE, macrocell, plaintext, Life 1.05 or 1.06, MCell, apgcode, project or zip), or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub rule: RuleArgs,
    /// The pattern to take from a zip that has several
    #[arg(long, value_name = "NAME")]
    pub member: Option<String>,
    /// Drop the cells that are outside a wrapped or finite grid, rather than refusing the file
    #[arg(long)]
    pub crop: bool,
    /// Take what there is of an RLE file that is cut short, rather than refusing it
    #[arg(long)]
    pub partial: bool,
    /// The most memory for cells and caches, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

#[derive(Args)]
pub(crate) struct RuleArgs {
    /// The rule to use, such as B36/S23, B2-a/S12, /2/3 or WireWorld; a suffix such as :K64*,48 also sets the board
    #[arg(long)]
    pub rule: Option<String>,
    /// A folder of .rule files; give it again for another
    #[arg(long, value_name = "DIR")]
    pub rules: Vec<PathBuf>,
}

impl InputArgs {
    /// Returns the memory limit in bytes.
    pub fn memory(&self) -> u64 {
        u64::from(self.memory) << 20
    }
}

#[derive(Args)]
pub(crate) struct RunArgs {
    /// Generations to run, such as 1103 or 2^30
    #[arg(short, long, value_name = "N", default_value = "0", value_parser = generations)]
    pub generations: u128,
    /// The board's edges [default: the file's, or unbounded]
    #[arg(short, long)]
    pub boundary: Option<Boundary>,
    /// The board's width and height in cells, if it is wrapped or finite [default: the file's]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<String>,
    #[command(flatten)]
    pub input: InputArgs,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub threads: Option<u32>,
    /// Accept only classic RLE: B3/S23, within a declared size of at most 512x512
    #[arg(long)]
    pub strict: bool,
    /// A cell's side in a PNG or GIF, if the image has room
    #[arg(long, value_name = "PIXELS", default_value_t = ImageStyle::default().cell_size)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub cell_size: u32,
    /// The longest that a side of a PNG or GIF may be
    #[arg(long, value_name = "PIXELS", default_value_t = ImageStyle::default().longest_side, value_parser = image_side)]
    pub max_side: u32,
    /// Write RLE without edges, position or generation
    #[arg(long)]
    pub plain: bool,
    /// A .rle, .mc, .cells, .lif, .json, .png or .gif file to write, or - for RLE on standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct RandomArgs {
    /// The board's width and height in cells
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: String,
    /// Each cell's chance of being alive, as a percentage
    #[arg(long, value_name = "P", value_parser = percent)]
    pub percent: f64,
    /// Any whole number; the same seed gives the same board everywhere
    #[arg(long, value_name = "S")]
    pub seed: u64,
    /// The board's edges
    #[arg(short, long, default_value = "wrapped")]
    pub boundary: Boundary,
    #[command(flatten)]
    pub rule: RuleArgs,
    /// A .rle, .mc, .cells, .lif, .json, .png or .gif file to write, or - for RLE on standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
}

#[derive(Args)]
pub(crate) struct AnalysisArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// Leave out the file's edges, as `run --boundary unbounded` does
    #[arg(long)]
    pub unbounded: bool,
    /// Allow N times the usual work, which takes a few seconds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub effort: u32,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct IdentifyArgs {
    /// The most generations to look ahead
    #[arg(long, value_name = "N", default_value_t = Limits::default().generations.into(), value_parser = generations)]
    pub look_ahead: u128,
    #[command(flatten)]
    pub analysis: AnalysisArgs,
}

#[derive(Args)]
pub(crate) struct CensusArgs {
    /// Generations to run first, such as 1103 or 2^30
    #[arg(short, long, value_name = "N", default_value = "0", value_parser = generations)]
    pub generations: u128,
    #[command(flatten)]
    pub analysis: AnalysisArgs,
}

#[derive(Args)]
pub(crate) struct SoupKindArgs {
    /// How each soup's random cells are copied, such as C1, C2_4, C4_4, D2_+2, D4_+4 or D8_4
    #[arg(long, default_value_t)]
    pub symmetry: SoupSymmetry,
    #[command(flatten)]
    pub rule: RuleArgs,
}

#[derive(Args)]
pub(crate) struct SearchArgs {
    /// Any text; a soup's id is this followed by its number, and the same id gives the same soup everywhere
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: String,
    /// How many soups to run, such as 100000 or 10^7
    #[arg(long, value_name = "N", value_parser = soups)]
    pub soups: u64,
    /// The first soup's number
    #[arg(long, value_name = "K", default_value = "0", value_parser = soups)]
    pub first: u64,
    #[command(flatten)]
    pub kind: SoupKindArgs,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub threads: Option<u32>,
    /// A file to keep the report in; if it holds part of this search, the search goes on from there
    #[arg(short, long, value_name = "OUT.json")]
    pub output: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct SoupArgs {
    /// The soup's id, as a report gives it
    #[arg(value_name = "TEXT")]
    pub id: String,
    #[command(flatten)]
    pub kind: SoupKindArgs,
}

#[derive(Args)]
pub(crate) struct MergeArgs {
    /// Files that `search` or `merge` wrote, with the same rule and symmetry and no soup in common
    #[arg(value_name = "REPORT", required = true)]
    pub reports: Vec<PathBuf>,
    /// A file to write the sum to
    #[arg(short, long, value_name = "OUT.json")]
    pub output: Option<PathBuf>,
    /// Print the sum as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct PatternsArgs {
    /// A pattern's name, in any letter case, with or without punctuation
    pub name: Option<String>,
    /// Add to the RLE the size and edges of the board that the game gives the pattern
    #[arg(long)]
    pub edges: bool,
    /// Print the patterns as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct ChallengesArgs {
    /// A file of challenges, or - for standard input [default: the built-in challenges]
    #[arg(value_name = "PACK.ron")]
    pub pack: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct DailyArgs {
    /// The day, such as 2026-12-31
    pub date: Date,
    /// Also print the cells of a best answer
    #[arg(long)]
    pub solution: bool,
    /// Print the puzzle as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Boundary {
    /// Opposite sides meet
    Wrapped,
    /// Everything outside is dead
    Finite,
    /// No sides
    Unbounded,
}

impl Boundary {
    pub fn edges(self) -> Option<Edges> {
        match self {
            Self::Wrapped => Some(Edges::Wrapped),
            Self::Finite => Some(Edges::Finite),
            Self::Unbounded => None,
        }
    }
}

/// Makes the error for options that make no sense together. It exits with 2, as the parser's own errors do.
pub(crate) fn bad_usage(message: &str) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{message}\n")).into()
}

pub(crate) fn check_pipe_is_free(output: Option<&Path>, json: bool) -> anyhow::Result<()> {
    if json && output.is_some_and(crate::files::is_pipe) {
        return Err(bad_usage("--json and --output - cannot share standard output"));
    }
    Ok(())
}

fn generations(text: &str) -> Result<u128, &'static str> {
    vivarium_core::text::parse_generations(text)
        .ok_or("write a whole number or a power, such as 1103 or 2^30, below 2^127")
}

fn soups(text: &str) -> Result<u64, &'static str> {
    let number = vivarium_core::text::parse_generations(text).and_then(|number| number.try_into().ok());
    (number.filter(|&number| number <= SoupSearch::MOST_SOUPS))
        .ok_or("write a whole number or a power, such as 100000 or 10^7, up to 2^53")
}

/// Checks only the form of a size. One that is too large is refused later as bad input, like a size in a file.
fn size(text: &str) -> Result<String, vivarium_core::SizeError> {
    match text.parse::<Size>() {
        Ok(_) | Err(vivarium_core::SizeError::TooLarge(..)) => Ok(text.into()),
        Err(error) => Err(error),
    }
}

fn image_side(text: &str) -> Result<u32, String> {
    let sides = ImageStyle::LONGEST_SIDES;
    (text.parse().ok().filter(|side| sides.contains(side)))
        .ok_or_else(|| format!("write a whole number from {} to {}", sides.start(), sides.end()))
}

fn percent(text: &str) -> Result<f64, &'static str> {
    (text.trim_end_matches('%').parse().ok())
        .filter(|percent| (0.0..=100.0).contains(percent))
        .ok_or("write a number from 0 to 100")
}
