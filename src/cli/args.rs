//! The command line. Every flag also has an environment variable.

use crate::content::clock::Clock;
use crate::content::folder::Starter;
use crate::content::values::web;
use crate::firms::Name;
use crate::site::Source;
use clap::builder::BoolishValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use std::path::PathBuf;

/// A locksmith's website, rendered on the server. With no command, it serves.
#[derive(Parser)]
#[command(name = "locksmith-site", args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub serve: ServeArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve the site
    Serve(ServeArgs),
    /// Write the built-in content to a folder, for editing
    Init {
        /// A new or empty folder
        dir: PathBuf,
        /// Start from this kind of firm, in place of the sample
        #[arg(long, env = "LOCKSMITH_STARTER", value_name = "NAME")]
        starter: Option<Starter>,
    },
    /// Edit the content in a browser
    #[command(mut_arg("data", |data| data.required_unless_present("sites").help("The content folder, which may be new")))]
    Edit(EditArgs),
    /// Report every problem in the content
    Check(ContentArgs),
    /// Add an old site, reviews or redirects to a content folder
    #[command(mut_arg("data", |data| data.required(true).help("The content folder to add to")))]
    Import {
        /// The export: a file, a folder or a zip
        path: PathBuf,
        /// The old site's uploads folder, which holds its pictures
        #[arg(long, env = "LOCKSMITH_UPLOADS", value_name = "DIR")]
        uploads: Option<PathBuf>,
        /// Give the report, and write nothing
        #[arg(long, env = "LOCKSMITH_DRY_RUN", value_parser = BoolishValueParser::new())]
        dry_run: bool,
        /// Print the whole report, however long it is
        #[arg(long, env = "LOCKSMITH_FULL", value_parser = BoolishValueParser::new())]
        full: bool,
        #[command(flatten)]
        content: ContentArgs,
    },
    /// Write the site as static files
    Export {
        /// The folder to write to
        #[arg(long, env = "LOCKSMITH_OUT", value_name = "DIR")]
        out: PathBuf,
        #[command(flatten)]
        content: ContentArgs,
    },
    #[command(flatten)]
    Firms(FirmsCommand),
}

#[derive(Subcommand)]
pub enum FirmsCommand {
    /// Add a firm to this server, and print its DNS records and its owner's link
    Add {
        /// The site's name, such as www.my-firm.co.uk
        #[arg(value_parser = Name::parse)]
        host: Name,
        #[command(flatten)]
        backups: BackupsArg,
        #[command(flatten)]
        sites: SitesArg,
    },
    /// Show each firm's state
    List {
        /// Where `serve --sites` listens
        #[arg(
            long,
            env = "LOCKSMITH_SERVER",
            value_name = "ADDR",
            default_value = "127.0.0.1:3080"
        )]
        server: String,
        #[command(flatten)]
        sites: SitesArg,
    },
    /// Print a firm's link to its editor
    Link {
        /// The site's name
        #[arg(value_parser = Name::parse)]
        host: Name,
        /// Make a new link, and sign out every device
        #[arg(long, env = "LOCKSMITH_REPLACE", value_parser = BoolishValueParser::new())]
        replace: bool,
        #[command(flatten)]
        sites: SitesArg,
    },
    /// Give a firm a new name, keeping its draft and history
    Rename {
        /// The site's name now
        #[arg(value_parser = Name::parse)]
        host: Name,
        /// Its new name
        #[arg(value_parser = Name::parse)]
        new_host: Name,
        #[command(flatten)]
        backups: BackupsArg,
        #[command(flatten)]
        sites: SitesArg,
    },
    /// Back up each firm that has changed
    Backup {
        #[command(flatten)]
        backups: BackupsArg,
        #[command(flatten)]
        sites: SitesArg,
    },
    /// Stop serving a firm, and keep its folder and a backup
    Remove {
        /// The site's name
        #[arg(value_parser = Name::parse)]
        host: Name,
        #[command(flatten)]
        backups: BackupsArg,
        #[command(flatten)]
        sites: SitesArg,
    },
}

#[derive(Args)]
pub struct SitesArg {
    /// The folder of content folders, each named for its host
    #[arg(
        long,
        env = "LOCKSMITH_SITES",
        value_name = "DIR",
        default_value = "/srv/locksmith-sites"
    )]
    pub sites: PathBuf,
}

#[derive(Args)]
pub struct BackupsArg {
    /// Where each firm has a folder of backups
    #[arg(
        long,
        env = "LOCKSMITH_BACKUPS",
        value_name = "DIR",
        default_value = "/var/backups/locksmith-sites"
    )]
    pub backups: PathBuf,
}

