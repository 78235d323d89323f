import type { ReactNode } from "react";
import { counted } from "../../../rules/text.ts";
import { post } from "../../api.ts";
import { Failure } from "../../components/Failure.tsx";
import { useAction } from "../../components/useAction.ts";
import { useFetched } from "../../store/useFetched.ts";
import { Again } from "./Done.tsx";

/** Offered once there are real reviews, which made-up ones must not sit beside. */
export function RemoveSampleReviews(): ReactNode {
  const samples = useFetched("leftovers", {}).data?.find(({ example }) => example === "reviews");
  const { run, error } = useAction();
  if (!samples?.hasOwn) return null;
  return (
    <>
      <Again onClick={() => run(() => post("leftovers/clear", { examples: ["reviews"] }))}>
        {`Remove the ${counted(samples.names.length, "sample review")}`}
      </Again>
      <Failure message={error} />
    </>
  );
}
