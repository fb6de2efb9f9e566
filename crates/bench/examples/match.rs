//! Plays games of the coach's match on one thread, and prints a line of JSON for each.
//! scripts/bench/ runs this as `match FIRST_SEED GAMES REVIEWED [FORM [TARGET]]`: the first REVIEWED
//! are reviewed.

use cpu_time::ProcessTime;
use popomino_bench::coach::MatchGame;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let numbers: Vec<u32> = words.iter().map_while(|it| it.parse().ok()).collect();
    let [first, games, reviewed] = numbers[..] else {
        eprintln!("usage: match FIRST_SEED GAMES REVIEWED [FORM [TARGET]]");
        std::process::exit(2);
    };
    let form = words.get(3).map_or("", String::as_str);
    let target = words.get(4).and_then(|it| it.parse().ok());
    for index in 0..games {
        let (seed, start) = (first.wrapping_add(index), ProcessTime::now());
        let game = MatchGame::new(seed, form, target);
        let seconds = start.elapsed().as_secs_f64();
        let row = serde_json::json!({
            "seed": seed,
            "score": game.score,
            "moves": game.moves,
            "steps": game.steps,
            "splits": game.splits,
            "opening": game.opening,
            "formed": game.formed,
            "formSteps": game.form_steps,
            "forecasts": game.forecasts(),
            "code": game.code(),
            "seconds": seconds,
            "marked": (index < reviewed).then(|| game.marked()),
        });
        println!("{row}");
    }
}
