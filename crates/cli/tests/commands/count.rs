//! `popomino count`. The expected counts are from the OEIS: A000988, A000105 and A001168.

use crate::{answer, refusal};

#[test]
fn counts_one_sided_shapes_unless_told_otherwise() {
    assert_eq!(answer(&["count", "4"], ""), "7");
    assert_eq!(answer(&["count", "4", "--kind", "free"], ""), "5");
    assert_eq!(answer(&["count", "4", "--kind", "fixed"], ""), "19");
}

#[test]
fn any_number_of_threads_gives_the_same_count() {
    for threads in ["1", "2", "7"] {
        let args = ["count", "18", "--kind", "free", "--threads", threads];
        assert_eq!(answer(&args, ""), "192622052");
    }
}

#[test]
fn csv_has_every_size_and_kind() {
    let csv = "n,one-sided,free,fixed\n1,1,1,1\n2,1,1,2\n3,2,2,6\n4,7,5,19";
    assert_eq!(answer(&["count", "4", "--csv"], ""), csv);
}

#[test]
fn a_refusal_names_its_cause() {
    assert!(refusal(&["count", "0"], "").contains("1 to 34"));
    assert!(refusal(&["count", "35"], "").contains("1 to 34"));
    assert!(refusal(&["count", "5", "--kind", "loose"], "").contains("one-sided"));
    assert!(refusal(&["count", "5", "--threads", "257"], "").contains("256"));
}
