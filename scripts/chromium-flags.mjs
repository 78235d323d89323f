const FEATURES_OFF = [
  // Chromium otherwise loads its address bar's pop-up for every page, which takes a core from the page itself.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  // It also starts a spare process in the middle of each page load, to the same effect.
  "SpareRendererForSitePerProcess",
  // The flag replaces Playwright's own, so these repeat the ones that keep Chromium steady and offline.
  "PaintHolding,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,MediaRouter",
  "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
];

export const CHROMIUM_FLAGS = ["--disable-gpu", `--disable-features=${FEATURES_OFF.join()}`];
