//! The command line.

use crate::{console, system};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind, value_parser};
use clap_complete::Shell;
use std::{
    env,
    path::{Path, PathBuf},
};
use tricade::{
    Colors, Date, Device, Difficulty, GameId, Mode, Screen, Skill,
    script::{
        parse_colors, parse_device, parse_difficulty, parse_mode, parse_opponent, parse_screen,
    },
};

const EXAMPLES: &str = "\
Examples:
  tricade                               choose a game
  tricade connect4 --opponent easy      play the computer
  tricade 2048 -s 5                     2048 on a 5x5 grid
  tricade bricks --name Ann --level 2   straight to the court
  tricade 2048 --daily                  today's game, the same for everyone
  tricade edit MyLevels                 make brick levels
  tricade --screen 160x128              preview a small display
  tricade --record game.script          keep what you play...
  tricade --watch game.script           ...and see it again
  echo state | tricade 2048 --script -  play with no window";

/// Three retro games: One-Dimensional Connect Four, 2048 and a brick breaker.
///
/// With no command, opens the launcher.
#[derive(Parser)]
#[command(name = "tricade", version, propagate_version = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The game that the command names, if it names one.
    #[arg(skip)]
    pub game: Option<GameId>,

    /// The same seed and input give the same game [default: random, or 0 in a script]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,

    /// The day, for the daily games [default: the local date, or none in a script]
    #[arg(long, global = true, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,

    /// Where games, best scores and ranking.txt are kept [default: the system's usual place, or nowhere in a script]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    /// The framebuffer, from 128x64 to 480x480 [default: 320x240]
    #[arg(long, global = true, value_name = "WxH", value_parser = parse_screen)]
    pub screen: Option<Screen>,

    /// The framebuffer's colours: `full`, or `mono` for one bit [default: full]
    #[arg(long, global = true, value_parser = parse_colors)]
    pub colors: Option<Colors>,

    /// Behave as firmware does with `board` (a pad), `touch`, `board+touch`, `three-buttons` or `keyboard`, or as the web page does on a `phone` [default: desktop]
    #[arg(long, global = true, value_parser = parse_device)]
    pub device: Option<Device>,

    /// Window pixels for each framebuffer pixel, 1 to 16 [default: what suits the monitor]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u32).range(1..=16))]
    pub scale: Option<u32>,

    /// Fill the monitor
    #[arg(long, global = true)]
    pub fullscreen: bool,

    /// Start with the sound and the music off
    #[arg(long, global = true)]
    pub mute: bool,

    /// Draw with the processor, and leave the graphics adapter alone
    #[arg(long, global = true)]
    pub no_gpu: bool,

    /// Run a script at full speed, with no window; `-` is standard input
    #[arg(long, global = true, value_name = "FILE")]
    pub script: Option<PathBuf>,

    /// Write what is played as a script that repeats it
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// Play a script in the window at normal speed, writing no file; Esc closes it
    #[arg(long, global = true, value_name = "FILE")]
    pub watch: Option<PathBuf>,

    /// In a script, check at every step that the picture is whole and that its text can be read
    #[arg(long, global = true)]
    pub audit: bool,
}

