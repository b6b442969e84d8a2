//! Turns a draft's layers and numbers into the fields of a pack, with its faults named in the editor's terms.

use vivarium_core::{Automaton, Cell, Edges, Grid, Region};
use vivarium_i18n::tr;

use super::wording::{or_else, unless_blank};
use super::{ChallengeDraft, DraftLayer, SettingKey::*, TaskKind, challenge::is_on_board};
use crate::challenge::picture::{letter_of, rows_of};
use crate::challenge::{ChallengeText, MOST_GENERATIONS, library_name, require};
use crate::{Answer, Input, Output, Task, grid_where};

impl ChallengeDraft {
    /// Returns the challenge's fields, apart from `parts`, which depend on the rest of the pack.
    pub(super) fn form(&self, margin: u8) -> Result<ChallengeText, String> {
        self.check_numbers()?;
        if let Some(name) = self.stamps.iter().find(|name| library_name(name).is_err()) {
            return Err(tr!("draft-unknown-stamp", name));
        }
        let frame = Region::of(self.size).grown(-i64::from(margin));
        let (task, open, draws) = (self.task_in(frame)?, self.open_cells(), self.drawn_state());
        require(!self.task.needs_open_cells() || open.population() > 0, tr!("draft-all-locked"))?;
        Ok(ChallengeText {
            id: self.id.clone(),
            title: self.shown_title(),
            lesson: unless_blank(&self.lesson),
            goal: or_else(&self.goal, || self.default_goal()),
            hints: self.hints.iter().filter_map(|hint| unless_blank(hint)).collect(),
            task,
            rule: (self.rule != Automaton::LIFE).then(|| self.rule.to_string()),
            draws: (draws != 1).then_some(draws),
            board: self.picture(DraftLayer::Board, frame, &open)?,
            margin,
            wrapped: self.edges == Edges::Wrapped,
            budget: self.budget,
            stamps: self.stamps.clone(),
            experiment: self.experiment,
            avoid_edges: self.avoid_edges,
            rule_card: self.rule_card && self.task != TaskKind::Rule,
            show_solution: self.show_solution && self.task.builds(),
            fire: self.fires(),
            part: self.part_name(),
            parts: Vec::new(),
            solution: self.solution_on_board().moved(-i16::from(margin)),
        })
    }

    pub(super) fn fires(&self) -> bool {
        self.fire && self.task.builds() && self.task != TaskKind::Circuit
    }

    pub(super) fn part_name(&self) -> Option<String> {
        unless_blank(&self.part).filter(|_| self.task.builds())
    }

    /// Returns the width of the border that has nothing in it.
    pub(super) fn widest_margin(&self) -> u8 {
        // A shape is made anywhere, so where it was drawn does not matter.
        let placed =
            self.layers().into_iter().filter(|&layer| (layer, self.task) != (DraftLayer::Target, TaskKind::Make));
        let Some(used) = placed.filter_map(|layer| self.bounds(layer)).reduce(Region::union) else { return 0 };
        let spare = Region::of(self.size).last - used.last;
        (used.first.x.min(used.first.y).min(spare.x).min(spare.y) as u8).min(self.margin.unwrap_or(u8::MAX))
    }

    /// Returns the cells that the player can change, which leaves out ports and the states that are not drawn.
    fn open_cells(&self) -> Grid {
        let (board, open) = (self.layer(DraftLayer::Board), self.layer(DraftLayer::Open));
        let ports = self.layers().into_iter().filter(|it| matches!(it, DraftLayer::Input(_) | DraftLayer::Output(_)));
        let ports = Vec::from_iter(ports.filter_map(|layer| self.bounds(layer)));
        let is_free =
            |cell| [0, self.drawn_state()].contains(&board.state(cell)) && !ports.iter().any(|it| it.contains(cell));
        grid_where(&open, |cell| self.task.needs_open_cells() && open.get(cell) && is_free(cell))
    }

    fn solution_on_board(&self) -> Answer {
        match self.solution() {
            Some(Answer::Cells(cells)) => {
                let mut cells = Vec::from_iter(cells.iter().copied().filter(|&cell| is_on_board(cell, self.size)));
                cells.sort_by_key(|&(column, row)| (row, column));
                cells.dedup();
                Answer::Cells(cells)
            }
            other => other.cloned().unwrap_or(Answer::NO_CELLS),
        }
    }

    fn picture(&self, layer: DraftLayer, frame: Region, open: &Grid) -> Result<Vec<String>, String> {
        let (grid, draws) = (self.layer(layer), self.drawn_state());
        let letter = |cell| match open.get(cell) {
            true => Some(if grid.get(cell) { 'o' } else { '_' }),
            false => letter_of(grid.state(cell), draws, &self.rule),
        };
        rows_of(frame, letter).ok_or_else(|| tr!("draft-high-state", layer = self.layer_name(layer)))
    }

