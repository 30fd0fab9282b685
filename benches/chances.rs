//! Whether a review's chances come true in self-play: `cargo bench --bench chances`. Every run gives the same figures.

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Difficulty, Mark, Outcome, Position, Rules, Square},
};

const GAMES: usize = 400;

/// A chance that was given, and the share of a point that came of it.
type Forecast = (f64, f64);

/// Opens with a few weak moves, so that some games are lopsided. Then both sides play their best.
fn play(rules: Rules, positions: u64, engine: &mut Engine, rng: &mut Rng) -> Vec<Forecast> {
    let mut position = Position::new(rules, Mark::X);
    for _ in 0..rng.usize(2..rules.area().isqrt() * 3 / 2) {
        let weak: Option<Square> =
            engine.play(&position, Difficulty::FIVE[rng.usize(..2)], Budget::Nodes(0), rng.u64(..));
        position = weak.and_then(|square| position.after(square).ok()).unwrap_or(position);
    }
    let mut chances: Vec<(Mark, f64)> = Vec::new();
    let winner = loop {
        let mover = position.turn();
        match (position.outcome(), engine.analyse(&position, 1, Budget::Nodes(positions)).first()) {
            (Some(Outcome::Won(winner)), _) => break Some(winner),
            (_, None) => break None,
            (_, Some((_, Value::Win(_)))) => break Some(mover),
            (_, Some(&(square, value))) => {
                if let Value::Estimate(lead) = value {
                    chances.push((mover, f64::from(lead).midpoint(1.0)));
                }
                position.play(square).expect("a legal move");
            }
        }
    };
    let points = |side: Mark| winner.map_or(0.5, |winner| f64::from(winner == side));
    chances.into_iter().map(|(side, chance)| (chance, points(side))).collect()
}

/// What the log-odds would have to be multiplied by for the least log loss.
fn best_slope(forecasts: &[Forecast]) -> f64 {
    let loss = |slope: f64| -> f64 {
        let of_one = |&(chance, points): &Forecast| -> f64 {
            let scaled = (1.0 / (1.0 + (1.0 / chance - 1.0).powf(slope))).clamp(1e-4, 1.0 - 1e-4);
            -points * scaled.ln() - (1.0 - points) * (1.0 - scaled).ln()
        };
        forecasts.iter().map(of_one).sum()
    };
    let slopes = (5..100).map(|step| f64::from(step) / 20.0);
    slopes
        .map(|slope| (loss(slope), slope))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(1.0, |best| best.1)
}

fn main() {
    // Each search is as large as a review's of one of the moves that it lists.
    for (name, rules, positions) in [
        ("15×15", Rules::classic(15, 5), 13_000),
        ("Ultimate", Some(Rules::ULTIMATE), 50_000),
        ("5×5 misère", Rules::misere(5, 4), 13_000),
    ] {
        let (rules, mut engine, mut rng) =
            (rules.expect("possible rules"), Engine::default(), Rng::with_seed(1));
        let forecasts: Vec<Forecast> =
            (0..GAMES).flat_map(|_| play(rules, positions, &mut engine, &mut rng)).collect();
        println!(
            "{name}: {} chances, best fitted by a further slope of {:.2}",
            forecasts.len(),
            best_slope(&forecasts)
        );
        for tenth in 1..10 {
            let is_near = |&&(chance, _): &&Forecast| (10.0 * chance).round() == f64::from(tenth);
            let points: Vec<f64> = forecasts.iter().filter(is_near).map(|it| it.1).collect();
            let scored = 100.0 * points.iter().sum::<f64>() / points.len() as f64;
            println!("  about {tenth}0%: scored {scored:.0}% in {}", points.len());
        }
    }
}
