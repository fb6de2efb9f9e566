//! What each method of tiling and packing is worth: the generated problems that are settled within
//! an allowance of work, with all the methods and then without each. scripts/bench/ runs this.

use cpu_time::ProcessTime;
use popomino_bench::problems::{Family, TO_PACK, TO_TILE};
use popomino_core::Job;
use popomino_core::internal::tiling::Tactic::{self, *};
use popomino_core::tiling::{Document, Packer, Search};

const ALLOWANCE_MICROSECONDS: u64 = 300_000;

fn is_tiled(barred: Option<Tactic>, document: &Document) -> bool {
    let mut search = Search::without(barred, document, 0..1).expect("a valid document");
    search.step(ALLOWANCE_MICROSECONDS);
    let found = search.finish();
    found.exhausted || !found.tilings.is_empty()
}

fn is_packed(barred: Option<Tactic>, document: &Document) -> bool {
    let mut packer = Packer::without(barred, document).expect("a valid document");
    packer.step(ALLOWANCE_MICROSECONDS);
    packer.finish().is_best
}

fn table(families: &[Family], tactics: &[Tactic], settles: fn(Option<Tactic>, &Document) -> bool) {
    let names: Vec<&str> = families.iter().map(|family| family.name).collect();
    println!("\n| Without | {} | CPU time |", names.join(" | "));
    println!("|{}", "---|".repeat(names.len() + 2));
    let problems: Vec<Vec<Document>> = families.iter().map(|it| it.problems().collect()).collect();
    for barred in [None].into_iter().chain(tactics.iter().copied().map(Some)) {
        let start = ProcessTime::now();
        print!("| {} |", barred.map_or("None".into(), |tactic| format!("{tactic:?}")));
        for family in &problems {
            print!(" {} |", family.iter().filter(|problem| settles(barred, problem)).count());
        }
        println!(" {:.1} s |", start.elapsed().as_secs_f64());
    }
}

fn main() {
    table(&TO_TILE, &[Walk, Descent, FoldedDescent, Cutting, Coloring], is_tiled);
    table(&TO_PACK, &[Repacking, Prices, Branching, Filling], is_packed);
}