    fn check_numbers(&self) -> Result<(), String> {
        let number = |key| self.number(key);
        let is_near = |a, b| require(number(a) + number(b) <= MOST_GENERATIONS.into(), tr!("draft-too-far-ahead"));
        require(self.budget != Some(0) || !self.task.builds(), tr!("draft-no-budget"))?;
        match self.task {
            TaskKind::Count | TaskKind::Predict | TaskKind::Rule => {
                require(self.rule.life_like().is_some(), tr!("draft-needs-simple-rule"))
            }
            TaskKind::Vanish => require(number(VanishFrom) <= number(VanishBy), tr!("draft-vanish-order")),
            TaskKind::Spaceship => require((number(Right), number(Down)) != (0, 0), tr!("draft-no-travel")),
            TaskKind::Oscillator => is_near(OscillatorBy, OscillatorPeriod),
            TaskKind::Eater => is_near(EaterBy, GunPeriod),
            TaskKind::Circuit => {
                let watched = number(CircuitBy) - number(CircuitFrom) + 1;
                require(watched > 0, tr!("draft-watch-order"))?;
                require(number(Every) <= watched, tr!("draft-every-too-long"))
            }
            _ => Ok(()),
        }
    }

    /// Returns the task, with its columns and rows counted in a frame.
    fn task_in(&self, frame: Region) -> Result<Task, String> {
        let (number, steps) = (|key| self.number(key) as u32, |key| self.number(key) as i32);
        let no_target = || tr!("draft-empty-layer", layer = self.layer_name(DraftLayer::Target));
        let marked = || self.bounds(DraftLayer::Target).ok_or_else(no_target);
        let target = |frame| self.picture(DraftLayer::Target, frame, &self.blank());
        Ok(match self.task {
            TaskKind::Vanish => Task::Vanish { from: number(VanishFrom), by: number(VanishBy) },
            TaskKind::StillLife => Task::StillLife { by: number(StillLifeBy), least_cells: number(LeastCells) },
            TaskKind::Oscillator => Task::Oscillator { period: number(OscillatorPeriod), by: number(OscillatorBy) },
            TaskKind::Spaceship => {
                Task::Spaceship { period: number(SpaceshipPeriod), right: steps(Right), down: steps(Down) }
            }
            TaskKind::Hit => {
                let [column, row, width, height] = place(marked()?, frame);
                Task::Hit { column, row, width, height, by: number(HitBy) }
            }
            TaskKind::Make => Task::Make { shape: target(marked()?)?, by: number(MakeBy) },
            TaskKind::Parent => {
                // A reopened pack's target may be empty on purpose.
                self.sketch(DraftLayer::Target).ok_or_else(no_target)?;
                Task::Parent { generations: number(ParentGenerations), target: target(frame)? }
            }
            TaskKind::Eater => Task::Eater { by: number(EaterBy), period: number(GunPeriod) },
            TaskKind::Circuit => {
                self.check_port_names()?;
                let [inputs, outputs] = self.circuit.ports().map(|ports| 0..ports.len());
                Task::Circuit {
                    inputs: inputs.map(|index| self.input(index, frame)).collect::<Result<_, _>>()?,
                    outputs: outputs.map(|index| self.output(index, frame)).collect::<Result<_, _>>()?,
                    from: number(CircuitFrom),
                    by: number(CircuitBy),
                    every: Some(number(Every)).filter(|&every| every > 0),
                }
            }
            TaskKind::Count => {
                let [column, row, ..] = place(marked()?, frame);
                Task::Count { column, row }
            }
            TaskKind::Predict => Task::Predict,
            TaskKind::Land => Task::Land { generations: number(LandGenerations) },
            TaskKind::Fate => Task::Fate,
            TaskKind::Period => Task::Period,
            TaskKind::Lifespan => Task::Lifespan,
            TaskKind::Growth => Task::Growth { generations: number(GrowthGenerations) },
            TaskKind::Rule => Task::Rule,
        })
    }

    fn check_port_names(&self) -> Result<(), String> {
        let names = self.port_names().concat();
        names.iter().enumerate().try_for_each(|(at, name)| {
            require(!name.trim().is_empty(), tr!("draft-port-needs-name"))?;
            require(!names[..at].contains(name), &tr!("draft-port-twice", name))
        })
    }

    fn input(&self, index: usize, frame: Region) -> Result<Input, String> {
        let (layer, ports) = (DraftLayer::Input(index), &self.circuit.inputs);
        let (name, own) = (ports[index].name.clone(), self.mask(&ports[index].cells));
        let region = own.live_bounds().ok_or_else(|| tr!("draft-empty-input", name))?;
        // The whole rectangle is replaced when the input is on, which would undo an earlier input's change.
        let is_undone = |(cell, _): (Cell, u8)| region.contains(cell) && !own.get(cell);
        if let Some(other) = ports[..index].iter().find(|other| other.cells.cells().any(is_undone)) {
            return Err(tr!("draft-inputs-overlap", name, other = other.name));
        }
        let [column, row, ..] = place(region, frame);
        Ok(Input { name, column, row, on: self.picture(layer, region, &self.blank())?, off: None })
    }

    fn output(&self, index: usize, frame: Region) -> Result<Output, String> {
        let layer = DraftLayer::Output(index);
        let region = self.bounds(layer).ok_or_else(|| tr!("draft-empty-layer", layer = self.layer_name(layer)))?;
        let [column, row, width, height] = place(region, frame);
        let wanted = (0..self.circuit.cases()).map(|case| if self.wanted(index, case) { '1' } else { '0' }).collect();
        Ok(Output { name: self.port_name(layer).into(), column, row, width, height, wanted })
    }
}

/// Returns a rectangle's column and row in a frame, from 1, and its width and height.
fn place(region: Region, frame: Region) -> [u16; 4] {
    let corner = region.first - frame.first;
    [corner.x as u16 + 1, corner.y as u16 + 1, region.width() as u16, region.height() as u16]
}
