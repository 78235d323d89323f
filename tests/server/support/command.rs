use std::process::Command;

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The binary, away from the checkout and deaf to the developer's own settings.
pub fn binary() -> Command {
    isolated(env!("CARGO_BIN_EXE_locksmith-site"))
}

/// The binary, which a file's mode stops even if the tests run as root.
pub fn unprivileged() -> Command {
    use std::os::unix::fs::MetadataExt;
    if tempfile::tempfile().unwrap().metadata().unwrap().uid() != 0 {
        return binary();
    }
    let mut command = isolated("setpriv");
    let without = "-dac_override,-dac_read_search";
    command.args(["--bounding-set", without, "--inh-caps", without]).arg(binary().get_program());
    command
}

pub fn isolated(program: &str) -> Command {
    let mut command = Command::new(program);
    let names = std::env::vars_os().map(|(name, _)| name);
    for name in names.filter(|name| name.to_string_lossy().starts_with("LOCKSMITH_")) {
        command.env_remove(name);
    }
    command.env_remove("PORT").current_dir("/");
    command
}

pub fn run(args: &[&str]) -> Outcome {
    Outcome::of(binary().args(args))
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Self { code: output.status.code().expect("ended by a signal"), stdout, stderr }
    }

    #[track_caller]
    pub fn assert_passed(&self) -> &Self {
        assert_eq!(self.code, 0, "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn assert_failed(&self) -> &Self {
        assert_eq!(self.code, 1, "{}{}", self.stdout, self.stderr);
        self
    }

    /// A problem that starts with `place`, names `cause`, and has `fix` on the line below.
    #[track_caller]
    pub fn assert_reports(&self, place: &str, cause: &str, fix: &str) -> &Self {
        let lines: Vec<&str> = self.stderr.lines().collect();
        let is_it = |pair: &[&str]| {
            pair[0].strip_prefix(place).is_some_and(|rest| rest.contains(cause))
                && pair[1].strip_prefix("  fix: ").is_some_and(|rest| rest.contains(fix))
        };
        assert!(lines.windows(2).any(is_it), "no {place} {cause} / {fix} in:\n{}", self.stderr);
        self
    }
}
