-- Defining `request` slows wrk down, so it is done only when every request must differ.
local vary = os.getenv("BENCH_VARY")
local count = 0

local pause = tonumber(os.getenv("BENCH_PAUSE_MS"))
if pause then
  function delay()
    return pause
  end
end

if vary == "search" then
  local starts = { "/blog?q=lock", "/locations?q=m", "/reviews?q=key" }
  function request()
    count = count + 1
    return wrk.format("GET", starts[count % #starts + 1] .. os.time() .. count)
  end
end

-- "unknown" counts in the path, and "query" after it. "header" counts where the server does not look, to cost wrk the same.
if vary == "unknown" or vary == "query" or vary == "header" then
  local before, after
  function init()
    local mark = os.time() .. "COUNT"
    wrk.headers["X-Count"] = vary == "header" and mark or "0"
    local path = vary == "unknown" and "/wp-admin/x" .. mark .. ".php" or wrk.path
    if vary == "query" then path = path .. "?junk=" .. mark end
    before, after = wrk.format("GET", path):match("^(.*)COUNT(.*)$")
  end
  function request()
    count = count + 1
    return before .. count .. after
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
