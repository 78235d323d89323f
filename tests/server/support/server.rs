use super::command::isolated;
use super::{Connection, Outcome, Response, binary, eventually, html};
use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use tempfile::NamedTempFile;

const ON_ANY_PORT: [&str; 4] = ["--listen", "127.0.0.1:0", "--workers", "1"];
/// Longer than any test waits, so that a timer never does what the test says something else did.
const NO_TIMEOUTS: [(&str, &str); 2] =
    [("LOCKSMITH_RENDER_TIMEOUT_MS", "600000"), ("LOCKSMITH_CLIENT_TIMEOUT_MS", "600000")];

/// A server of the test's own, killed when dropped. It has one worker, so a stuck one shows.
pub struct Server {
    /// As printed.
    pub address: SocketAddr,
    process: Child,
    log: NamedTempFile,
}

/// The folder that holds the build of `tests/fixtures/troubled-entry.tsx`.
pub fn troubled_bundle() -> &'static str {
    static BUILT: LazyLock<&str> = LazyLock::new(|| {
        let out = concat!(env!("CARGO_TARGET_TMPDIR"), "/troubled-bundle");
        let mut node = Command::new("node");
        node.current_dir(env!("CARGO_MANIFEST_DIR")).args(["ui/build/cli.mjs", "--out", out]);
        let built = Outcome::of(node.args(["--server-entry", "tests/fixtures/troubled-entry.tsx"]));
        assert_eq!(built.code, 0, "has `npm ci` been run?\n{}", built.stderr);
        out
    });
    &BUILT
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(args: &[&str]) -> Self {
        Self::spawn(binary().args(ON_ANY_PORT).args(args))
    }

    pub fn troubled(args: &[&str]) -> Self {
        Self::with(&[&["--bundle", troubled_bundle()], args].concat())
    }

    pub fn with_open_file_limit(limit: usize) -> Self {
        let script = format!("ulimit -n {limit} && exec \"$0\" \"$@\"");
        Self::spawn(
            isolated("sh").args(["-c", &script]).arg(binary().get_program()).args(ON_ANY_PORT),
        )
    }

    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        command.envs(NO_TIMEOUTS).stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let process = command.spawn().unwrap();
        let mut server = Self { address: (Ipv4Addr::LOCALHOST, 0).into(), process, log };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("Serving on http://");
        server.address = address.expect("the server did not start").parse().unwrap();
        server
    }

    pub fn connect(&self) -> Connection {
        Connection::open((Ipv4Addr::LOCALHOST, self.address.port()).into())
    }

    pub fn request(&self, method: &str, target: &str, headers: &[&str]) -> Response {
        self.connect().request(method, target, headers)
    }

    pub fn get(&self, target: &str) -> Response {
        self.request("GET", target, &[])
    }

    /// A request whose head has been answered, and whose body is still to be read.
    pub fn begin(&self, target: &str, headers: &[&str]) -> (Connection, Response) {
        let mut connection = self.connect();
        connection.send("GET", target, headers);
        let response = connection.read_head();
        (connection, response)
    }

    /// The body of a whole 200 response.
    #[track_caller]
    pub fn page(&self, target: &str) -> String {
        let response = self.get(target);
        assert_eq!((response.status, response.is_complete), (200, true), "{target}");
        response.text()
    }

    /// The paths in the sitemap.
    pub fn paths(&self) -> Vec<String> {
        html::all(&self.page("/sitemap.xml"), "<loc>https://[^/]+(.*?)</loc>")
    }

    pub fn pages(&self) -> Vec<(String, String)> {
        self.paths().into_iter().map(|path| (path.clone(), self.page(&path))).collect()
    }

    /// A digest of the bundle and of everything that was read from the content.
    pub fn version(&self) -> String {
        html::page_data(&self.page("/"))["site"]["version"].as_str().unwrap().to_owned()
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(self.log.path()).unwrap()).into_owned()
    }

    /// The first whole line of the log that holds `text`, once there is one.
    #[track_caller]
    pub fn logged(&self, text: &str) -> String {
        let is_it = |line: &&str| line.contains(text) && line.ends_with('\n');
        let find = || self.log().split_inclusive('\n').find(is_it).map(String::from);
        eventually(&format!("the log has {text:?}"), || find().is_some());
        find().unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        Outcome::of(Command::new("sh").args(["-c", &kill])).assert_passed();
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        eventually("the server exits", || self.process.try_wait().unwrap().is_some());
        self.process.wait().unwrap().code()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        if std::thread::panicking() {
            eprintln!("The server's log:\n{:.3000}", self.log());
        }
    }
}
