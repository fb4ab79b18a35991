import { startOfLine } from '../lines.js';
import type { Failure } from '../report.js';

export type Crash = Readonly<{ start: number; error: number; failure: Failure; isFatal: boolean }>;

/** Builds one pattern from several lines, each of which holds more alternatives. */
function anyOf(flags: string, lines: string): RegExp {
  return new RegExp(lines.replace(/\n +/g, '|'), flags);
}

const SEGFAULT = String.raw`segmentation fault|SIGSEGV|bus error|violaci[oó]n de segmento|段错误
  (?:erreur|falha|errore) d[ei] segmenta|speicherzugriffsfehler|ошибка сегментирования
  naruszenie ochrony|0xC0000005|-1073741819|3221225477|exit (?:code|status):? (?:139|-11)\b`;
const OVERFLOW = `RecursionError|maximum (?:recursion|call stack|function nesting)
  stack[ _-]?overflow|stack (?:level too deep|exceeds|exhausted|limit|usage)|overflowed its stack
  (?:too much|infinite) recursion|Deep recursion on|out of local stack|Runtime error 202|0xC00000FD|-1073741571|3221225725`;
const SIGNAL = String.raw`core dumped|\bSIG(?:ABRT|BUS|FPE|ILL|KILL)\b|floating point exception
  ^(?:Aborted|Abort trap|Killed)(?:: \d+)? *$|^(?:zsh|-?bash): .{0,40}\b(?:abort|killed)
  Out of memory(?:!| in perl)|illegal instruction|terminate called|stack smashing|Sanitizer: \w{4}-|Assertion .{1,200} failed`;
/** An error's name, or a runtime's word for one. A program's own `Error: try again` is neither. */
const ERROR = String.raw`^(?:[\w.]{1,80}\.)?[A-Z]\w{0,60}(?:Error|Exception|Interrupt)(?::| \[| *$)
  Exception in thread|\b(?:Uncaught|Unhandled [Ee]xception)\b|\*\*\* Exception:|^Error in \S|^Runtime [Ee]rror
  ^(?:PHP )?(?:[Ff]atal|Parse) error:|^panic: |^thread '.{1,60} panicked|^lua[\d.]{0,4}: \S
  ^\S{1,200}:\d+(?::\d+: error| ?: error|:in [\x60'])| at \S{1,200} line \d+\.\s*(?![\s\S])`;
/** What Python and Node.js print above the error, and a line above a frame of the stack. */
const TRACE = String.raw`Traceback \(most recent call|^ {2}File ".{1,300}", line \d
  ^(?:file:|node:|/|[A-Z]:\\|\[eval|\[stdin)\S{0,300}:\d+\r?\n.{0,300}\r?\n[ \t]*\^
  ^.{1,300}\r?\n[ \t]+at \S.{0,300}(?::\d+\)?|Method\))$`;
const ERRORS = [anyOf('im', `${SEGFAULT}|${OVERFLOW}|${SIGNAL}`), anyOf('m', ERROR)];
/** In source code, the words of a crash are only mentioned. */
const MENTION = /[(<] ?"|\/\/ |^[ \t]*(?:#|\* )/;

/** Where a program's own output ends, and where the error is that ended it. */
export function findCrash(text: string): Crash | undefined {
  const firstIn = (part: string, patterns: RegExp[]): number =>
    Math.min(...patterns.map((pattern) => part.search(pattern)).filter((index) => index >= 0));
  const start = firstIn(text, [...ERRORS, anyOf('m', TRACE)]);
  if (start > text.length || MENTION.test(text.slice(startOfLine(text, start), start))) return;

  const rest = text.slice(start);
  const error = firstIn(rest, [...ERRORS, /^Error\b/m]);
  const [overflows, faults] = [OVERFLOW, SEGFAULT].map((words) => anyOf('i', words).test(rest));
  const failure = overflows ? 'stack-overflow' : faults ? 'segfault' : 'other';
  // A program may print an error's name itself, but not a trace or a signal.
  const isFatal = faults || anyOf('im', `${TRACE}|${SIGNAL}|in thread|0xC0|panic`).test(rest);
  return { start, error: error < rest.length ? start + error : start, failure, isFatal };
}
