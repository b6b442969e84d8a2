//! The least and the greatest rule that agree with a rule on some arrangements of cells.

use super::hensel::{Counts, letter_of};
use super::map::{MIDDLE_BIT, Neighbours};
use super::notation::{Spelling, Written, spell};
use super::{Automaton, Map};

impl Automaton {
    /// Returns the least and the greatest rule that do what this one does with each of some 3x3 blocks of live cells,
    /// which are in reading order. They have this rule's neighbourhood and number of states.
    ///
    /// They go by counts alone if this rule does, unless `by_letters` asks for Hensel's letters. There is no answer for
    /// a rule with B0 or one that is not written with counts or a `MAP`, nor by letters for other neighbourhoods.
    ///
    /// ```
    /// use vivarium_core::Automaton;
    ///
    /// let lone_cell = [false, false, false, false, true, false, false, false, false];
    /// let [least, greatest] = Automaton::LIFE.agreeing_on(&[lone_cell], false).ok_or("no answer")?;
    /// assert_eq!(format!("{least} {greatest}"), "B/S B12345678/S12345678");
    /// # Ok::<(), &str>(())
    /// ```
    pub fn agreeing_on(&self, blocks: &[[bool; 9]], by_letters: bool) -> Option<[Self; 2]> {
        let Written { map, spelling, states } = Written::of(self).filter(|written| !written.map.get(0))?;
        let neighbours = map.neighbours;
        // Every pattern has empty space around it.
        let met = blocks.iter().map(|block| block.iter().fold(0, |cells, &alive| cells << 1 | usize::from(alive)));
        let met = Vec::from_iter(met.chain([0]).map(|cells| cells & (neighbours.0 | MIDDLE_BIT)));
        let spellings = match spelling {
            Spelling::Map if by_letters || neighbours == Neighbours::HEXAGONAL => return None,
            Spelling::Map => [false, true].map(|otherwise| {
                let is_met = |cells: usize| met.contains(&(cells & (neighbours.0 | MIDDLE_BIT)));
                let code =
                    Map::new(neighbours, |cells| if is_met(cells) { map.get(cells) } else { otherwise }).encode();
                states.map_or(code.clone(), |states| format!("{code}/{states}"))
            }),
            Spelling::Counts(_) if by_letters && neighbours != Neighbours::MOORE => return None,
            Spelling::Counts(own) => {
                let has_letters = by_letters || own.iter().any(|half| (0..=8).any(|count| half.get(count).is_none()));
                [false, true].map(|otherwise| spell(counts_for(&map, &met, has_letters, otherwise), neighbours, states))
            }
        };
        let [least, greatest] = spellings.map(|spelling| spelling.parse().ok());
        Some([least?, greatest?])
    }
}

/// Returns the births and survivals that agree with a map on the arrangements that are met, and give `otherwise` for
/// the rest.
fn counts_for(map: &Map, met: &[usize], has_letters: bool, otherwise: bool) -> [Counts; 2] {
    let mut halves = [Counts::default(); 2];
    for half in &mut halves {
        (0..=map.neighbours.count() as usize).for_each(|count| half.set(count, otherwise));
    }
    for &cells in met {
        let half = &mut halves[usize::from(cells & MIDDLE_BIT != 0)];
        let around = cells & !MIDDLE_BIT;
        match letter_of(around).filter(|_| has_letters) {
            Some(letter) => half.set_letter(around.count_ones() as usize, letter, map.get(cells)),
            None => half.set(around.count_ones() as usize, map.get(cells)),
        }
    }
    halves
}
