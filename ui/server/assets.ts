/** `bundle.json`, written by `ui/build/bundle.mjs`. All but the stylesheet are file names. */
export interface BundleIndex {
  globals: string;
  server: string;
  start: string;
  client: string;
  app: string;
  font: string;
  reload: string | null;
  public: string[];
  stylesheet: string;
}
