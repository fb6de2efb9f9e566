//! Plays games of the coach's match on one thread, and prints a line of JSON for each.
//! scripts/bench/ runs this as `match FIRST_SEED GAMES REVIEWED`: the first REVIEWED are reviewed.

#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(not(target_family = "wasm"))]
fn main() {
    use cpu_time::ProcessTime;
    use popomino_bench::coach::MatchGame;

    let numbers: Vec<u32> = std::env::args().skip(1).map_while(|it| it.parse().ok()).collect();
    let [first, games, reviewed] = numbers[..] else {
        eprintln!("usage: match FIRST_SEED GAMES REVIEWED");
        std::process::exit(2);
    };
    for index in 0..games {
        let (seed, start) = (first.wrapping_add(index), ProcessTime::now());
        let game = MatchGame::new(seed);
        let seconds = start.elapsed().as_secs_f64();
        let row = serde_json::json!({
            "seed": seed,
            "score": game.score,
            "moves": game.moves,
            "seconds": seconds,
            "marked": (index < reviewed).then(|| game.marked()),
        });
        println!("{row}");
    }
}
