//! The commands.

mod args;
mod check;
mod edit;
mod export;
mod firms;
mod import;
mod init;
mod log_limit;
mod logging;
mod print;
mod serve;

use crate::error::Error;
use crate::render;
use args::{Cli, Command};
use clap::{CommandFactory, FromArgMatches};
use std::process::ExitCode;

/// Runs the command that the process was started with. Call it once, from the main thread.
pub fn run() -> ExitCode {
    let cli = match parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            print::error_line(one_line(&error));
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    render::start_v8();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Init { dir, starter } => init::run(&dir, starter),
        Command::Edit(args) => edit::run(args),
        Command::Check(content) => check::run(&content.into()),
        Command::Import { path, uploads, dry_run, full, content } => {
            import::run(&path, uploads.as_deref(), &content.into(), dry_run, full)
        }
        Command::Export { out, content } => export::run(content.into(), &out),
        Command::Firms(command) => firms::run(command),
    };
    log_limit::end_period();
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if let Error::Content(problems) = &error {
        print::problems(problems);
    }
    print::error_line(format_args!("error: {error}"));
    ExitCode::FAILURE
}

fn parse() -> Result<Cli, clap::Error> {
    let version = format!("{} (V8 {})", env!("CARGO_PKG_VERSION"), render::v8_version());
    Cli::from_arg_matches(&Cli::command().version(&*version.leak()).try_get_matches()?)
}

/// clap's message and tip, without its usage block.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let message: Vec<&str> = lines
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"))
        .collect();
    format!("{} (see --help)", message.join(" "))
}
