import { useEffect, useState } from "react";
import { get } from "../api.ts";
import { useOverview } from "./index.ts";
import { messageOf } from "./request.ts";
import { useStore } from "./state.ts";

export interface Fetched<T> {
  data?: T;
  /** The revision that `data` was asked for at. */
  revision?: string;
  error?: string;
}

/** Asks again when the draft changes or the connection returns, and keeps the last answer meanwhile. */
export function useFetched<T>(path: string): Fetched<T> {
  const { revision } = useOverview();
  const isConnected = useStore((state) => state.connection === "good");
  const [fetched, setFetched] = useState<Fetched<T>>({});
  useEffect(() => {
    if (!isConnected) return;
    let isWanted = true;
    get<T>(path).then(
      (data) => isWanted && setFetched({ data, revision }),
      (error) => isWanted && setFetched((last) => ({ ...last, error: messageOf(error) })),
    );
    return () => {
      isWanted = false;
    };
  }, [path, revision, isConnected]);
  return fetched;
}
