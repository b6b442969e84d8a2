//! Reads Golly's timelines, which are macrocell files with a root for each of many generations.

use std::ops::Range;

use vivarium_i18n::{in_english, tr};

use crate::rle::Problem;
use crate::text::parse_generations;

/// Finds the frame of the file's own generation, which is the one that was on Golly's screen.
#[derive(Default)]
pub(super) struct Timeline {
    declared: u64,
    seen: u64,
    first_generation: u128,
    step: u128,
    /// The number of node lines above the last frame.
    framed_lines: usize,
    /// The node that is the root of the frame at the file's generation.
    present: Option<usize>,
}

impl Timeline {
    /// Reads a `#FRAMES count generation step` or `#FRAME index node` line that follows `lines` lines of nodes.
    pub fn read(&mut self, line: &str, generation: u128, lines: usize) -> Result<(), Problem> {
        self.read_words(line, generation, lines).ok_or_else(|| Problem::Other(tr!("macrocell-timeline-damaged").into()))
    }

    fn read_words(&mut self, line: &str, generation: u128, lines: usize) -> Option<()> {
        let mut words = line.split_whitespace();
        match words.next()? {
            "#FRAMES" => {
                self.declared = words.next()?.parse().ok()?;
                // Without these, the last node stands for the present.
                let mut generations = || in_english(|| words.next().and_then(parse_generations)).unwrap_or(u128::MAX);
                self.first_generation = generations();
                self.step = generations();
            }
            "#FRAME" => {
                let index: u128 = words.next()?.parse().ok()?;
                let node = words.next()?.parse().ok().filter(|&node| node <= lines)?;
                if self.first_generation.saturating_add(index.saturating_mul(self.step)) == generation {
                    self.present = Some(node);
                }
                self.seen += 1;
                self.framed_lines = lines;
            }
            _ => {}
        }
        Some(())
    }

    /// Returns a warning about the frames that are left out. A timeline that lacks some of its frames is refused.
    pub fn warning(&self) -> Result<Option<String>, Problem> {
        let (seen, declared) = (self.seen, self.declared);
        if seen < declared {
            return Err(Problem::Other(tr!("macrocell-timeline-cut-short", seen, declared)));
        }
        Ok((seen > 1).then(|| tr!("macrocell-timeline", count = seen)))
    }

    /// Returns which of the `lines` node lines end in the root and lead up to it.
    pub fn root_among(&self, lines: usize) -> Range<usize> {
        match self.present {
            _ if self.framed_lines < lines => self.framed_lines..lines,
            Some(node) => node.saturating_sub(1)..node,
            None => lines.saturating_sub(1)..lines,
        }
    }
}
