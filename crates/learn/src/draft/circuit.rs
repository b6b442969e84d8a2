//! A draft's inputs and outputs, and its truth table.

use serde::{Deserialize, Serialize};

use super::{ChallengeDraft, DraftLayer, sketch::Sketch};
use crate::challenge::MOST_PORTS;

/// It always has the most ports, so that those taken out of use can come back as they were.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Circuit {
    /// How many inputs and outputs are in use.
    counts: [usize; 2],
    /// An input's cells are those that it changes, with their states when it is on.
    pub inputs: [PortDraft; MOST_PORTS],
    pub outputs: [PortDraft; MOST_PORTS],
    /// For each output, a bit for each case of all three inputs. With fewer inputs, a case has a run of bits.
    wanted: [u8; MOST_PORTS],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PortDraft {
    pub name: String,
    pub cells: Sketch,
}

impl Default for Circuit {
    /// One output that follows one input.
    fn default() -> Self {
        let port = |name: &str| PortDraft { name: name.into(), cells: Sketch::default() };
        let (inputs, outputs) = (["A", "B", "C"].map(port), ["X", "Y", "Z"].map(port));
        Self { counts: [1, 1], inputs, outputs, wanted: [0b1111_0000; MOST_PORTS] }
    }
}

impl Circuit {
    pub fn is_untouched(&self) -> bool {
        *self == Self::default()
    }

    /// Returns the inputs and the outputs that are in use.
    pub fn ports(&self) -> [&[PortDraft]; 2] {
        let [inputs, outputs] = self.counts.map(|count| count.clamp(1, MOST_PORTS));
        [&self.inputs[..inputs], &self.outputs[..outputs]]
    }

    pub fn cases(&self) -> usize {
        1 << self.ports()[0].len()
    }

    pub fn sketches(&mut self) -> impl Iterator<Item = &mut Sketch> {
        self.inputs.iter_mut().chain(&mut self.outputs).map(|port| &mut port.cells)
    }

    /// Returns the bits of a case, or none if there is no such case.
    fn bits_of(&self, case: usize) -> u8 {
        let run = u8::BITS as usize / self.cases();
        if case < self.cases() { ((1 << run) - 1) << (case * run) } else { 0 }
    }
}

impl ChallengeDraft {
    /// Returns the names of the inputs, and of the outputs.
    pub fn port_names(&self) -> [Vec<String>; 2] {
        self.circuit.ports().map(|ports| ports.iter().map(|port| port.name.clone()).collect())
    }

    /// Sets how many inputs and outputs there are, from 1 to 3 of each. A new input makes no difference to the table.
    pub fn set_port_counts(&mut self, counts: [usize; 2]) {
        self.circuit.counts = counts.map(|count| count.clamp(1, MOST_PORTS));
    }

    /// Renames the input or the output that is drawn on a layer.
    pub fn rename_port(&mut self, layer: DraftLayer, name: String) {
        let port = match layer {
            DraftLayer::Input(index) => self.circuit.inputs.get_mut(index),
            DraftLayer::Output(index) => self.circuit.outputs.get_mut(index),
            _ => None,
        };
        if let Some(port) = port {
            port.name = name;
        }
    }

    /// Returns whether an output should be on in a case. The first input is the case's highest binary digit.
    pub fn wanted(&self, output: usize, case: usize) -> bool {
        let bits = self.circuit.bits_of(case);
        // The lowest bit is the one in which the unused inputs are off.
        self.circuit.wanted.get(output).is_some_and(|wanted| wanted & bits & bits.wrapping_neg() != 0)
    }

    pub fn set_wanted(&mut self, output: usize, case: usize, is_on: bool) {
        let bits = self.circuit.bits_of(case);
        if let Some(wanted) = self.circuit.wanted.get_mut(output) {
            *wanted = if is_on { *wanted | bits } else { *wanted & !bits };
        }
    }
}