impl Cli {
    /// Exits if the command line is wrong.
    pub fn read() -> Self {
        let matches = grammar().try_get_matches().unwrap_or_else(|_| {
            // clap quotes a wrong argument as it is, so the error is made again from harmless ones.
            let arguments = env::args_os().map(|argument| console::harmless(argument.display()));
            let error = grammar().try_get_matches_from(arguments).err();
            exit_with(error.unwrap_or_else(|| {
                grammar().error(ErrorKind::InvalidUtf8, "an argument is not UTF-8 text")
            }))
        });
        let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| exit_with(error));
        if let Some(conflict) = cli.conflict() {
            exit_with(grammar().error(ErrorKind::ArgumentConflict, conflict));
        }
        let mut games = GameId::ALL.iter().copied();
        Cli {
            game: games.find(|game| Some(game.name()) == matches.subcommand_name()),
            ..cli
        }
    }

    /// clap's own rules between two flags do not hold when the command stands between them.
    fn conflict(&self) -> Option<&'static str> {
        if self.watch.is_some() && (self.script.is_some() || self.record.is_some()) {
            Some("--watch cannot be used with --script or --record")
        } else if self.audit && self.script.is_none() {
            Some("--audit needs --script")
        } else {
            None
        }
    }

    pub const fn wants_daily(&self) -> bool {
        use Command::{Bricks, Connect4, Twenty48};
        matches!(
            self.command,
            Some(
                Connect4 { daily: true, .. }
                    | Twenty48 { daily: true, .. }
                    | Bricks { daily: true, .. }
            )
        )
    }

    pub fn output_board(&self) -> Option<&Path> {
        match &self.command {
            Some(Command::Twenty48 { output, .. }) => output.as_deref(),
            _ => None,
        }
    }

    pub fn levels_file(&self) -> Option<&Path> {
        match &self.command {
            Some(Command::Bricks { levels, .. }) => levels.as_deref(),
            _ => None,
        }
    }

    pub fn edited_file(&self) -> Option<&Path> {
        match &self.command {
            Some(Command::Edit { file }) => Some(file),
            _ => None,
        }
    }

    pub fn ranking_file(&self) -> Option<&Path> {
        match &self.command {
            Some(Command::Bricks { ranking, .. }) => ranking.as_deref(),
            _ => None,
        }
    }

    pub fn input_board(&self) -> Option<&Path> {
        match &self.command {
            Some(Command::Twenty48 { input, .. }) => input.as_deref(),
            _ => None,
        }
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Play One-Dimensional Connect Four
    Connect4 {
        /// The number of pieces: even, 6 to 20 [default: 10]
        #[arg(long, value_name = "N")]
        size: Option<u32>,
        /// Play the computer, in bonus mode: `easy`, `normal` or `perfect`
        #[arg(long, value_parser = parse_opponent)]
        opponent: Option<Skill>,
        /// Open a puzzle, 1 to 60
        #[arg(long, value_name = "N")]
        puzzle: Option<u32>,
        /// Play the day's puzzle
        #[arg(long, conflicts_with_all = ["size", "opponent", "puzzle"])]
        daily: bool,
    },
    /// Play 2048
    #[command(name = "2048")]
    Twenty48 {
        /// Load a .board file; wins over -s
        #[arg(short, long, value_name = "FILE")]
        input: Option<PathBuf>,
        /// Where the `s` key saves [default: 2048.board]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// The side of the grid, 2 to 10 [default: 4]
        #[arg(short, long, value_name = "N")]
        size: Option<u32>,
        /// Play the day's 200 moves
        #[arg(long, conflicts_with_all = ["input", "output", "size"])]
        daily: bool,
    },
    /// Play the brick breaker
    Bricks {
        /// The player, up to 16 characters; with --level, opens ready to serve
        #[arg(long)]
        name: Option<String>,
        /// The level to start on, from 0
        #[arg(long, value_name = "N")]
        level: Option<u32>,
        /// `classic`, `campaign` or `endless`; with --name, Endless opens ready to serve
        #[arg(long, value_parser = parse_mode)]
        mode: Option<Mode>,
        /// `easy`, `medium` or `hard` [default: the last one played, at first medium]
        #[arg(long, value_parser = parse_difficulty)]
        difficulty: Option<Difficulty>,
        /// Play a level set in LBreakout2's format
        #[arg(long, value_name = "FILE")]
        levels: Option<PathBuf>,
        /// The ranking file [default: ranking.txt in the data folder]
        #[arg(long, value_name = "FILE")]
        ranking: Option<PathBuf>,
        /// Play the day's level
        #[arg(long, conflicts_with_all = ["name", "level", "mode", "difficulty", "levels"])]
        daily: bool,
    },
    /// Edit a brick level set in LBreakout2's format, or make a new one
    Edit {
        /// The set's file; every change is saved at once
        file: PathBuf,
    },
    /// Reverse Recurse: read integers, and reverse them in two recursive ways
    Reverse,
    /// Print a shell's completions for tricade
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print a .desktop file that puts Tricade in a Linux desktop's menu
    DesktopEntry,
}

fn exit_with(error: clap::Error) -> ! {
    if error.use_stderr() {
        system::show_if_unseen(&error.to_string());
    }
    error.exit()
}

/// A game that has no flags of its own needs no line in `Command`.
fn grammar() -> clap::Command {
    let plain = GameId::ALL
        .iter()
        .filter(|game| !Command::has_subcommand(game.name()));
    let command =
        |game: &GameId| clap::Command::new(game.name()).about(format!("Play {}", game.title()));
    Cli::command().subcommands(plain.map(command))
}

pub fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar(), "tricade", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
