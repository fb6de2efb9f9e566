//! Times each workload whose name contains the argument, and prints a line of JSON for it.
//! scripts/bench/ runs this and sets the browser's times beside it.

use std::time::Instant;

use cpu_time::ProcessTime;
use popomino_bench::workloads;
use rayon::prelude::*;

fn main() {
    let filter = std::env::args().nth(1).unwrap_or_default();
    let two_threads = rayon::ThreadPoolBuilder::new().num_threads(2).build().expect("two threads");
    for workload in workloads().filter(|workload| workload.name.contains(&filter)) {
        let prepared = (workload.prepare)();
        let parts = 0..prepared.parts;

        let (wall, cpu) = (Instant::now(), ProcessTime::now());
        let answer = parts.clone().map(|part| prepared.run(part)).fold(0, u64::wrapping_add);
        let (one_thread, cpu) = (wall.elapsed(), cpu.elapsed());

        let speedup = (parts.len() > 1).then(|| {
            let wall = Instant::now();
            let run = |part| _ = std::hint::black_box(prepared.run(part));
            two_threads.install(|| parts.par_bridge().for_each(run));
            one_thread.div_duration_f64(wall.elapsed())
        });
        let row = serde_json::json!({
            "name": workload.name,
            "items": workload.items,
            "answer": answer.to_string(),
            "seconds": cpu.as_secs_f64(),
            "speedup": speedup,
        });
        println!("{row}");
    }
}
