//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod patch;

use exercise_kit::{Cases, Judgement, Mistake, Round, show};

use mistakes::BUGS;
use patch::{Patch, survivors};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![catching()]);
}

fn catching() -> Round {
    // Many lists are right, and none is shown: the right result is `None`, drawn as the goal.
    let answer = |_: &()| Some(Patch::all());
    let meaning = "nothing: it lists the planted bugs that each of your cases catches";
    Cases::new("lists", [()], |_| String::new())
        .check("cases", answer, |_| None)
        .typed_like("", meaning)
        .drawn(|patches| match patches {
            Some(patches) => patch::list_catches(patches),
            None => format!("cases that catch all {} planted bugs", BUGS.len()),
        })
        .judged_by(|_, it| judge(it.as_deref().unwrap_or(&[])).map_err(Mistake::without_results))
        .done()
}

/// Every case must be true, and every faulty referee must get one of them wrong.
fn judge(patches: &[Patch]) -> Judgement {
    for patch in patches {
        if let Err(fault) = patch.catches() {
            let rows = show::text(&patch.rows);
            return Err(Mistake::new(fault).picture(show::captioned(rows.trim_end(), &patch.name)));
        }
    }
    survivors(patches).first().map_or(Ok(()), |place| {
        let headline = format!("A faulty referee gets all of your cases right. Look at {place}.");
        Err(Mistake::new(headline).detail("Caught", patch::score(patches)))
    })
}
