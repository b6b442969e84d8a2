//! Samples the population as the board runs, and counts the generations in between once it pauses.

use std::time::Duration;

use vivarium_session::{Graph, history::Need, jobs::GraphPopulation};

use super::{AnalysisTask, Finding};
use crate::editing::Editor;

#[derive(Default)]
pub(super) struct Graphing {
    pub graph: Graph,
    pub task: AnalysisTask<u128, Graph>,
    /// The generation up to which the graph's gaps have been filled.
    filled_to: u128,
    /// Whether the run has been too long to count every generation of, so that trying again is no use.
    is_sampled: bool,
}

impl Graphing {
    pub fn new(first_generation: u128) -> Self {
        Self { graph: Graph::new(first_generation), ..Self::default() }
    }

    /// Call once a frame. Gaps are filled only while the graph `is_shown`.
    pub fn keep_up(&mut self, editor: &mut Editor, is_shown: bool, now: Duration) {
        let status = editor.board.status();
        if !status.is_stale {
            self.graph.note((status.generation, status.population));
        }
        let last = self.graph.last_generation().unwrap_or_default();
        if !is_shown || editor.board.is_running() {
            self.task.cancel();
        } else if last > self.filled_to.max(status.first_generation) && !self.task.is_busy() {
            let is_counted = self.graph.counted_peak().is_some_and(|(to, _)| to == last);
            if !is_counted && (!self.is_sampled || self.graph.has_gaps(last)) {
                self.task.ask(last);
            } else {
                self.filled_to = last;
            }
        }
        let job = |project, last| GraphPopulation { project, last };
        if let Some(Finding { question: to, found, .. }) = self.task.poll(editor, Need::StartAndPresent, now, job) {
            let counted_to = found.as_ref().ok().and_then(Graph::counted_peak).map(|(to, _)| to);
            self.filled_to = to;
            self.is_sampled = counted_to < Some(to);
            if let Ok(graph) = &found {
                self.graph.merge(graph);
            }
        }
    }
}
