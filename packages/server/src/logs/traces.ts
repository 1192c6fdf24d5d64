/** Stack traces of Java, .NET, Python, Node, Go, PHP, Ruby and Rust. */

const EXCEPTION =
  /^(?:Exception in thread "[^"]*" |Unhandled exception\. |Uncaught |Caused by: | *---> | *\[cause\]: |Next )?(?:[\w$\\]+[.:]{1,2})*[\w$\\]*(?:Error|Exception|Throwable)(?: \[\w+\]| \(\w+\))?(?::|$)/;
const RUBY = /^\S+:\d+:in [`'].*\([\w:]+\)$|^\S+:\d+:in [`'][^']*': /;
const PYTHON = /^\s*(?:\+ Exception Group )?Traceback \(most recent call last\)/;
const NODE_HEADER = /^(?:\/|node:|file:|\[eval\]|<anonymous|undefined)\S*:\d+$/;
const PANIC =
  /^(?:lua[\w.]*: \S+:\d+: |panic: |fatal error: |thread '[^']*' (?:\(\d+\) )?panicked at|Exception in thread |#<Thread:)/;
const PHP = /Fatal error: +Uncaught /;

const FRAME =
  /^\s+(?:at |from |File "|\.\.\. \d+ |\d+: |\/\S+:\d+)|^#\d+ |^\d+: 0x|^goroutine \d+ \[|^[\w./*()-][\w./*)-]*\(.*\)$/;
const LINK =
  /^(?:Caused by:|Suppressed:|During handling of|The above exception|Stack trace:|Next |Require stack:|- \/|Node\.js v\d|note: run with|stack (?:backtrace|traceback):|created by |\[signal |exit status \d|[}\]]$)/;
const LIBRARY =
  /node:|node_modules|(?:site|dist)-packages|\/usr\/(?:local\/)?(?:lib|go)|\/vendor\/.{0,200}\.php|\/gems\/|java\.base|<frozen/;
const LOCATION =
  /File "([^"]+)", line (\d+)|(?<![\w./@-])([\w./@-]+\.(?:[cm]?[jt]s|java|kt|scala|rb|php|go|rs|cs|exs?)):(?:line )?(\d+)/;

export const opensTrace = (line: string): boolean =>
  [PYTHON, EXCEPTION, NODE_HEADER, PANIC, RUBY, PHP].some((pattern) => pattern.test(line));

export const continuesTrace = (line: string): boolean => FRAME.test(line) || LINK.test(line);

/** Whether the trace so far is still owed its exception, or another link of its chain. */
export function awaitsMore(lines: string[]): boolean {
  const last = lines.at(-1) ?? "";
  if (/^(?:During handling of|The above exception|Exception in thread [^"]*:$|#<Thread:)|panicked at \S+:$/.test(last))
    return true;
  const opening = lines.findLastIndex((line) => PYTHON.test(line) || NODE_HEADER.test(line));
  if (opening < 0) return false;
  // Node prints the source line and a caret before the error.
  const skipped = NODE_HEADER.test(lines[opening] ?? "") ? 2 : 1;
  return lines.slice(opening + skipped).every((line) => /^[\s^]/.test(line));
}

export type Trace = {
  /** The exception that started it. */
  root: string;
  /** Every message in the chain, root first, without frames or source lines. */
  messages: string[];
  /** The innermost frame in the program's own code. */
  place?: { path: string; line: number };
  /** It ended a thread other than the main one. */
  thread: boolean;
  /** Its innermost lines, which show what it was doing. */
  frames: string;
};

export function readTrace(lines: string[]): Trace {
  const python = lines.some((line) => PYTHON.test(line));
  const starts = lines.flatMap((line, index) => (startsMessage(line, lines[index - 1] ?? "", python) ? [index] : []));
  const chain = starts.map((start, n) => ({ start, text: messageAt(lines.slice(start, starts[n + 1])) }));
  const rootFirst = python || lines.some((line) => PHP.test(line) || line.startsWith("panic: "));
  if (!rootFirst) chain.reverse();
  const root = chain[0] ?? { start: 0, text: messageAt(lines) };
  const frames = python ? lines.slice(0, root.start + 1).reverse() : [...lines.slice(root.start), ...lines];
  const location = [...frames, ...lines].filter((line) => !LIBRARY.test(line)).map((line) => LOCATION.exec(line));
  const [path, line] = location.find(Boolean)?.slice(1).filter(Boolean) ?? [];
  return {
    root: root.text,
    frames: frames.slice(0, 8).join("\n"),
    thread: /^(?:Exception in thread (?!"main")|#<Thread:|thread '(?!main'))/.test(lines[0] ?? ""),
    messages: [...new Set([root.text, ...chain.map(({ text }) => text)])],
    place: path ? { path, line: Number(line) } : undefined,
  };
}

function startsMessage(line: string, previous: string, python: boolean): boolean {
  if (python) return /^\s/.test(previous) && /^[\w.]+(?::|$)/.test(line);
  if (/^(?:Caused by:|\s+\d+: .*)$/.test(previous) && /^\s+(?!at |\d+: +(?:0x|\S+$))/.test(line)) return true;
  return (
    /^Caused by: |^panic: |^fatal error: |panicked at/.test(line) || [EXCEPTION, RUBY, PHP].some((p) => p.test(line))
  );
}

/** A message can go on over a few lines, as YAML errors and Node's error properties do. */
function messageAt([first = "", ...rest]: string[]): string {
  const end = rest.findIndex((line) => continuesTrace(line) || PYTHON.test(line));
  const properties = rest.filter((line) => /^\s+(?:code|address|port|path|hostname|host): /.test(line));
  const more = [...rest.slice(0, end < 0 ? 4 : Math.min(end, 4)), ...properties];
  return [first, ...more.filter((line) => !first.includes(/'(.*)'|\d+/.exec(line)?.[0].replaceAll("'", "") ?? line))]
    .map((line) => line.trim().replace(/^(?:Caused by: |---> |\[cause\]: |\d+: )/, ""))
    .join(" ");
}
