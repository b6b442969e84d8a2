//! Numbers as people type them.

use vivarium_core::text::{grouped, parse_generations, whole_number};

use crate::capitals::{write_french_numbers, write_in_capitals};

#[test]
fn a_comma_or_a_space_counts_only_between_thousands() {
    for (text, number) in [("12", 12), (" 1,200 ", 1200), ("-1 200 000", -1_200_000), ("−7", -7), ("+3", 3), ("007", 7)]
    {
        assert_eq!(whole_number(text), Some(number), "{text}");
    }
    for text in ["", "-", "1,2", "1 2", "12,", ",12", "1,2345", "1234,567", "0,125", "1,,200", "1.5", "1e3", "--1", "é"]
    {
        assert_eq!(whole_number::<i64>(text), None, "{text}");
    }
    assert_eq!(whole_number(&grouped(u128::MAX)), Some(u128::MAX));
}

#[test]
fn generations_are_read_the_same_way_and_may_be_a_power() {
    for (text, number) in [("1,000,000", 1_000_000), ("1_000", 1000), ("2 ^ 40", 1 << 40), ("1,000^2", 1_000_000)] {
        assert_eq!(parse_generations(text), Some(number), "{text}");
    }
    assert_eq!(["1,2", "1 5", "2^1,0", "2^128"].map(parse_generations), [None; 4]);
}

#[test]
fn another_language_reads_its_own_separator_and_does_not_guess_at_others() {
    let read = || ["1.200", "1 200", "1\u{202f}200", "1,200", "1.2"].map(whole_number::<u32>);
    write_in_capitals(&[]);
    assert_eq!((grouped(1200_u32).as_str(), read()), ("1.200", [Some(1200), Some(1200), Some(1200), None, None]));
    write_french_numbers();
    assert_eq!(read(), [None, Some(1200), Some(1200), None, None]);
    assert_eq!(parse_generations(&grouped(u128::MAX)), Some(u128::MAX));
}
