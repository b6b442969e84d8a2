//! Circuits: boards with inputs and outputs, which are graded on every way of setting the inputs.

use serde::Deserialize;
use vivarium_core::{Cell, Grid, Region, Size};
use vivarium_i18n::tr;

use super::picture::{Picture, measure, size_of, states_in};
use super::run::{Stepper, touches_edge};
use super::{Challenge, Task, Verdict, require};

pub(crate) const MOST_PORTS: usize = 3;
/// The state that counts as a signal: alive, or an electron's head.
const SIGNAL: u8 = 1;

/// An input as a pack gives it: the pictures that replace the board's cells when it is on and when it is off.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    pub name: String,
    pub column: u16,
    pub row: u16,
    pub on: Vec<String>,
    pub off: Option<Vec<String>>,
}

/// An output as a pack gives it: a rectangle to watch, and a digit for each case.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Output {
    pub name: String,
    pub column: u16,
    pub row: u16,
    #[serde(default = "one")]
    pub width: u16,
    #[serde(default = "one")]
    pub height: u16,
    pub wanted: String,
}

fn one() -> u16 {
    1
}

/// Where an input or an output is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Port {
    pub name: String,
    pub region: Region,
}

/// One row of a circuit's truth table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub inputs: Vec<bool>,
    pub wanted: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseResult {
    /// Whether each output had a signal in the time allowed.
    pub outputs: Vec<bool>,
    pub passed: bool,
    /// The number of generations to play in order to show the result.
    pub watch: u32,
}

/// When an output had a signal.
#[derive(Clone, Copy, Default)]
struct Signals {
    was_early: bool,
    first: Option<u32>,
    /// The generations since the last signal, and the most that there have been.
    silence: u32,
    longest_silence: u32,
}

impl Signals {
    fn note(&mut self, generation: u32, from: u32, has_signal: bool) {
        if generation < from {
            self.was_early |= has_signal;
        } else if has_signal {
            self.first = self.first.or(Some(generation));
            self.silence = 0;
        } else {
            self.silence += 1;
            self.longest_silence = self.longest_silence.max(self.silence);
        }
    }

    /// Returns what the output did wrong, if anything.
    fn fault(self, output: &str, wanted: bool, every: Option<u32>, is_at_rest: bool) -> Option<String> {
        match (wanted, self.first) {
            (false, None) => None,
            (false, Some(_)) => Some(tr!("verdict-output-lit", output)),
            (true, None) if self.was_early => Some(tr!("verdict-output-early", output)),
            (true, None) if is_at_rest => Some(tr!("verdict-output-dark", output)),
            (true, None) => Some(tr!("verdict-output-late", output)),
            (true, Some(_)) => {
                every.filter(|&every| self.longest_silence >= every).map(|_| tr!("verdict-output-gap", output))
            }
        }
    }
}

impl Challenge {
    fn ports(&self) -> (&[Input], &[Output]) {
        if let Task::Circuit { inputs, outputs, .. } = &self.task { (inputs, outputs) } else { (&[], &[]) }
    }

    fn port(&self, name: &str, column: u16, row: u16, size: Size) -> Port {
        Port { name: name.into(), region: Region::at(self.cell_at(column, row), size) }
    }

    pub fn inputs(&self) -> Vec<Port> {
        self.ports().0.iter().map(|it| self.port(&it.name, it.column, it.row, size_of(&it.on))).collect()
    }

    pub fn outputs(&self) -> Vec<Port> {
        let size = |output: &Output| Size::clamped(output.width.into(), output.height.into());
        self.ports().1.iter().map(|it| self.port(&it.name, it.column, it.row, size(it))).collect()
    }

    /// Returns a circuit's cases in binary order, with the first input as the highest digit.
    pub fn cases(&self) -> Vec<Case> {
        let (inputs, outputs) = self.ports();
        let case = |number: usize| Case {
            inputs: settings(number, inputs.len()).collect(),
            wanted: outputs.iter().map(|output| output.wanted.as_bytes().get(number) == Some(&b'1')).collect(),
        };
        (0..outputs.first().map_or(0, |output| output.wanted.len())).map(case).collect()
    }

    pub(super) fn set_inputs(&self, board: &mut Grid, case: usize) {
        let inputs = self.ports().0;
        for (input, is_on) in inputs.iter().zip(settings(case, inputs.len())) {
            let corner = self.cell_at(input.column, input.row);
            let rows = input.off.as_deref().unwrap_or_default();
            for (cell, state) in states_in(if is_on { &input.on } else { rows }, self.draws) {
                board.set_state(corner + cell, state);
            }
        }
    }

