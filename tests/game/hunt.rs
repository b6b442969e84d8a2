//! Hunting for objects in soups.

use crate::player::Player;

fn hunting() -> Player {
    let mut player = Player::new();
    player.click_each(&["Study", "Hunt for rare objects"]);
    assert!(player.sees("What can come from nothing?") && player.sees("0 kinds of object in 0 soups under Life"));
    player.click("Start hunting");
    player
}

/// The number of soups that the hunt says that it has run.
fn soups(player: &Player) -> u64 {
    let words = player.texts().find(|text| text.contains(" of object in ")).unwrap();
    words.split(" in ").nth(1).unwrap().split(' ').next().unwrap().replace(',', "").parse().unwrap()
}

#[test]
fn finds_arrive_fill_the_collection_and_are_there_at_the_next_launch() {
    let mut player = hunting();
    player.wait_until(|player| soups(player) >= 30);
    player.click_each(&["Stop hunting", "Commonest first"]);
    assert!(player.sees("Find: block") && player.sees("Find: glider") && player.lacks("What can come from nothing?"));
    let stopped_at = soups(&player);
    player.frames(60);
    assert_eq!(soups(&player), stopped_at);
    player.click_each(&["Close", "See your collection"]);
    assert!(player.sees("Found: beehive"));
    player.wait_until_saved();

    let mut player = player.relaunched();
    player.click_each(&["Study", "Hunt for rare objects"]);
    assert_eq!(soups(&player), stopped_at);
    player.click("Start hunting");
    player.wait_until(|player| soups(player) > stopped_at);
}

#[test]
fn it_goes_on_behind_the_board_and_a_find_opens_its_soup_with_the_object_outlined() {
    let mut player = hunting();
    player.click_each(&["Close", "Clear World"]);
    player.click_cell((3, 3));
    player.wait_until(|player| soups(player) >= 30);
    player.click_each(&["Stop the hunt", "Hunt for rare objects", "Commonest first"]);
    player.click_and_wait(&["Find: loaf"]);
    player.wait_for_worker();
    player.wait_for_jobs();
    assert!(!player.is_in_dialog() && player.sees("The loaf is outlined") && player.generation() > 0);
    assert!(player.highlights() >= 1);
    player.click_and_wait(&["Recall Initial"]);
    assert!(player.generation() == 0 && (90..170).contains(&player.population()));
    player.click_and_wait(&["Undo", "Undo"]);
    assert_eq!(player.population(), 1);
}

#[test]
fn each_rule_and_symmetry_keeps_its_own_finds_and_an_exploding_rule_says_so() {
    let mut player = hunting();
    player.wait_until(|player| soups(player) >= 3);
    player.click_each(&["Stop hunting", "Options", "D8_4"]);
    assert_eq!(soups(&player), 0);
    player.click_each(&["C1", "Soups"]);
    assert!(soups(&player) >= 3 && player.sees("Settles after"));
    player.click("Close");
    player.set_rule("B2/S");
    player.click_each(&["Study", "Hunt for rare objects", "Start hunting"]);
    player.wait_until(|player| player.sees("The hunt has stopped, because soups do not settle under B2/S"));
    assert!(player.can_use("Start hunting") && soups(&player) == 0);
}
