//! Font files: which typeface suits a letter, and whether a file has it.

use std::ops::RangeInclusive;

/// The typeface for each stretch of Unicode, where the first that matches counts. `scripts/web` puts every one that is
/// named here on the site. The desktop prefers them to the system's other fonts.
const TYPEFACES: &[(RangeInclusive<u32>, &str)] = &[
    (0x0100..=0x052F, "NotoSans"),
    (0x0530..=0x058F, "NotoSansArmenian"),
    (0x0590..=0x05FF, "NotoSansHebrew"),
    (0x0700..=0x074F, "NotoSansSyriac"),
    (0x0780..=0x07BF, "NotoSansThaana"),
    (0x07C0..=0x07FF, "NotoSansNKo"),
    (0x0600..=0x08FF, "NotoSansArabic"),
    (0x0900..=0x097F, "NotoSansDevanagari"),
    (0x0980..=0x09FF, "NotoSansBengali"),
    (0x0A00..=0x0A7F, "NotoSansGurmukhi"),
    (0x0A80..=0x0AFF, "NotoSansGujarati"),
    (0x0B00..=0x0B7F, "NotoSansOriya"),
    (0x0B80..=0x0BFF, "NotoSansTamil"),
    (0x0C00..=0x0C7F, "NotoSansTelugu"),
    (0x0C80..=0x0CFF, "NotoSansKannada"),
    (0x0D00..=0x0D7F, "NotoSansMalayalam"),
    (0x0D80..=0x0DFF, "NotoSansSinhala"),
    (0x0E00..=0x0E7F, "NotoSansThai"),
    (0x0E80..=0x0EFF, "NotoSansLao"),
    (0x0F00..=0x0FFF, "NotoSerifTibetan"),
    (0x1000..=0x109F, "NotoSansMyanmar"),
    (0x10A0..=0x10FF, "NotoSansGeorgian"),
    (0x1200..=0x139F, "NotoSansEthiopic"),
    (0x13A0..=0x13FF, "NotoSansCherokee"),
    (0x1400..=0x167F, "NotoSansCanadianAboriginal"),
    (0x1780..=0x17FF, "NotoSansKhmer"),
    (0x1C90..=0x1CBF, "NotoSansGeorgian"),
    (0x1D00..=0x215F, "NotoSans"),
    (0x2190..=0x22FF, "NotoSansMath"),
    (0x25A0..=0x27BF, "NotoSansSymbols2"),
    (0x2C60..=0x2C7F, "NotoSans"),
    (0x2D30..=0x2D7F, "NotoSansTifinagh"),
    (0x3000..=0x33FF, "WenQuanYiMicroHei"),
    (0x4E00..=0x9FFF, "WenQuanYiMicroHei"),
    (0xA640..=0xA7FF, "NotoSans"),
    (0xAC00..=0xD7AF, "WenQuanYiMicroHei"),
    (0xF900..=0xFAFF, "WenQuanYiMicroHei"),
    (0xFB00..=0xFB06, "NotoSans"),
    (0xFB1D..=0xFB4F, "NotoSansHebrew"),
    (0xFB50..=0xFDFF, "NotoSansArabic"),
    (0xFE70..=0xFEFC, "NotoSansArabic"),
    (0xFF00..=0xFFEF, "WenQuanYiMicroHei"),
];

/// A TrueType or OpenType file.
#[derive(Clone, Copy)]
pub(crate) struct Font<'a> {
    pub file: &'a [u8],
    /// Which font it is, in a file that has several.
    pub index: u32,
}

impl Font<'_> {
    /// Returns whether it has an outline for a letter, and so also whether it is a font at all.
    pub fn has(self, letter: char) -> bool {
        let has_outlines = [b"glyf", b"CFF ", b"CFF2"].into_iter().any(|tag| table(self, tag).is_some());
        has_outlines && glyph(self, letter as usize).is_some()
    }

    pub(super) fn has_any(self, letters: &[char]) -> bool {
        letters.iter().any(|&letter| self.has(letter))
    }

    /// Keeps a file for the rest of the run. egui would copy one that it owned, each time that it rebuilt its glyphs.
    pub(super) fn kept(file: Vec<u8>, index: u32) -> Font<'static> {
        Font { file: file.leak(), index }
    }
}

