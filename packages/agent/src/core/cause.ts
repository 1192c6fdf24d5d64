/** A finding's cause, taken apart. */
import type { Finding } from "@whydown/server/results";

/** A full stop inside a quotation ends nothing. */
export const sentencesOf = (cause: string): string[] => cause.split(/(?<=[.!?])\s+(?![^“”]*”)/);

/** A cause stands alone, so it repeats the time and the log line that a card has places for. This leaves them out. */
export function storyOf(finding: Finding): string[] {
  return sentencesOf(finding.cause).filter((sentence, index) => index === 0 || !isShownElsewhere(sentence, finding));
}

function isShownElsewhere(sentence: string, { evidence }: Finding): boolean {
  const quoted = /(?:logged|said) “([^”]{1,60})/.exec(sentence)?.[1];
  return (
    /^(?:That was at|It is new:) /.test(sentence) ||
    evidence.some(({ text }) => quoted !== undefined && text.startsWith(quoted))
  );
}

/** What makes two findings the same. Only the root cause counts: a count or an age that has moved on is no news. */
export function gistOf({ host, rule, severity, cause }: Finding): string {
  const moving = /\([^)]*\)|×\d+|\d+ (?:s|min|h|days?|times|routine|lines?|of)\b|under a second/g;
  return [host, rule, severity, sentencesOf(cause)[0]?.replace(moving, "")].join(" ");
}
