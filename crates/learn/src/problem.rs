//! Generates problems. Set codes rely on the output, so the problems for a given seed must never change.

use vivarium_core::{Cell, Edges, Grid, Rule, RuleError, Size};
use vivarium_i18n::tr;

use crate::{Level, Prediction, Skill, dice::StableRng, explain::AROUND};

const TRIES_A_POPULATION: u32 = 60;
/// A survey looks at this many boards at most, and stops early when it has found enough that would serve.
const SURVEYED: usize = 4096;
const ENOUGH_FOUND: usize = 64;
/// With fewer than this in a survey, the search for a problem would be slow.
const FEWEST_FOUND: usize = 8;

/// Checks that Master the Rules can be played under a rule.
pub fn check_rule(rule: Rule) -> Result<(), RuleError> {
    let Some(level) = Level::ALL.into_iter().find(|&level| Generator::of_level(rule, level).is_none()) else {
        return Ok(());
    };
    let cause = match level {
        _ if rule.next(false, 1) => tr!("quiz-rule-births-from-one").into(),
        Level::OneCell => tr!("quiz-rule-no-single-changes").into(),
        _ if Generator::new(rule, level, Edges::Finite, None).is_some() => {
            tr!("quiz-rule-wrap-unneeded", level = level.name())
        }
        _ => tr!("quiz-rule-no-changes", level = level.name()),
    };
    Err(RuleError::Invalid(rule.to_string(), cause))
}

struct Recipe {
    side: u64,
    /// Cells are scattered over a square patch this wide.
    patch: u64,
    cells: (u64, u64),
    changes: (u32, u32),
}

impl Recipe {
    fn of(level: Level) -> Self {
        match level {
            Level::OneCell => Self { side: 5, patch: 3, cells: (1, 6), changes: (1, 1) },
            Level::SmallShapes => Self { side: 5, patch: 3, cells: (3, 5), changes: (2, 4) },
            Level::BiggerShapes => Self { side: 6, patch: 4, cells: (5, 8), changes: (4, 8) },
            Level::WrappedEdges => Self { side: 6, patch: 3, cells: (3, 6), changes: (2, 6) },
            Level::Crowds => Self { side: 7, patch: 5, cells: (9, 13), changes: (6, 14) },
        }
    }
}

/// Makes problems of one kind. Each has something to mark, and on a wrapped board the wrap always matters.
///
/// It tries many boards for each that it keeps, so until then a board is one word, with a bit for each cell.
pub(super) struct Generator {
    rule: Rule,
    recipe: Recipe,
    edges: Edges,
    /// The skill that every problem uses.
    aim: Option<Skill>,
    neighbours: Vec<(u64, u64)>,
    /// How far the number of changes may be outside the recipe's range, which was chosen for Life.
    slack: u32,
}

impl Generator {
    pub fn of_level(rule: Rule, level: Level) -> Option<Self> {
        Self::new(rule, level, level.edges(), None)
    }

    /// Returns `None` if a survey finds that such problems are rare or impossible.
    pub fn new(rule: Rule, level: Level, edges: Edges, aim: Option<Skill>) -> Option<Self> {
        let recipe = Recipe::of(level);
        let neighbours = neighbour_masks(recipe.side as i64, edges);
        let generator = Self { rule, recipe, edges, aim, neighbours, slack: 0 };
        let mut dice = StableRng::new(0);
        let slack_of_a_board = |_| {
            let population = generator.population(&mut dice);
            generator.slack_needed(generator.scatter(population, &mut dice))
        };
        let serves = |&slack: &u32| slack == 0 || level != Level::OneCell;
        let mut slacks = Vec::from_iter((0..SURVEYED).filter_map(slack_of_a_board).filter(serves).take(ENOUGH_FOUND));
        slacks.sort_unstable();
        Some(Self { slack: *slacks.get(FEWEST_FOUND - 1)?, ..generator })
    }

    pub fn problem(&self, dice: &mut StableRng) -> Prediction {
        loop {
            // Choosing afresh at every try would favour the populations that most easily fit, such as a lone cell.
            let population = self.population(dice);
            let mut boards = (0..TRIES_A_POPULATION).map(|_| self.scatter(population, dice));
            if let Some(board) = boards.find(|&board| self.slack_needed(board).is_some_and(|it| it <= self.slack)) {
                return Prediction::new(grid_of(board, self.recipe.side, self.edges), self.rule);
            }
        }
    }

    fn population(&self, dice: &mut StableRng) -> u64 {
        let (fewest, most) = self.recipe.cells;
        fewest + dice.below(most - fewest + 1)
    }

    fn scatter(&self, population: u64, dice: &mut StableRng) -> u64 {
        let Recipe { side, patch, .. } = self.recipe;
        let (left, top) = if self.edges == Edges::Wrapped { (dice.below(side), dice.below(side)) } else { (1, 1) };
        let mut board = 0_u64;
        while u64::from(board.count_ones()) < population {
            let (x, y) = ((left + dice.below(patch)) % side, (top + dice.below(patch)) % side);
            board |= 1 << (y * side + x);
        }
        board
    }

    /// Returns how far a board's number of changes is outside the recipe's range, or `None` if it cannot serve at all.
    fn slack_needed(&self, board: u64) -> Option<u32> {
        let (mut changes, mut needs_wrap, mut uses_aim) = (0_u32, false, false);
        for (index, &(around, near)) in self.neighbours.iter().enumerate() {
            let (alive, count) = (board >> index & 1 == 1, (board & around).count_ones());
            let lives = self.rule.next(alive, count);
            changes += u32::from(lives != alive);
            needs_wrap |= board & around != board & near && lives != self.rule.next(alive, (board & near).count_ones());
            uses_aim |=
                (alive || count >= 2) && self.aim.is_some_and(|it| it == Skill::deciding(alive, count, self.rule));
        }
        let uses_aim = match self.aim {
            None => true,
            Some(Skill::Wrapping) => needs_wrap,
            Some(_) => uses_aim,
        };
        let (fewest, most) = self.recipe.changes;
        (changes > 0 && uses_aim && needs_wrap == (self.edges == Edges::Wrapped))
            .then(|| fewest.saturating_sub(changes).max(changes.saturating_sub(most)))
    }
}

pub(super) fn grid_of(board: u64, side: u64, edges: Edges) -> Grid {
    let mut grid = Grid::new(Size::clamped(side, side), edges);
    for index in (0..side * side).filter(|index| board >> index & 1 == 1) {
        grid.set(Cell::new((index % side) as i64, (index / side) as i64), true);
    }
    grid
}

/// Returns each cell's neighbours, and those of them that are not across an edge.
pub(super) fn neighbour_masks(side: i64, edges: Edges) -> Vec<(u64, u64)> {
    let mask = |index: i64, wraps: bool| {
        let places = AROUND.iter().map(|(dx, dy)| (index % side + dx, index / side + dy));
        (places.filter(|(x, y)| wraps || (0..side).contains(x) && (0..side).contains(y)))
            .fold(0, |mask, (x, y)| mask | 1 << (y.rem_euclid(side) * side + x.rem_euclid(side)))
    };
    (0..side * side).map(|index| (mask(index, edges == Edges::Wrapped), mask(index, false))).collect()
}
