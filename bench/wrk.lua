-- Defining `request` slows wrk down, so it is done only when every address must differ.
if os.getenv("BENCH_JUNK") == "1" then
  local starts = { "/blog?q=lock", "/locations?q=m", "/reviews?q=key", "/junk-", "/services/junk-" }
  local count = 0
  function request()
    count = count + 1
    return wrk.format("GET", starts[count % #starts + 1] .. os.time() .. count)
  end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    '{"requests":%d,"perSecond":%f,"p99Ms":%f,"failures":%d}',
    summary.requests,
    summary.requests / summary.duration * 1e6,
    latency:percentile(99) / 1000,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout
  ))
end
