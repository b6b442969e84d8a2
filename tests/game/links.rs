use crate::player::Player;

fn following(link: &str) -> Player {
    Player::launch(1280, 720, 1.0, Some(link.into()))
}

#[test]
fn every_kind_of_link_of_the_first_version_leads_where_it_did() {
    for (link, words) in include_str!("../samples/links-1.txt").lines().map(|line| line.split_once('\t').unwrap()) {
        for address in [link, &format!("https://example.org/life/{link}")] {
            let player = following(address);
            assert!(player.sees(words) && !player.sees("Dismiss"), "{address}");
        }
    }
}

#[test]
fn a_bad_link_says_what_is_wrong_with_it() {
    for (link, words) in [
        ("#v=2&scene=quiz", "newer Vivarium (link version 2)"),
        ("#scene=garden", "no scene called \"garden\""),
        ("#challenge=%FF", "no challenge called"),
        ("#pack=year-7&challenge=square", "Open that pack's file first"),
        ("#set=A4821-11D", "Could not follow the link"),
        ("#", "names no scene"),
    ] {
        assert!(following(link).sees(words), "{link}");
    }
}
