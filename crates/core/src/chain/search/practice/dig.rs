//! Drafts in which nuisance has fallen on a chain.

use super::anatomy::{COLORS, KEYS_IN_A_PAIR, Lighting, Steps, lightings};
use super::cut::{Cutter, Draft};
use super::games::{Game, is_compact, most_pieces};
use super::theme::Recipe;
use crate::Random;
use crate::chain::search::simd::{Field, WIDTH};
use crate::chain::{Cell, Pair, Pieces};

const MOST_KEYS: usize = 3;
/// The coach plays on for about four moves, with this many boards in all.
const BOARDS_AFTER_THE_DROP: usize = 32;
const DROPS_PER_GAME: usize = 3;

/// Buries the chain of one game, and lets the coach dig for it.
pub fn drafts(recipe: Recipe, random: &mut Random) -> Vec<Draft> {
    // Either the group that clears the nuisance is the chain's first step, or the last pair fires.
    let is_one_chain = recipe.pairs == 1 || random.below(2) == 0;
    let steps = recipe.steps - usize::from(is_one_chain);
    let Some((ready, _)) = Game::new(steps, random).chains().next() else { return Vec::new() };
    let mut drafts = Vec::new();
    for _ in 0..DROPS_PER_GAME {
        let from = buried(ready, recipe.level.number() + 2 + random.below(3), random);
        let is_open = lightings(&from, KEYS_IN_A_PAIR).iter().any(|it| it.steps >= steps);
        if is_open || !is_compact(from.occupied()) {
            continue;
        }
        let mut game = Game::new(steps + 1, random);
        (game.from, game.form) = (from, None);
        for field in [from].into_iter().chain(game.boards().take(BOARDS_AFTER_THE_DROP)) {
            let is_tidy =
                |it: &Lighting| it.lit.pieces(Pieces::Colored).len() <= most_pieces(steps + 1);
            for lighting in lightings(&field, MOST_KEYS).into_iter().filter(is_tidy) {
                let fresh = lighting.lit.occupied() & !from.occupied();
                let cutter = || Cutter::new(lighting.lit, &Steps::of(lighting.lit), fresh);
                if is_one_chain && lighting.steps == recipe.steps {
                    drafts.extend(cutter().cut(recipe.pairs, recipe.spares(), random));
                } else if !is_one_chain && let Some(last) = finish(&lighting, steps, random) {
                    let dug = cutter().cut(recipe.pairs - 1, recipe.spares(), random);
                    drafts.extend(
                        dug.map(|it| Draft { pairs: [it.pairs, vec![last]].concat(), ..it }),
                    );
                }
            }
        }
    }
    drafts
}

/// Nuisance falls in whole rows, and what is left over on columns chosen at random.
fn buried(mut field: Field, nuisance: usize, random: &mut Random) -> Field {
    let mut columns: [usize; WIDTH] = std::array::from_fn(|x| x);
    random.shuffle(&mut columns);
    for &column in columns.iter().cycle().take(nuisance) {
        field.stack(column, Cell::Nuisance);
    }
    field
}

/// A pair that fires `steps` steps once `digging` has cleared some nuisance.
fn finish(digging: &Lighting, steps: usize, random: &mut Random) -> Option<Pair> {
    let nuisance = |field: &Field| field.pieces(Pieces::Nuisance).len();
    if digging.steps > 1 || nuisance(&digging.rest) == nuisance(&digging.lit) {
        return None;
    }
    let trigger =
        lightings(&digging.rest, KEYS_IN_A_PAIR).into_iter().find(|it| it.steps == steps)?;
    let child = if trigger.keys == 1 { COLORS[random.below(COLORS.len())] } else { trigger.color };
    Some(Pair { pivot: trigger.color, child })
}
