//! The command line, and what it prints.

mod input;

use any_grid::steps::Step;
use any_grid::{Grid, Pos, SIDES, STEPS, map, regions, route, turn};
use anyhow::{Error, Result, bail, ensure};
use clap::{Parser, Subcommand};
use queens_program::{StepFlags, list_steps, print};

use input::Input;

const SAMPLE_WORLD: &str = ".#....\n..#...\n###...\n......\n";
const SAMPLE_MAZE: &str = "S.#....\n.##.##.\n....#E.\n";

/// Works on a map of # and . with up to 16,000,000 cells. With no command, shows a sample of each.
#[derive(Parser)]
#[command(version)]
#[command(mut_arg("steps", |flag| flag.global(true).help("List the steps of Life")))]
#[command(mut_arg("step", |flag| flag.global(true).help("Run Life with step N [default: the last]")))]
pub struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,

    #[command(flatten)]
    steps: StepFlags,
}

#[derive(Subcommand)]
enum Task {
    /// Run Conway's Game of Life, with # alive and dead cells beyond the edges
    Life {
        /// How many generations to run
        #[arg(
            long,
            value_name = "N",
            default_value_t = 1,
            allow_negative_numbers = true
        )]
        generations: u32,
        #[command(flatten)]
        input: Input,
    },
    /// Count the groups of # that touch side to side
    Regions(Input),
    /// Turn the map a quarter turn clockwise
    Turn(Input),
    /// Count the fewest steps from S to E round the #s, going up, down, left or right
    Path(Input),
}

pub fn respond(Arguments { task, steps }: Arguments) -> Result<()> {
    let step = steps.choose(STEPS)?;
    if steps.wants_list() {
        return Ok(list_steps(STEPS.iter().map(|step| step.title))?);
    }
    let heeds_step = matches!(task, None | Some(Task::Life { .. }));
    ensure!(
        heeds_step || !steps.names_a_step(),
        "only the command life has steps"
    );
    let answer = match task {
        None => samples(step)?,
        Some(Task::Life { generations, input }) => life(&input.text()?, generations, step)?,
        Some(Task::Regions(input)) => count_regions(&input.text()?)?,
        Some(Task::Turn(input)) => turned(&input.text()?)?,
        Some(Task::Path(input)) => path(&input.text()?)?,
    };
    Ok(print(answer)?)
}

fn life(text: &str, generations: u32, step: &Step) -> Result<String> {
    let world = read(text, "#.")?.map(|&mark| mark == '#');
    Ok(map::draw(&(step.run)(world, generations)))
}

fn count_regions(text: &str) -> Result<String> {
    let land = read(text, "#.SE")?.map(|&mark| mark == '#');
    Ok(format!("{}\n", regions::count(&land)))
}

fn turned(text: &str) -> Result<String> {
    Ok(turn::clockwise(&read(text, "#.SE")?).to_string())
}

fn path(text: &str) -> Result<String> {
    let maze = read(text, "#.SE")?;
    let (start, end) = (the_only('S', &maze)?, the_only('E', &maze)?);
    let open = maze.map(|&mark| mark != '#');
    Ok(match route::distances(&open, start, &SIDES)[end] {
        Some(steps) => format!("{steps}\n"),
        None => "There is no way from S to E.\n".to_string(),
    })
}

fn read(text: &str, marks: &str) -> Result<Grid<char>> {
    map::read(text, marks).map_err(Error::msg)
}

fn the_only(mark: char, maze: &Grid<char>) -> Result<Pos> {
    let mut found = maze.positions().filter(|&pos| maze[pos] == mark);
    match (found.next(), found.next()) {
        (Some(pos), None) => Ok(pos),
        (None, _) => bail!("the map has no {mark}, and a path needs one S and one E"),
        (_, Some((row, col))) => bail!("line {}, column {}: a second {mark}", row + 1, col + 1),
    }
}

fn samples(step: &Step) -> Result<String> {
    let parts = [
        format!("A world:\n{SAMPLE_WORLD}"),
        format!("life --generations 4\n{}", life(SAMPLE_WORLD, 4, step)?),
        format!("A maze:\n{SAMPLE_MAZE}"),
        format!("regions\n{}", count_regions(SAMPLE_MAZE)?),
        format!("turn\n{}", turned(SAMPLE_MAZE)?),
        format!("path\n{}", path(SAMPLE_MAZE)?),
    ];
    Ok(parts.join("\n"))
}
