//! The neighbourhoods of Larger than Life, each as a square of weights.

use vivarium_i18n::{tr, ungrouped};

const MOST_RANGE: u32 = 500;

pub(super) struct Neighbourhood {
    pub range: u32,
    /// The weight of each cell within range, in reading order.
    pub weights: Vec<i32>,
    /// The weight of each state, where live cells are not the only ones that count.
    pub state_weights: Option<Vec<u8>>,
    /// Whether the weights are turned upside down for every other cell.
    pub is_triangular: bool,
}

impl Neighbourhood {
    /// Reads what follows `N`, in upper case. `middle` is the middle cell's weight, unless the text gives every weight.
    pub fn read(text: &str, range: u32, states: u32, middle: i32) -> Result<Self, String> {
        let (kind, details) = text.split_at_checked(1).unwrap_or_default();
        let most = Self::most_range(kind);
        if !(1..=most).contains(&range) {
            return Err(tr!("rule-range", most));
        }
        let mut neighbourhood = match kind {
            "W" => return Self::weighted(details, range, states),
            "@" => Self::custom(details, range)?,
            _ if !details.is_empty() => return Err(tr!("rule-after-neighbourhood", kind)),
            _ => Self::shaped(kind, range as i32).ok_or_else(|| tr!("rule-unknown-neighbourhood", kind))?,
        };
        let own = neighbourhood.weights.len() / 2;
        neighbourhood.weights[own] = middle + if kind == "G" { neighbourhood.weights[own] } else { 0 };
        Ok(neighbourhood)
    }

    /// Returns the greatest range for the letter after `N`.
    pub fn most_range(kind: &str) -> u32 {
        match kind {
            "G" => 50,
            "L" => MOST_RANGE / 2,
            _ => MOST_RANGE,
        }
    }

    fn shaped(kind: &str, r: i32) -> Option<Self> {
        let weight: fn(i32, i32, i32) -> i32 = match kind {
            "M" => |_, _, _| 1,
            "N" => |x, y, r| (x.abs() + y.abs() <= r).into(),
            "C" => |x, y, r| (x * x + y * y <= r * r + r).into(),
            "2" => |x, y, r| (x * x + y * y <= r * r).into(),
            "B" => |x, y, _| (x + y) & 1,
            "D" => |x, y, _| (x + y + 1) & 1,
            "+" => |x, y, _| (x == 0 || y == 0).into(),
            "X" => |x, y, _| (x.abs() == y.abs()).into(),
            "*" => |x, y, _| (x == 0 || y == 0 || x.abs() == y.abs()).into(),
            "#" => |x, y, _| (x.abs() == 1 || y.abs() == 1).into(),
            "H" => |x, y, r| ((x - y).abs() <= r).into(),
            "A" => |x, y, _| (x == 0 || y == 0 || x == y).into(),
            "3" => |x, y, _| (x == 0 && y < 0 || y == 0 && x < 0 || x == y && x > 0).into(),
            "L" => |x, y, r| (y.abs() <= r && x.abs() <= 2 * r - y.max(-1 - y)).into(),
            "G" => |x, y, r| (r + 1 - x.abs()) * (r + 1 - y.abs()),
            _ => return None,
        };
        // A triangle is half as wide as it is high.
        let reach = if kind == "L" { 2 * r } else { r };
        let weights = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| weight(x, y, r))).collect();
        Some(Self { range: reach as u32, weights, state_weights: None, is_triangular: kind == "L" })
    }

    /// Reads a bit for each cell but the middle one.
    fn custom(text: &str, range: u32) -> Result<Self, String> {
        let (digits, is_triangular) = without_grid(text);
        let (digits, cells) = (hexadecimal(digits)?, (2 * range as usize + 1).pow(2));
        if digits.len() != cells / 4 {
            return Err(tr!("rule-custom-digits", range, count = ungrouped(cells / 4)));
        }
        let mut weights: Vec<i32> =
            digits.iter().flat_map(|it| [3, 2, 1, 0].map(|bit| i32::from(it >> bit & 1))).collect();
        weights.insert(cells / 2, 0);
        Ok(Self { range, weights, state_weights: None, is_triangular })
    }

    /// Reads one or two digits for each cell, whose top bit is the sign, and then perhaps a digit for each state.
    fn weighted(text: &str, range: u32, states: u32) -> Result<Self, String> {
        let (text, is_triangular) = without_grid(text);
        let (digits, for_states) = text.split_once(',').map_or((text, None), |(digits, rest)| (digits, Some(rest)));
        let (digits, cells) = (hexadecimal(digits)?, (2 * range as usize + 1).pow(2));
        if digits.len() != cells && digits.len() != 2 * cells {
            return Err(tr!("rule-weight-digits", range, fewer = ungrouped(cells), count = ungrouped(2 * cells)));
        }
        let weight = |digits: &[u8]| {
            let size = digits[1..].iter().fold(i32::from(digits[0] & 7), |size, &digit| 16 * size + i32::from(digit));
            if digits[0] < 8 { size } else { -size }
        };
        let state_weights = for_states.map(hexadecimal).transpose()?;
        if state_weights.as_ref().is_some_and(|weights| weights.len() != states as usize) {
            return Err(tr!("rule-state-weights", states));
        }
        Ok(Self {
            range,
            weights: digits.chunks(digits.len() / cells).map(weight).collect(),
            state_weights,
            is_triangular,
        })
    }
}

/// Takes off a last `H` or `L`, which says that the grid is hexagonal or triangular, and returns whether it was `L`.
fn without_grid(text: &str) -> (&str, bool) {
    (text.strip_suffix(['H', 'L']).unwrap_or(text), text.ends_with('L'))
}

fn hexadecimal(text: &str) -> Result<Vec<u8>, String> {
    text.chars()
        .map(|c| c.to_digit(16).map(|it| it as u8).ok_or_else(|| tr!("rule-not-hexadecimal", symbol = c)))
        .collect()
}
