//! Works the Files dialog, whose parts are found from its one bright button.

use super::board::ALIVE;
use super::{Desktop, HEIGHT, Screenshot, WIDTH};

/// Within the left end of each page's first column, and of its second.
const LEFT: usize = 630;
const RIGHT: usize = 990;
const WARNING: [u8; 3] = [0xff, 0x8f, 0x8a];

/// Returns how far down the screen the middle of the bright button is.
fn find_main_button(shot: &Screenshot) -> Option<usize> {
    let is_button = |top| (top..top + 40).all(|y| shot.is((LEFT, y), ALIVE)) && shot.is((LEFT + 300, top), ALIVE);
    (100..HEIGHT - 150).find(|&top| is_button(top)).map(|top| top + 24)
}

fn main_button(desktop: &Desktop) -> usize {
    desktop.wait_for(find_main_button)
}

pub fn show_open_page(desktop: &Desktop) {
    desktop.xdotool("key ctrl+o");
    main_button(desktop);
}

pub fn choose_a_file(desktop: &Desktop) {
    desktop.click((LEFT, main_button(desktop)));
}

pub fn wait_for_a_warning(desktop: &Desktop) {
    let page = || (LEFT..WIDTH - LEFT).flat_map(|x| (100..HEIGHT - 100).map(move |y| (x, y)));
    desktop.wait_for(|shot| page().any(|pixel| shot.is(pixel, WARNING)).then_some(()));
}

/// The page may still be moving, so this clicks until the field shows its green caret.
pub fn focus_the_path(desktop: &Desktop) {
    desktop.wait_for(|shot| {
        let y = find_main_button(shot)? + 84;
        let has_caret = (LEFT - 25..LEFT).any(|x| shot.is((x, y), ALIVE));
        if !has_caret {
            // Past the end of any text, so that a late click does not move the caret.
            desktop.click((RIGHT + 140, y));
        }
        has_caret.then_some(())
    });
}

pub fn choose_where_to_save(desktop: &Desktop) {
    desktop.xdotool("key ctrl+s");
    desktop.click((RIGHT, main_button(desktop)));
}
