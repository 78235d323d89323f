// Who is not counted. The rules of the two services' own scripts are joined.

const LOCAL =
  /(^|\.)localhost$|^\[::1?\]$|^0\.0\.0\.0$|^(127\.\d+|10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$/;
const TEST_TOOLS = ["Cypress", "__nightmare", "_phantom", "callPhantom"];

type OptOut = [key: string, value: string];

export function isLocal(hostname: string): boolean {
  return LOCAL.test(hostname);
}

function hasOptedOut([key, value]: OptOut): boolean {
  try {
    return localStorage.getItem(key) === value;
  } catch {
    // A browser that blocks storage throws.
    return false;
  }
}

export function isIgnored(optOut: OptOut): boolean {
  const isAutomated = navigator.webdriver || TEST_TOOLS.some((name) => name in window);
  return isAutomated || isLocal(location.hostname) || self !== top || hasOptedOut(optOut);
}

/** Plausible's own switch needs a developer's console, which a phone lacks. These need only the address bar. */
export function obeyFragment(fragment: string, optOut: OptOut): void {
  const stops = new Map([
    ["#stop-counting", true],
    ["#start-counting", false],
    ["#toggle-goatcounter", !hasOptedOut(optOut)],
  ]).get(fragment);
  if (stops === undefined) return;
  try {
    if (stops) localStorage.setItem(...optOut);
    else localStorage.removeItem(optOut[0]);
    alert(`Visits from this browser are ${stops ? "no longer counted" : "counted again"}.`);
  } catch {
    alert("This browser does not let the site remember your choice.");
  }
}
