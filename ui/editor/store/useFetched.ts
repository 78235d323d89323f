import { useEffect, useState } from "react";
import { useOverview } from "./index.ts";
import { type Address, type Answer, messageOf, type Request, request, urlOf } from "./request.ts";
import { useStore } from "./state.ts";

export interface Fetched<T> {
  data?: T;
  /** The revision that `data` was asked for at. */
  revision?: string;
  error?: string;
}

/** Asks again when the draft changes or the connection returns, and keeps the last answer meanwhile. */
export function useFetched<A extends Address<"get">>(address: A, query: Request<"get", A>): Fetched<Answer<"get", A>> {
  const { revision } = useOverview();
  const isConnected = useStore((state) => state.connection === "good");
  const [fetched, setFetched] = useState<Fetched<Answer<"get", A>>>({});
  useEffect(() => {
    if (!isConnected) return;
    let isWanted = true;
    request("get", address, query).then(
      (data) => isWanted && setFetched({ data, revision }),
      (error) => isWanted && setFetched((last) => ({ ...last, error: messageOf(error) })),
    );
    return () => {
      isWanted = false;
    };
  }, [urlOf("get", address, query), revision, isConnected]);
  return fetched;
}
