//! The `random` command.

use anyhow::Result;
use vivarium_core::{
    Grid, Pattern, Rule,
    rle::{self, WriteOptions},
};

use crate::{args::RandomArgs, files::Output};

pub(crate) fn random(args: &RandomArgs) -> Result<()> {
    let (size, edges) = (args.size.parse()?, args.boundary.edges());
    let output = Output::open(&args.output, &["rle"])?;
    let mut pattern =
        Pattern::from_grid(&Grid::random(size, edges.unwrap_or_default(), args.percent, args.seed), Rule::LIFE, 0);
    pattern.notes_mut().comments.push(format!("Random: {}% alive, seed {}", args.percent, args.seed));
    let mut options = WriteOptions::default();
    options.plain = edges.is_none();
    output.write(|out| rle::write(&pattern, &options, out))
}
