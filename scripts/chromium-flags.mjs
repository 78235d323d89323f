const FEATURES_OFF = [
  // Chromium otherwise loads its address bar's pop-up for each new tab, which doubles the time a test takes to open one.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  // The flag replaces Playwright's own, so these repeat the ones that keep Chromium steady and offline.
  "PaintHolding,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,MediaRouter",
  "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
];

export const CHROMIUM_FLAGS = ["--disable-gpu", `--disable-features=${FEATURES_OFF.join()}`];
