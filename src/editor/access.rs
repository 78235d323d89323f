//! Who may use the editor: its secrets, and the addresses that it answers to.

use crate::atomic::{self, about};
use crate::digest::digest;
use crate::error::Error;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};
use std::fs;
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use subtle::ConstantTimeEq;
use url::{Host, Url};

/// Holds the key, the draft and the history, inside the content folder.
pub const OWN_FOLDER: &str = ".locksmith/editor";
const FILE: &str = "access.json";
/// The longest that browsers keep a cookie.
const COOKIE_DAYS: u32 = 400;

#[derive(Clone, Deserialize, Serialize)]
struct Secrets {
    /// In the link.
    key: String,
    /// In the cookie, so that the key is sent only once.
    session: String,
    /// Each is one device's own cookie, which it can keep when all others are revoked.
    #[serde(default)]
    passes: Vec<String>,
    /// The pass that the last revocation kept.
    #[serde(default)]
    revoked_by: Option<String>,
    /// Among many firms, the editor that they were made for. A copy of the folder gets its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    made_for: Option<String>,
    /// Tells that firm from another that later has the same editor's name. It is no secret.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    firm: Option<String>,
    /// The editor that `rename` is moving the folder to, which is therefore no copy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moving_to: Option<String>,
}

impl Secrets {
    fn is_for_same(&self, other: &Self) -> bool {
        (&self.made_for, &self.firm) == (&other.made_for, &other.firm)
    }
}

pub struct Access {
    folder: PathBuf,
    /// As last read. They stand while the file cannot be, as when the folder is being replaced.
    secrets: Mutex<Secrets>,
    /// The address of the link, with no final slash.
    origin: String,
    /// Cookies ignore ports, so two editors on one machine need different names.
    cookie_name: String,
}

/// Hold this for as long as an editor is open, since two would overwrite each other's draft.
pub fn only_editor(root: &Path) -> Result<fs::File, Error> {
    let lock = prepare(root).and_then(fs::File::open).map_err(Error::file("write to", root))?;
    lock.try_lock().map(|()| lock).map_err(|_| {
        Error::Refused(format!(
            "an editor is already running for {}: stop it first",
            root.display()
        ))
    })
}

/// The editor among many whose secrets this content folder holds.
pub fn made_for(root: &Path) -> Option<String> {
    stored(&root.join(OWN_FOLDER)).ok()??.made_for
}

/// Whether it was copied or moved by hand from another firm's name to this editor's.
pub fn is_anothers(root: &Path, origin: &str) -> bool {
    let Ok(Some(Secrets { made_for: Some(made_for), moving_to, .. })) =
        stored(&root.join(OWN_FOLDER))
    else {
        return false;
    };
    made_for != origin && moving_to.as_deref() != Some(origin)
}

/// The editor that has worked in this folder, which is no longer its own. Asking for a link makes only the keys.
pub fn used_by(own: &Path) -> Option<String> {
    let mut all = own.read_dir().ok()?.flatten();
    let is_used = all.any(|it| {
        it.file_name() != ".gitignore" && it.path().file_stem() != Path::new(FILE).file_stem()
    });
    stored(own).ok()??.made_for.filter(|_| is_used)
}

impl Access {
    /// `url` is where a proxy offers the editor. The secrets outlast a restart.
    pub fn open(root: &Path, listening: SocketAddr, url: Option<String>) -> Result<Self, Error> {
        let local = match listening.ip().is_unspecified() {
            true => format!("http://127.0.0.1:{}", listening.port()),
            false => format!("http://{listening}"),
        };
        Self::read(root, url.unwrap_or(local), None).map_err(Error::file("write to", root))
    }

    /// For one firm among many. Its editor may be running in another process.
    pub fn of_firm(root: &Path, origin: String) -> Result<Self, Error> {
        Self::read(root, origin.clone(), Some(origin)).map_err(Error::file("write to", root))
    }

    fn read(root: &Path, origin: String, made_for: Option<String>) -> io::Result<Self> {
        let folder = prepare(root)?;
        let _only_writer = only_writer(&folder)?;
        let secrets = match stored(&folder)? {
            Some(own) if made_for.is_none() || own.made_for == made_for => own,
            Some(renamed) if renamed.moving_to == made_for => {
                renew(&folder, None, made_for, renamed.firm)?
            }
            _ => {
                let firm = made_for.as_ref().map(|_| random()).transpose()?;
                renew(&folder, None, made_for, firm)?
            }
        };
        let real = folder.canonicalize()?;
        Ok(Self {
            secrets: Mutex::new(secrets),
            origin,
            cookie_name: format!("editor-{}", digest(&[real.as_os_str().as_encoded_bytes()])),
            folder,
        })
    }

    pub fn link(&self) -> String {
        format!("{}/_editor/?key={}", self.origin, self.secrets().key)
    }

    pub(super) fn firm(&self) -> Option<String> {
        self.last_read().firm.clone()
    }

    /// Whether its folder now has another firm's secrets, which this editor never takes up.
    pub(super) fn is_replaced(&self) -> bool {
        matches!(stored(&self.folder), Ok(Some(now)) if !now.is_for_same(&self.last_read()))
    }