    pub(super) fn grade_circuit(&self, changed: &Grid, from: u32, by: u32, every: Option<u32>) -> Verdict {
        let (mut cases, mut first_fault) = (Vec::new(), None);
        for (number, case) in self.cases().iter().enumerate() {
            let (result, fault) = self.try_case(&self.built(changed, number), case, from, by, every);
            first_fault = first_fault.or(fault.map(|words| (result.watch, words)));
            cases.push(result);
        }
        let longest = cases.iter().map(|case| case.watch).max().unwrap_or(0);
        let passed = first_fault.is_none();
        let (watch, words) = first_fault.unwrap_or_else(|| (longest, tr!("verdict-all-cases", count = cases.len())));
        Verdict { passed, words, watch, cases }
    }

    /// Runs one case for only as long as its result is in doubt. Returns the result, and what went wrong.
    fn try_case(
        &self,
        start: &Grid,
        case: &Case,
        from: u32,
        by: u32,
        every: Option<u32>,
    ) -> (CaseResult, Option<String>) {
        let (outputs, mut stepper) = (self.outputs(), Stepper::new(start, &self.rule));
        let mut signals = vec![Signals::default(); outputs.len()];
        let (mut watch, mut is_at_rest, mut is_at_edge) = (0, false, false);
        for generation in 0..=by {
            if generation > 0 && !is_at_rest {
                is_at_rest = stepper.grid().clone() == *stepper.step();
                watch += u32::from(!is_at_rest);
            }
            let has_signal = |cell: Cell| stepper.grid().state(cell) == SIGNAL;
            for (signals, output) in signals.iter_mut().zip(&outputs) {
                signals.note(generation, from, output.region.cells().any(has_signal));
            }
            is_at_edge = self.avoid_edges && touches_edge(stepper.grid());
            if is_at_edge || every.is_none() && signals.iter().all(|it| it.first.is_some()) {
                break;
            }
        }
        let fault = (signals.iter().zip(&case.wanted).zip(&outputs))
            .find_map(|((signals, &wanted), output)| signals.fault(&output.name, wanted, every, is_at_rest));
        let fault = if is_at_edge { Some(tr!("verdict-case-at-edge").into()) } else { fault };
        let result = CaseResult {
            outputs: signals.iter().map(|it| it.first.is_some()).collect(),
            passed: fault.is_none(),
            watch: signals.iter().filter_map(|it| it.first).fold(watch, u32::max),
        };
        (result, fault.map(|fault| self.in_words(case, fault)))
    }

    /// Says in which case a fault is, as in "With A on and B off, ...".
    fn in_words(&self, case: &Case, fault: String) -> String {
        let setting = |(Input { name, .. }, &is_on): (&Input, &bool)| {
            if is_on { tr!("verdict-input-on", name) } else { tr!("verdict-input-off", name) }
        };
        let mut settings = Vec::from_iter(self.ports().0.iter().zip(&case.inputs).map(setting));
        let last = settings.pop().unwrap_or_default();
        match settings.is_empty() {
            true => tr!("verdict-case-of-one", input = last, fault),
            false => tr!("verdict-case-of-several", others = settings.join(", "), last, fault),
        }
    }

    pub(super) fn check_ports(&self) -> Result<(), String> {
        let (inputs, outputs) = self.ports();
        let is_few = |count| (1..=MOST_PORTS).contains(&count);
        require(is_few(inputs.len()) && is_few(outputs.len()), tr!("packfile-port-count"))?;
        for Input { name, on, off, .. } in inputs {
            let size = |picture, rows| measure(picture, rows, ".O", &self.rule);
            let on = size(Picture::On(name), on)?;
            if off.as_ref().map(|off| size(Picture::Off(name), off)).transpose()?.is_some_and(|off| off != on) {
                return Err(tr!("packfile-input-sizes", name));
            }
        }
        let cases = 1_usize << inputs.len();
        for Output { name, width, height, wanted, .. } in outputs {
            require(*width > 0 && *height > 0, &tr!("packfile-output-size", name))?;
            if wanted.len() != cases || wanted.contains(|digit| !matches!(digit, '0' | '1')) {
                return Err(tr!("packfile-wanted", name, cases));
            }
        }
        let ports = [self.inputs(), self.outputs()].concat();
        for (at, Port { name, region }) in ports.iter().enumerate() {
            require(!name.trim().is_empty(), tr!("packfile-port-needs-name"))?;
            require(ports[..at].iter().all(|it| it.name != *name), &tr!("packfile-port-twice", name))?;
            let is_on_board = [region.first, region.last].iter().all(|&cell| self.board.size().contains(cell));
            require(is_on_board, &tr!("packfile-port-off-board", name))?;
            require(!region.cells().any(|cell| self.open.get(cell)), &tr!("packfile-port-unlocked", name))?;
        }
        Ok(())
    }
}

/// Returns whether each input is on in a case.
fn settings(case: usize, inputs: usize) -> impl Iterator<Item = bool> {
    (0..inputs).rev().map(move |digit| case >> digit & 1 == 1)
}