/// Returns the names of the typefaces that suit some letters, each once.
pub(super) fn typefaces_for(letters: &[char]) -> Vec<&'static str> {
    let typeface = |&letter: &char| TYPEFACES.iter().find(|(codes, _)| codes.contains(&u32::from(letter)));
    let mut names = Vec::from_iter(letters.iter().filter_map(typeface).map(|&(_, name)| name));
    names.sort_unstable();
    names.dedup();
    names
}

/// Reads a big-endian number of `length` bytes.
fn number(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    Some(bytes.get(at..)?.get(..length)?.iter().fold(0, |number, &byte| (number << 8) | usize::from(byte)))
}

fn table<'a>(Font { file, index }: Font<'a>, tag: &[u8; 4]) -> Option<&'a [u8]> {
    let start = if file.starts_with(b"ttcf") { number(file, 12 + 4 * index as usize, 4)? } else { 0 };
    let header =
        file.get(start..).filter(|it| [b"\0\x01\0\0", b"OTTO", b"true"].iter().any(|&kind| it.starts_with(kind)))?;
    let entry = header.get(12..12 + 16 * number(header, 4, 2)?)?.chunks(16).find(|entry| entry.starts_with(tag))?;
    file.get(number(entry, 8, 4)?..)?.get(..number(entry, 12, 4)?)
}

/// Looks a code point up in the font's Unicode character maps.
fn glyph(font: Font, code: usize) -> Option<usize> {
    let maps = table(font, b"cmap")?;
    maps.get(4..4 + 8 * number(maps, 2, 2)?)?.chunks(8).find_map(|entry| {
        let is_unicode = matches!(entry, [0, 0, ..] | [0, 3, 0, 1 | 10, ..]);
        let map = maps.get(number(entry, 4, 4)?..).filter(|_| is_unicode)?;
        let glyph = match number(map, 0, 2)? {
            4 => glyph_in_segments(map, code),
            12 => glyph_in_groups(map, code),
            _ => None,
        };
        glyph.filter(|&glyph| glyph != 0)
    })
}

/// Reads a map of format 4, which has a list each of its segments' ends, starts, deltas and offsets.
fn glyph_in_segments(map: &[u8], code: usize) -> Option<usize> {
    let length = number(map, 6, 2)?;
    let segment = 2 * map.get(14..14 + length)?.chunks(2).position(|end| number(end, 0, 2) >= Some(code))?;
    let [start, delta, offset] = [1, 2, 3].map(|list| 16 + list * length + segment);
    let within = code.checked_sub(number(map, start, 2)?)?;
    let base = match number(map, offset, 2)? {
        0 => code,
        distance => number(map, offset + distance + 2 * within, 2).filter(|&glyph| glyph != 0)?,
    };
    Some((base + number(map, delta, 2)?) & 0xFFFF)
}

/// Reads a map of format 12, whose groups each have a first code, a last code and a first glyph.
fn glyph_in_groups(map: &[u8], code: usize) -> Option<usize> {
    let mut groups = map.get(16..)?.chunks(12).take(number(map, 12, 4)?);
    let group = groups.find(|group| number(group, 4, 4) >= Some(code))?;
    code.checked_sub(number(group, 0, 4)?)?.checked_add(number(group, 8, 4)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const INTER: Font = Font { file: vivarium_assets::REGULAR_FONT, index: 0 };

    #[test]
    fn a_font_has_its_own_letters_and_no_others() {
        assert!(" ~¿ßœ„Жω".chars().all(|letter| INTER.has(letter)));
        assert!(!INTER.has_any(&['\u{7F}', 'ễ', 'ש', '李', '\u{FFFF}', '\u{1F600}']));
    }

    #[test]
    fn a_file_that_is_cut_short_or_is_no_font_has_no_letters() {
        let cut = (0..INTER.file.len() / 4).step_by(7).map(|length| &INTER.file[..length]);
        for file in cut.chain([b"<!doctype html>".as_slice(), b"ttcf\0\x01\0\0\0\0\0\x01\xFF\xFF\xFF\xFF".as_slice()]) {
            assert!(!Font { file, index: 0 }.has('a'));
        }
    }
}
