//! Finds fonts among the system's own.

use std::{io, sync::LazyLock};

use fontdb::{Database, Stretch, Style, Weight};

use super::in_background;
use crate::platform::fonts::typefaces_for;
use crate::platform::{Font, Pending};

static SYSTEM_FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// Finds the plainest font that has any of some letters, if there is one.
pub(crate) fn find_font(letters: Vec<char>) -> Pending<io::Result<Option<Font<'static>>>> {
    in_background(move || {
        let preferred = typefaces_for(&letters);
        let mut faces = Vec::from_iter(SYSTEM_FONTS.faces());
        faces.sort_by_cached_key(|face| {
            let name = face.post_script_name.split('-').next().unwrap_or_default();
            let is_unusual = face.style != Style::Normal || face.stretch != Stretch::Normal;
            let from_regular = face.weight.0.abs_diff(Weight::NORMAL.0);
            let is_other = !preferred.contains(&name);
            (is_unusual, is_other, from_regular, face.monospaced, !name.contains("Sans"), name.to_owned())
        });
        let keep_if_useful =
            |file: &[u8], index| Font { file, index }.has_any(&letters).then(|| Font::kept(file.to_vec(), index));
        Ok(faces.iter().find_map(|face| SYSTEM_FONTS.with_face_data(face.id, keep_if_useful).flatten()))
    })
}
