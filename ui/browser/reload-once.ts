/** Loads this address afresh, unless that has been tried already. The mark is in the history entry, so it outlives the load. */
export function reloadOnce(): void {
  if (history.state?.wasReloaded) return;
  history.replaceState({ ...history.state, wasReloaded: true }, "");
  location.reload();
}
