import type { ReactNode } from "react";
import { messageLinks } from "../rules/contact.ts";
import { useFirm, useScreen, useWords } from "../screen.ts";
import { Icon } from "./Icon.tsx";
import { LabelledLine } from "./LabelledLine.tsx";
import { Links } from "./Links.tsx";
import { Logo } from "./Logo.tsx";
import { PhoneLink } from "./PhoneLink.tsx";
import "./Footer.css";

const NETWORKS = [
  ["facebook", "Facebook"],
  ["instagram", "Instagram"],
  ["x", "X"],
] as const;

export function Footer(): ReactNode {
  const { site, page } = useScreen();
  const { firm, footerServices, quickLinks, legalLinks, footerAddress } = site;
  const say = useWords();
  const { phone, address } = page.branch ?? firm;
  const tagline = page.tagline ?? firm.tagline;
  return (
    <footer className="footer night">
      <div className="wrap footer-columns">
        <div className="stack">
          <Logo />
          {tagline && <p>{tagline}</p>}
          <SocialIcons />
        </div>
        {footerServices.length > 0 && (
          <div>
            <h2>{say("everywhere.footer_services")}</h2>
            <Links links={footerServices} />
          </div>
        )}
        <div>
          <h2>{say("everywhere.footer_links")}</h2>
          <Links links={quickLinks} />
        </div>
        <div>
          <h2>{say("everywhere.footer_contact")}</h2>
          <address>
            <PhoneLink phone={phone} className="footer-phone" />
            <a href={`mailto:${firm.email}`}>{firm.email}</a>
            {messageLinks(firm).map(({ name, href }) => (
              <a key={name} href={href}>
                {name}
              </a>
            ))}
            {address.street ? (
              <>
                {address.street}
                <br />
                {`${address.town} ${address.postcode}`}
              </>
            ) : (
              say("everywhere.based_in")
            )}
          </address>
          {firm.lines.map((line) => line.inFooter && <LabelledLine key={line.label} {...line} />)}
        </div>
      </div>
      <div className="wrap small-print">
        <div>
          {firm.legal && <p>{firm.legal}</p>}
          {footerAddress && <p>{`Trading address: ${footerAddress}`}</p>}
          {firm.sample && <p>This is a sample site: the firm, its accreditations and its reviews are fictional.</p>}
        </div>
        <Links links={legalLinks} />
      </div>
    </footer>
  );
}

function SocialIcons(): ReactNode {
  const { social, sample } = useFirm();
  return (
    <div className="social">
      {NETWORKS.map(([network, name]) => {
        const href = social[network];
        return href ? (
          <a key={network} href={href} aria-label={name}>
            <Icon name={network} />
          </a>
        ) : (
          sample && <Icon key={network} name={network} />
        );
      })}
    </div>
  );
}
