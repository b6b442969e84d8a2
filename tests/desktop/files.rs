//! Works the Files dialog, whose parts are found from its one bright button.

use super::board::ALIVE;
use super::{Desktop, HEIGHT, Screenshot, WIDTH};

/// Within the left end of each page's first column, and of its second.
const LEFT: usize = 630;
const RIGHT: usize = 990;
/// From the Open page's bright button down to its path.
const TO_PATH: usize = 84;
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

/// Returns how far across the screen the green caret of the path's field is, if it has one.
fn find_caret(shot: &Screenshot) -> Option<usize> {
    let y = find_main_button(shot)? + TO_PATH;
    (LEFT - 25..RIGHT + 140).find(|&x| shot.is((x, y), ALIVE))
}

pub fn focus_the_path(desktop: &Desktop) {
    // A warning moves the page for a frame or two.
    let mut y = main_button(desktop);
    while std::mem::replace(&mut y, main_button(desktop)) != y {}
    desktop.click((RIGHT, y + TO_PATH));
    desktop.wait_for(find_caret);
}

/// Ctrl is held until the text shows, since a slow frame would otherwise find it already let go.
pub fn paste_into_the_path(desktop: &Desktop) {
    desktop.xdotool("keydown ctrl key v");
    desktop.wait_for(|shot| find_caret(shot).filter(|&x| x > LEFT));
    desktop.xdotool("keyup ctrl");
}

pub fn choose_where_to_save(desktop: &Desktop) {
    desktop.xdotool("key ctrl+s");
    desktop.click((RIGHT, main_button(desktop)));
}
