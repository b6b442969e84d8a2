//! Packs in links.

use std::io::Write;

use data_encoding::BASE64URL_NOPAD;
use flate2::{Compression, Crc, write::DeflateEncoder};
use vivarium_learn::{Pack, PackDraft};

use crate::drafts::assert_same;
use crate::packs::{SAMPLE, SAMPLE_2};

/// The codes of the two sample packs.
const CODES: &str = include_str!("../../../../tests/samples/pack-link-1.txt");

fn refusal(code: &str) -> String {
    Pack::from_link_code(code).unwrap_err().to_string()
}

#[test]
fn version_1_links_open_whole_even_after_mail() {
    assert_eq!(CODES.lines().count(), 2);
    for (code, text) in CODES.lines().zip([SAMPLE, SAMPLE_2]) {
        let lines = Vec::from_iter(code.as_bytes().chunks(70).map(String::from_utf8_lossy));
        let mailed = format!(" {}.\n\nSee you on Monday, Zoë", lines.join("\r\n> "));
        let sent = Pack::read(text.as_bytes()).unwrap();
        for code in [code, &mailed, &sent.link_code().unwrap()] {
            let pack = Pack::from_link_code(code).unwrap();
            assert_eq!((&pack.id, pack.challenges().count()), (&sent.id, sent.challenges().count()));
            sent.challenges().zip(pack.challenges()).for_each(|((_, old), (_, new))| assert_same(old, new));
        }
    }
}

#[test]
fn a_link_that_is_cut_short_or_damaged_anywhere_is_refused() {
    let code = CODES.lines().next().unwrap();
    // The last digit or two may be only padding.
    for at in 0..code.len() - 2 {
        assert!(refusal(&code[..at]).contains("is cut short"), "{at}");
        let slip = if &code[at..=at] == "x" { "y" } else { "x" };
        assert!(refusal(&[&code[..at], slip, &code[at + 1..]].concat()).contains("cut short"), "{at}");
    }
    assert!(refusal(&code.replacen('1', "2", 1)).contains("newer Vivarium"));
}

#[test]
fn a_link_cannot_hold_what_a_file_cannot() {
    let code_of = |text: &str| {
        let (mut packer, mut crc) = (DeflateEncoder::new(Vec::new(), Compression::default()), Crc::new());
        packer.write_all(text.as_bytes()).unwrap();
        let packed = packer.finish().unwrap();
        crc.update(&packed);
        let bytes = [&(packed.len() as u16).to_le_bytes()[..], &crc.sum().to_le_bytes(), &packed].concat();
        format!("1{}", BASE64URL_NOPAD.encode(&bytes))
    };
    assert!(refusal(&code_of(&SAMPLE.replace("sample", "vivarium"))).contains("belongs to the built-in pack"));
    assert!(refusal(&code_of(&" ".repeat(2 << 20))).contains("at most 1 MiB"));
}

#[test]
fn three_challenges_fit_a_qr_code_and_the_whole_course_needs_a_file() {
    let mut draft = PackDraft::of(Pack::built_in(), 1);
    let whole = Pack::read(Pack::built_in().text.replacen("vivarium", "copy", 1).as_bytes()).unwrap();
    assert!(whole.link_code().unwrap_err().to_string().contains("share it as a file"));

    let three = ["block", "blinker", "three-lives"].map(|id| draft.challenge(id).unwrap().clone());
    draft.chapters.truncate(1);
    draft.chapters[0].challenges = three.into();
    let code = draft.to_pack().unwrap().link_code().unwrap();
    assert!(code.len() <= 900, "{}", code.len());
    assert!(code.chars().all(|digit| digit.is_ascii_alphanumeric() || "-_".contains(digit)));
}
