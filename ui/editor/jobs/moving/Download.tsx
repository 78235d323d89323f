import { Download as DownloadIcon } from "lucide";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Button } from "../../components/Button.tsx";
import { Failure } from "../../components/Failure.tsx";
import { Screen } from "../../components/Screen.tsx";
import { useAction } from "../../components/useAction.ts";
import { useOverview } from "../../store/index.ts";
import { request } from "../../store/request.ts";

const SAVING_MS = 60_000;

/** A plain link would save a refusal as if it were the zip. */
async function save(zip: Props["zip"], today: string): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await request("download", `download/${zip}.zip`, {}));
  link.download = `${zip}-${today}.zip`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}

type Props = { zip: "site" | "backup"; title: string; action: string; children: string };

function Offer({ zip, title, action, children }: Props): ReactNode {
  const { today } = useOverview();
  const { run, isBusy, error } = useAction();
  return (
    <section className="card stack job-form">
      <h2>{title}</h2>
      <p>{children}</p>
      <Button
        label={action}
        icon={DownloadIcon}
        aria-disabled={isBusy}
        onClick={() => isBusy || run(() => save(zip, today))}
      />
      <p role="status">{isBusy && "Packing it up. This can take a minute…"}</p>
      <Failure message={error} />
    </section>
  );
}

export function Download(): ReactNode {
  const { unpublished } = useOverview();
  return (
    <Screen title="Download your site" back="/">
      <div className="job">
        <p>
          Both of these hold what is published.{" "}
          {unpublished.length > 0 && (
            <>
              You have newer changes, so <Link to="/publish">publish those first</Link> if you want them in.
            </>
          )}
        </p>
        <Offer zip="backup" title="A backup" action="Download a backup">
          All your words, prices, reviews and pictures, from which the site can be made again. Keep one somewhere safe.
        </Offer>
        <Offer zip="site" title="The finished site" action="Download the site">
          Every page as plain files, ready to upload to a web host such as Cloudflare Pages or Netlify. A holiday,
          notice or article that is not yet due is left out, so download the site again on the day that it should
          appear. For a holiday, that is usually a week before.
        </Offer>
      </div>
    </Screen>
  );
}
