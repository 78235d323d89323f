//! Bundles `ui/` for embedding. Everything is written under `OUT_DIR`, never into the source tree.

use std::error::Error;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

type Outcome = Result<(), Box<dyn Error>>;

const PACKAGE_FILES: [&str; 2] = ["package.json", "package-lock.json"];
const OLDEST_NODE: u32 = 20;

fn main() -> ExitCode {
    for input in ["ui", "data", "starters"].iter().chain(&PACKAGE_FILES) {
        println!("cargo::rerun-if-changed={input}");
    }
    link_fallback_v8();
    if let Err(error) = bundle() {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Lets the binary find Node's libraries where `.cargo/fetch-v8` puts them, if it has to.
fn link_fallback_v8() {
    if env::var("PYTHON").is_ok_and(|path| path.ends_with("fetch-v8"))
        && env::var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu")
        && let Ok(home) = env::var("HOME")
    {
        println!("cargo::rustc-link-arg=-Wl,-rpath,{home}/.cache/locksmith-site/node26/lib");
    }
}

fn bundle() -> Outcome {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let stage = out.join("stage");
    require_node()?;
    install_packages(&stage)?;
    // esbuild looks for packages beside the sources, so the sources go to the packages.
    let _ = fs::remove_dir_all(stage.join("ui"));
    copy_tree(Path::new("ui"), &stage.join("ui"))?;
    let mut node = Command::new("node");
    run(node.arg("ui/build/cli.mjs").arg("--out").arg(out.join("bundle")).current_dir(&stage))?;
    run(Command::new("node")
        .arg("ui/build/editor.mjs")
        .arg(out.join("editor"))
        .current_dir(&stage))?;
    Ok(())
}

fn require_node() -> Outcome {
    let version = run(Command::new("node").arg("--version"))?;
    let major = version
        .trim_start_matches('v')
        .split('.')
        .next()
        .and_then(|major| major.parse::<u32>().ok());
    if major.is_none_or(|major| major < OLDEST_NODE) {
        return Err(format!(
            "Building needs Node.js {OLDEST_NODE} or later, and {} is installed.",
            version.trim()
        )
        .into());
    }
    Ok(())
}

fn install_packages(stage: &Path) -> Outcome {
    // Written last, so that an interrupted install is run again.
    let receipt = stage.join("installed-lock.json");
    let lock = fs::read("package-lock.json")?;
    if fs::read(&receipt).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    let _ = fs::remove_file(&receipt);
    fs::create_dir_all(stage)?;
    for name in PACKAGE_FILES {
        fs::write(stage.join(name), fs::read(name)?)?;
    }
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    run(npm
        .args(["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])
        .current_dir(stage))?;
    Ok(fs::write(receipt, lock)?)
}

fn copy_tree(from: &Path, to: &Path) -> Outcome {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let target = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_tree(&entry.path(), &target)?;
        } else {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}

fn run(command: &mut Command) -> Result<String, Box<dyn Error>> {
    let tool = command.get_program().display().to_string();
    let output = command.output().map_err(|error| match error.kind() {
        ErrorKind::NotFound => format!(
            "Building needs `{tool}` on PATH: install Node.js {OLDEST_NODE} or later, with npm."
        ),
        _ => format!("`{tool}` could not be started: {error}."),
    })?;
    if !output.status.success() {
        return Err(format!("`{tool}` failed:\n{}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
