//! Reads an XPM picture that is a column of icons.

use std::collections::HashMap;

use super::Icon;

/// The sizes that Golly reads.
const SIDES: [usize; 3] = [7, 15, 31];
const TRANSPARENT: [u8; 4] = [0; 4];

/// Reads the lines after `XPM`, and keeps the first `wanted` icons. A picture of an unknown size has none, and one with
/// a mistake gives `None`.
pub(super) fn read<'a>(lines: &mut impl Iterator<Item = &'a str>, wanted: usize) -> Option<Vec<Icon>> {
    let mut strings =
        lines.take_while(|line| *line != "XPM").filter_map(|line| Some(line.strip_prefix('"')?.rsplit_once('"')?.0));
    let mut numbers = strings.next()?.split_whitespace().map(|word| word.parse::<usize>().ok().filter(|&it| it > 0));
    let side = numbers.next()??;
    let height = numbers.next()??;
    let colours = numbers.next()??;
    let letters = numbers.next()??;
    if height % side != 0 || letters > 2 {
        return None;
    } else if !SIDES.contains(&side) {
        return Some(Vec::new());
    }
    let mut palette = HashMap::new();
    for _ in 0..colours {
        let (key, description) = strings.next()?.split_at_checked(letters)?;
        palette.insert(key.as_bytes(), colour(description)?);
    }
    let mut pixels = Vec::new();
    for row in 0..height {
        let keys = strings.next().filter(|keys| keys.len() == side * letters)?;
        if row < wanted * side {
            for key in keys.as_bytes().chunks(letters) {
                pixels.push(*palette.get(key)?);
            }
        }
    }
    let is_tinted = pixels.iter().all(|[red, green, blue, _]| red == green && green == blue);
    Some(pixels.chunks(side * side).map(|pixels| Icon { side, pixels: pixels.into(), is_tinted }).collect())
}

/// Reads a description such as `c #FF8000`, which has 1, 2 or 4 digits for each channel.
fn colour(description: &str) -> Option<[u8; 4]> {
    let name = description.split_whitespace().skip_while(|word| *word != "c").nth(1)?.to_ascii_lowercase();
    let digits = match name.as_str() {
        "none" | "black" => "000",
        "white" => "fff",
        "red" => "f00",
        "green" => "0f0",
        "blue" => "00f",
        "yellow" => "ff0",
        "cyan" => "0ff",
        "magenta" => "f0f",
        "gray" | "grey" => "bebebe",
        name => name.strip_prefix('#').filter(|digits| [3, 6, 12].contains(&digits.len()))?,
    };
    let width = digits.len() / 3;
    let channel = |at: usize| u8::from_str_radix(digits.get(at * width..)?.get(..width.min(2))?, 16).ok();
    match [channel(0)?, channel(1)?, channel(2)?].map(|it| if width == 1 { 17 * it } else { it }) {
        [0, 0, 0] => Some(TRANSPARENT),
        [red, green, blue] => Some([red, green, blue, 255]),
    }
}