#[derive(Args)]
pub struct ContentArgs {
    /// The content folder [default: the built-in sample]
    #[arg(long, env = "LOCKSMITH_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    /// The site's public address, in place of the one in site.toml
    #[arg(long, env = "LOCKSMITH_BASE_URL", value_name = "URL", value_parser = base_url)]
    base_url: Option<String>,
    /// An app bundle to use in place of the built-in one, for development
    #[arg(long, env = "LOCKSMITH_BUNDLE", value_name = "DIR")]
    bundle: Option<PathBuf>,
    /// Start the clock at this UK time, such as "2027-12-25 10:00", to see the site as it will be
    #[arg(long, env = "LOCKSMITH_NOW", value_name = "TIME", value_parser = Clock::set_to)]
    now: Option<Clock>,
}

impl From<ContentArgs> for Source {
    fn from(ContentArgs { data, base_url, bundle, now }: ContentArgs) -> Self {
        Self { data, bundle, base_url, clock: now.unwrap_or(Clock::REAL), ..Self::default() }
    }
}

#[derive(Args)]
pub struct ServeArgs {
    /// The address to listen on [default: 127.0.0.1:3000, or 0.0.0.0:$PORT if PORT is set]
    #[arg(long, env = "LOCKSMITH_LISTEN", value_name = "ADDR")]
    pub listen: Option<String>,
    #[command(flatten)]
    pub content: ContentArgs,
    /// Serve many firms: a folder of content folders, each named for its host
    #[arg(long, env = "LOCKSMITH_SITES", value_name = "DIR", conflicts_with_all = ["data", "base_url"])]
    pub sites: Option<PathBuf>,
    /// How many V8 isolates render pages [default: one for each core, up to 4; with --sites, 4]
    #[arg(long, env = "LOCKSMITH_WORKERS", value_name = "N", value_parser = value_parser!(u16).range(1..=64))]
    pub workers: Option<u16>,
    /// Render every request afresh
    #[arg(long, env = "LOCKSMITH_NO_CACHE", value_parser = BoolishValueParser::new())]
    pub no_cache: bool,
    /// Apply edits to the content folder as they are saved
    #[arg(long, env = "LOCKSMITH_WATCH", value_parser = BoolishValueParser::new())]
    pub watch: bool,
    /// Keep the last good content and converted images here, and serve them if the content is broken
    #[arg(long, env = "LOCKSMITH_STATE_DIR", value_name = "DIR")]
    pub state_dir: Option<PathBuf>,
    /// Answer Prometheus at /metrics on this address, such as 127.0.0.1:9101
    #[arg(long, env = "LOCKSMITH_METRICS_LISTEN", value_name = "ADDR")]
    pub metrics_listen: Option<String>,
    /// How many renders may wait before the server answers 503
    #[arg(long, env = "LOCKSMITH_QUEUE", value_name = "N", default_value_t = 256, value_parser = value_parser!(u16).range(1..))]
    pub queue: u16,
    /// How long one render may take
    #[arg(long, env = "LOCKSMITH_RENDER_TIMEOUT_MS", value_name = "MS", default_value_t = 5000, value_parser = value_parser!(u32).range(1..))]
    pub render_timeout_ms: u32,
    /// How long a client may take to send its request, stay idle, or stop reading
    #[arg(long, env = "LOCKSMITH_CLIENT_TIMEOUT_MS", value_name = "MS", default_value_t = 30_000, value_parser = value_parser!(u32).range(1..))]
    pub client_timeout_ms: u32,
    /// How log lines are written
    #[arg(long, env = "LOCKSMITH_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: LogFormat,
    /// The least serious level to log: error, warn, info or debug
    #[arg(long, env = "LOCKSMITH_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub log_level: tracing::Level,
}

#[derive(Args)]
pub struct EditArgs {
    /// The address to listen on
    #[arg(
        long,
        env = "LOCKSMITH_EDITOR_LISTEN",
        value_name = "ADDR",
        default_value = "127.0.0.1:3100"
    )]
    pub listen: String,
    #[command(flatten)]
    pub content: ContentArgs,
    /// Edit many firms: a folder of content folders, each named for its host
    #[arg(long, env = "LOCKSMITH_SITES", value_name = "DIR", conflicts_with_all = ["data", "base_url", "url", "revoke"])]
    pub sites: Option<PathBuf>,
    /// The editor's own public address, if it is behind a proxy
    #[arg(long, env = "LOCKSMITH_EDITOR_URL", value_name = "URL", value_parser = base_url)]
    pub url: Option<String>,
    /// Make a new link, and sign out every device
    #[arg(long, env = "LOCKSMITH_REVOKE", value_parser = BoolishValueParser::new())]
    pub revoke: bool,
    /// A build of the editor's screens to use in place of the built-in one, for development
    #[arg(long, env = "LOCKSMITH_EDITOR_BUNDLE", value_name = "DIR")]
    pub editor_bundle: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

fn base_url(typed: &str) -> Result<String, String> {
    web::origin(typed).map_err(|fault| format!("{}: {}", fault.cause, fault.fix))
}