    pub fn allow_move_to(&self, origin: String) -> io::Result<()> {
        let _only_writer = only_writer(&self.folder)?;
        let moving_to = Some(origin).filter(|it| *it != self.origin);
        save(&self.folder, Secrets { moving_to, ..self.secrets().clone() }).map(drop)
    }

    pub(super) fn new_pass(&self) -> io::Result<String> {
        let _only_writer = only_writer(&self.folder)?;
        let (mut secrets, pass) = (self.secrets(), random()?);
        let mut next = secrets.clone();
        next.passes.push(pass.clone());
        *secrets = save(&self.folder, next)?;
        Ok(pass)
    }

    /// Every link and cookie given out so far stops working, but for `pass`. The same pass twice
    /// revokes once, so a request that arrives late cannot end a link that has been shown.
    pub fn revoke(&self, pass: Option<String>) -> io::Result<()> {
        let _only_writer = only_writer(&self.folder)?;
        let mut secrets = self.secrets();
        let pass = pass.filter(|pass| secrets.passes.iter().any(|it| is_same(it, pass)));
        if pass.is_none() || pass != secrets.revoked_by {
            *secrets = renew(&self.folder, pass, secrets.made_for.clone(), secrets.firm.clone())?;
        }
        Ok(())
    }

    /// The origin that a browser at this `Host` is on, if the editor answers there. Any other
    /// name could be a stranger's that has been pointed at this machine, which a number cannot.
    pub(super) fn origin_at(&self, host: &str) -> Option<String> {
        if self.origin.split_once("://").is_some_and(|(_, own)| own.eq_ignore_ascii_case(host)) {
            return Some(self.origin.clone());
        }
        let origin = format!("http://{host}");
        let url =
            Url::parse(&origin).ok().filter(|url| url.origin().ascii_serialization() == origin)?;
        matches!(url.host()?, Host::Ipv4(_) | Host::Ipv6(_) | Host::Domain("localhost"))
            .then_some(origin)
    }

    /// The cookie that the link's key, or a pass, is exchanged for.
    pub(super) fn cookie_for(&self, key: &str, origin: &str) -> Option<String> {
        let secrets = self.secrets();
        let pass = secrets.passes.iter().find(|pass| is_same(pass, key));
        let value = is_same(&secrets.key, key).then_some(&secrets.session).or(pass)?;
        Some(self.cookie_of(value, origin))
    }

    /// `cookies` is one `Cookie` header.
    pub(super) fn is_signed_in(&self, cookies: &str) -> bool {
        let secrets = self.secrets();
        let sent = cookies.split(';').filter_map(|cookie| cookie.trim().split_once('='));
        sent.filter(|(name, _)| *name == self.cookie_name).any(|(_, value)| {
            secrets.passes.iter().chain([&secrets.session]).any(|own| is_same(own, value))
        })
    }

    pub(super) fn cookie(&self, origin: &str) -> String {
        self.cookie_of(&self.secrets().session, origin)
    }

    /// `Strict` would withhold it just after the link is followed from a message.
    fn cookie_of(&self, value: &str, origin: &str) -> String {
        let secure = if origin.starts_with("https:") { "; Secure" } else { "" };
        let (name, seconds) = (&self.cookie_name, COOKIE_DAYS * 24 * 60 * 60);
        format!("{name}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}")
    }

    fn last_read(&self) -> MutexGuard<'_, Secrets> {
        self.secrets.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The file is read each time, since `link --replace` changes it from outside.
    fn secrets(&self) -> MutexGuard<'_, Secrets> {
        let mut secrets = self.last_read();
        if let Ok(Some(newer)) = stored(&self.folder)
            && newer.is_for_same(&secrets)
        {
            *secrets = newer;
        }
        secrets
    }
}

fn prepare(root: &Path) -> io::Result<PathBuf> {
    let folder = atomic::make_inside(root, OWN_FOLDER)?;
    #[cfg(unix)]
    fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    fs::write(folder.join(".gitignore"), "*\n")?;
    Ok(folder)
}

/// Without it, a device's new pass could be saved over a revocation.
fn only_writer(folder: &Path) -> io::Result<fs::File> {
    let lock = fs::File::create(folder.join("access.lock"))?;
    lock.lock().map(|()| lock)
}

/// `None` if there are none, or they are damaged. A file that cannot be opened is neither.
fn stored(folder: &Path) -> io::Result<Option<Secrets>> {
    match fs::read(folder.join(FILE)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        bytes => Ok(serde_json::from_slice(&bytes.map_err(about(FILE))?).ok()),
    }
}

fn is_same(secret: &str, sent: &str) -> bool {
    secret.as_bytes().ct_eq(sent.as_bytes()).into()
}

fn random() -> io::Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

fn renew(
    folder: &Path,
    pass: Option<String>,
    made_for: Option<String>,
    firm: Option<String>,
) -> io::Result<Secrets> {
    let passes = Vec::from_iter(pass.clone());
    let (key, session) = (random()?, random()?);
    save(
        folder,
        Secrets { key, session, passes, revoked_by: pass, made_for, firm, moving_to: None },
    )
}

fn save(folder: &Path, secrets: Secrets) -> io::Result<Secrets> {
    // Only its owner can read a temporary file.
    let private = tempfile::NamedTempFile::new_in(folder)?;
    atomic::write(private, &serde_json::to_vec(&secrets)?, &folder.join(FILE))?;
    Ok(secrets)
}
