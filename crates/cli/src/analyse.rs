//! The `identify` and `census` commands.

use std::io::{self, Write};

use anyhow::{Result, bail};
use vivarium_analysis::{Kind, Limit, Limits, Row};
use vivarium_core::{Engine, Topology, Universe};

use crate::args::{AnalysisArgs, CensusArgs, IdentifyArgs};
use crate::placing::{self, Remedy};
use crate::{files, stepping};

pub(crate) fn identify(args: &IdentifyArgs) -> Result<()> {
    let limits = Limits { generations: args.look_ahead.try_into().unwrap_or(u64::MAX), ..limits(&args.analysis) };
    let identity = vivarium_analysis::identify(&mut *load(&args.analysis, 0)?, &limits, &mut |_| true);
    let mut lines = vec![if args.analysis.json { identity.to_json().to_string() } else { identity.to_string() }];
    if !args.analysis.json {
        lines.extend(identity.apgcode.map(|apgcode| format!("apgcode: {apgcode}")));
        let figures = identity.statistics.iter().flat_map(|statistics| statistics.table());
        lines.extend(figures.map(|(name, value)| format!("{name}: {value}")));
        if let Kind::Unknown { limit, .. } = identity.kind {
            lines.extend(option_for(limit).map(|option| format!("Try a larger {option}.")));
        }
    }
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

pub(crate) fn census(args: &CensusArgs) -> Result<()> {
    let mut board = load(&args.analysis, args.generations)?;
    let census = vivarium_analysis::census(&mut *board, &limits(&args.analysis), &mut |_| true);
    if let Some(limit) = census.stopped {
        let advice = option_for(limit).map(|option| format!("; try a larger {option}"));
        bail!("cannot take a census: {limit}{}", advice.unwrap_or_default());
    }
    let text = if args.analysis.json {
        census.to_json().to_string()
    } else {
        let name = |row: &Row| row.name.clone().unwrap_or_else(|| format!("({})", row.kind));
        let width = census.rows.iter().map(|row| name(row).chars().count()).max().unwrap_or(0);
        let rows = census.rows.iter().map(|row| format!("\n{:>8}  {:width$}  {}", row.count, name(row), row.apgcode));
        census.brief() + &rows.collect::<String>()
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn limits(args: &AnalysisArgs) -> Limits {
    let usual = Limits::default();
    Limits { work: usual.work.saturating_mul(args.effort.into()), memory: args.input.memory(), ..usual }
}

/// Returns the option that lifts a limit.
fn option_for(limit: Limit) -> Option<&'static str> {
    match limit {
        Limit::Generations => Some("--look-ahead"),
        Limit::Work => Some("--effort"),
        Limit::Memory => Some("--memory"),
        Limit::Distance | Limit::FillsEmptySpace | Limit::Cancelled => None,
    }
}

/// Loads the file's cells on the board that was asked for, and runs them for some generations.
fn load(args: &AnalysisArgs, generations: u128) -> Result<Box<dyn Universe>> {
    let (mut document, _) = files::read_pattern(&args.input, false)?;
    let topology = if args.unbounded { Topology::PLANE } else { document.topology };
    placing::lay_out(&mut document, topology, &args.input, Remedy::Unbounded)?;
    stepping::advance(&mut document, generations, &mut Engine::new(0), args.input.memory())?;
    Ok(document.into_universe(args.input.memory())?)
}
