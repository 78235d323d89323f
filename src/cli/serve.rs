use super::args::ServeArgs;
use super::{logging, print};
use crate::error::Error;
use crate::firms::Firms;
use crate::firms::serving::{Roster, Settings};
use crate::http::{self, AppState};
use crate::memory::give_back_freed_memory;
use crate::render::{Limits, share_isolates, v8_version};
use crate::site::loader::Loader;
use crate::site::{Source, reload};
use std::net::SocketAddr;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::runtime::Builder;

/// Nearly every request is a cache hit, so more isolates would only cost memory.
const MOST_DEFAULT_WORKERS: usize = 4;

pub fn run(args: ServeArgs) -> Result<(), Error> {
    let source = Source::from(args.content);
    if args.watch && source.data.is_none() && args.sites.is_none() {
        return Err(Error::Refused("--watch needs --data, the folder to watch".into()));
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    // Even on one core, a firm's slow render must leave an isolate for the others.
    let usual = if args.sites.is_some() { MOST_DEFAULT_WORKERS } else { cores };
    let limits = Limits {
        workers: args.workers.map_or(usual.min(MOST_DEFAULT_WORKERS), usize::from),
        queue: args.queue.into(),
        timeout: Duration::from_millis(args.render_timeout_ms.into()),
    };
    if args.sites.is_some() {
        give_back_freed_memory();
    }
    logging::start(args.log_format, args.log_level);
    let mut builder =
        if cores == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    let runtime = builder.enable_all().build().map_err(Error::io("start the server"))?;
    let inside = runtime.enter();

    let (listener, address) = runtime.block_on(listen(listen_address(args.listen)?))?;
    let metrics =
        args.metrics_listen.map(|address| runtime.block_on(listen(address))).transpose()?;
    let stop = stop_signal().map_err(Error::io("listen for signals"))?;
    let caches_pages = !args.no_cache;
    let (router, metrics_router, _reloader) = match args.sites {
        Some(sites) => {
            share_isolates(limits.workers);
            let settings = Settings { source, limits, state_dir: args.state_dir, caches_pages };
            let roster = Roster::start(Firms(sites), settings)?;
            (roster.clone().router(), http::metrics::router(move || roster.has_stale()), None)
        }
        None => {
            let report = move |problems: &_| logging::problems(args.log_format, problems);
            let loader = Loader::new(source, limits, args.state_dir.as_deref(), report)?;
            let (site, reloader) = reload::start(loader, args.watch)?;
            let router = http::router(AppState { site: site.clone(), caches_pages });
            (router, http::metrics::router(move || site.is_stale()), Some(reloader))
        }
    };

    tracing::info!(%address, workers = limits.workers, v8 = v8_version(), "serving");
    print::line(format_args!("Serving on http://{address}"));
    let client_timeout = Duration::from_millis(args.client_timeout_ms.into());
    if let Some((listener, address)) = metrics {
        tracing::info!(%address, "serving metrics");
        runtime.spawn(http::server::serve(
            listener,
            metrics_router,
            client_timeout,
            std::future::pending(),
        ));
    }
    runtime.block_on(http::server::serve(listener, router.clone(), client_timeout, stop));
    // Connections close before the site goes, as it waits for any render that still has a client.
    drop(inside);
    drop(runtime);
    Ok(())
}

pub async fn listen(address: String) -> Result<(TcpListener, SocketAddr), Error> {
    let listener =
        TcpListener::bind(&address).await.map_err(Error::io(format!("listen on {address}")))?;
    let address = listener.local_addr().map_err(Error::io("find the port"))?;
    Ok((listener, address))
}

fn listen_address(flag: Option<String>) -> Result<String, Error> {
    match (flag, std::env::var("PORT")) {
        (Some(address), _) => Ok(address),
        // Hosts that set PORT reach the server from outside its container.
        (None, Ok(port)) if port.parse::<u16>().is_ok() => Ok(format!("0.0.0.0:{port}")),
        (None, Ok(port)) if !port.is_empty() => {
            Err(Error::Refused(format!("PORT is {port:?}, which is not a port number")))
        }
        (None, _) => Ok("127.0.0.1:3000".into()),
    }
}

#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
