//! `popomino count`. The expected counts are from the OEIS: A000988, A000105 and A001168.

use crate::answer;

#[test]
fn counts_each_kind_alike_on_any_number_of_threads() {
    for (flags, count) in [
        ("4", "7"),
        ("4 --kind free", "5"),
        ("4 --kind fixed", "19"),
        ("18 --kind free --threads 1", "192622052"),
        ("18 --kind free --threads 2", "192622052"),
        ("18 --kind free --threads 7", "192622052"),
        ("4 --csv", "n,one-sided,free,fixed\n1,1,1,1\n2,1,1,2\n3,2,2,6\n4,7,5,19"),
    ] {
        assert_eq!(answer(&format!("count {flags}"), ""), count, "{flags}");
    }
}
