//! Quantities as people type them.

use vivarium_session::text::quantity;

use crate::capitals::{write_french_numbers, write_in_capitals};

#[test]
fn a_quantity_may_have_its_unit_and_either_kind_of_point() {
    for (text, number) in [("30%", 30.0), (" 30 % ", 30.0), ("12.5", 12.5), ("12,5%", 12.5), ("0,125", 0.125)] {
        assert_eq!(quantity(text, "%"), Some(number), "{text}");
    }
    assert_eq!(["16 PX", "1e-3px", "1,000"].map(|text| quantity(text, "px")), [Some(16.0), Some(0.001), Some(1000.0)]);
    assert_eq!(["", "%", "30px", "3 0", "1,2,3", "nan", "inf"].map(|text| quantity(text, "%")), [None; 7]);
}

#[test]
fn each_language_reads_its_own_marks_and_refuses_another_that_could_mean_thousands() {
    let read = || ["1.200", "1,200", "1.200,5", "1 200,5", "-0,5", "12.5"].map(|text| quantity(text, ""));
    assert_eq!(read(), [Some(1.2), Some(1200.0), None, None, Some(-0.5), Some(12.5)]);
    write_in_capitals(&[]);
    assert_eq!(read(), [1200.0, 1.2, 1200.5, 1200.5, -0.5, 12.5].map(Some));
    write_french_numbers();
    assert_eq!(read(), [None, Some(1.2), None, Some(1200.5), Some(-0.5), Some(12.5)]);
}
