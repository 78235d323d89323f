//! Connections: accepting them, timing out idle ones, and finishing them at shutdown.
//!
//! `axum::serve` cannot set a timeout for a request's head, so this drives hyper itself.

use super::connections::{Activity, Connections, Stage};
use axum::Router;
use futures_util::FutureExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use std::pin::pin;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};

/// A request head beyond this is refused by hyper, before the `limits` layer sees it.
const READ_BUFFER_BYTES: usize = 128 * 1024;
/// With the usual 128, a burst of connections makes a visitor's wait a second to be tried again.
const BACKLOG: i32 = 4096;
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
const SHUTDOWN_GRACE: Duration = Duration::from_secs(10);

/// `client_timeout` is how long a client may take to send a request's head, stay idle, or accept no data.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    client_timeout: Duration,
    stop: impl Future<Output = ()>,
) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(client_timeout)
        .max_buf_size(READ_BUFFER_BYTES);
    if let Err(error) = socket2::SockRef::from(&listener).listen(BACKLOG) {
        tracing::debug!(%error, "the listener keeps its default backlog");
    }
    let (mut connections, graceful) = (Connections::within_file_limit(), GracefulShutdown::new());
    let mut stop = pin!(stop);
    loop {
        let stream = tokio::select! {
            stream = accept(&listener) => stream,
            () = &mut stop => break,
        };
        if let Err(error) = tune(&stream, client_timeout) {
            tracing::debug!(%error, "a connection keeps its default options");
        }
        let (app, activity) = (TowerToHyperService::new(router.clone()), Activity::silent());
        let noted = activity.clone();
        let service = service_fn(move |request| {
            noted.enter(Stage::Asking);
            let (response, noted) = (app.call(request), noted.clone());
            response.inspect(move |_| noted.enter(Stage::Answered))
        });
        let connection = http.serve_connection(TokioIo::new(stream), service);
        connections.add(activity, graceful.watch(connection)).await;
    }
    drop(listener);
    tracing::info!("finishing requests in flight");
    if tokio::time::timeout(SHUTDOWN_GRACE, graceful.shutdown()).await.is_err() {
        tracing::warn!("some connections were still open, and are being closed");
    }
}

async fn accept(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => return stream,
            Err(error) if error.kind() == std::io::ErrorKind::ConnectionAborted => {}
            // Usually the process is out of file descriptors, and some will soon be closed.
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn tune(stream: &TcpStream, client_timeout: Duration) -> std::io::Result<()> {
    // The kernel then drops a client that has vanished or stopped reading.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(stream).set_tcp_user_timeout(Some(client_timeout))?;
    stream.set_nodelay(true)
}
