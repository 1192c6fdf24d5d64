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
    sentence.startsWith("That was at ") || evidence.some(({ text }) => quoted !== undefined && text.startsWith(quoted))
  );
}
