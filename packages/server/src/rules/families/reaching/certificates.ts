import { thenStart } from "../../../fixes/restart.ts";
import type { SignalKind } from "../../../logs/wordings.ts";
import type { ClueRule, Rules } from "../../rule.ts";
import { dialsOf } from "../../shared/peers.ts";

/** The error itself settles these. `server` is whom it dialled. */
const settled = (
  kind: SignalKind,
  recognises: string,
  cause: (name: string, server: string) => string,
  fix: string,
): ClueRule => ({
  id: kind,
  recognises,
  on: [kind],
  judge(subject, clue) {
    const server = kind === "key-mismatch" ? undefined : dialsOf(subject, clue)[0]?.host;
    return { confidence: "certain", cause: cause(subject.name, server ?? "the server"), ...thenStart(subject, fix) };
  },
});

export const certificates: Rules = {
  clues: [
    settled(
      "certificate-expired",
      "A certificate has expired, or is not valid yet.",
      (name, server) => `The TLS certificate of ${server} has expired or is not valid yet, so ${name} rejects it.`,
      "Check the host's clock, renew the certificate and reload its server",
    ),
    settled(
      "certificate-name",
      "A certificate is for another host name.",
      (name, server) => `${name} dials ${server}, whose TLS certificate does not match that host name.`,
      "Dial a name that is in the certificate, or issue one with this name in its subjectAltName",
    ),
    settled(
      "certificate-untrusted",
      "A certificate is self-signed, or from an authority that the container does not trust.",
      (name, server) =>
        `${name} does not trust the TLS certificate of ${server}: it is self-signed, or its CA is not in the container's trust store.`,
      "Keep verification on, and give the container that CA's certificate (or install ca-certificates)",
    ),
    settled(
      "key-mismatch",
      "A private key does not belong to its certificate.",
      (name) => `${name}'s TLS private key does not match its certificate.`,
      "Install the certificate and the key that were issued together, with the server's own certificate first in the chain",
    ),
    settled(
      "tls-protocol",
      "One side speaks TLS and the other does not.",
      (name, server) =>
        `${name} and ${server} disagree about TLS: one speaks it (https, SSL) on a port where the other speaks plain text.`,
      "Use the scheme and port that the server really offers",
    ),
  ],
};
