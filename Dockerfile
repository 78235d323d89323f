# One firm's public server. Run `npm run archive` first: docs/containers.md has the rest.
ARG BASE=debian:12-slim
FROM $BASE

RUN apt-get update && apt-get install --yes --no-install-recommends curl && rm -r /var/lib/apt/lists/* \
  && useradd --uid 10001 --user-group --home-dir /nonexistent --shell /usr/sbin/nologin locksmith
ADD target/archive/locksmith-site-*.tar.gz /opt/
# A new named volume starts as a copy of /data, and so with the sample.
RUN ln -s /opt/locksmith-site-*/bin/locksmith-site /usr/local/bin/ \
  && locksmith-site init /data/site && chown -R locksmith: /data

USER 10001:10001
VOLUME /data
ENV PORT=3000
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD curl --fail --silent "http://127.0.0.1:$PORT/healthz"
ENTRYPOINT ["locksmith-site"]
CMD ["serve", "--data", "/data/site", "--state-dir", "/data/state", "--watch"]
