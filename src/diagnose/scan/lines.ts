/** Turns a stretch of a log, as people have it, back into the lines that the tool printed. */

export interface Line {
  /** 1-based, in the input. Lines unpacked from one line of JSON share a number. */
  number: number;
  text: string;
}

const CLOCK = String.raw`(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?`;
const PREFIXES = [
  String.raw`${CLOCK}(?: |$)|\[${CLOCK}\] ?`, // CI
  String.raw`#\d{1,4} \d{1,6}\.\d{1,3}(?: |$)`, // docker build
  String.raw`[a-z][\w.-]{1,60} {1,30}\|(?: |$)`, // docker compose
  String.raw`\[\d{1,5},\d{1,5}\]<std(?:out|err)>: ?|\[rank\d{1,5}\]: ?|\[\d{1,5}\] |\d{1,4}(?:: |>)`, // MPI, MSBuild
  '> ?', // Markdown
];
/** Matches one after another from the start of the line. */
const PREFIX = new RegExp(PREFIXES.join('|'), 'gy');

const FRESH_LINE =
  /^(?:\s*$|\s*\d+ \||\s*[[$#|^]|-- |\t|\s*\S{1,200} => |\s*File "|[\w./+()[\]-]{2,200}: |\S{2,300}:\d+:)/;
const REDRAWN_PROGRESS = /(?<=^|\r)[^\r\n%]{0,60}\d%[^\r\n]{0,200}\r(?!\n)/g;
const COMMON_WIDTHS = [80, 100, 120, 132, 160];
const NARROWEST = 40;
const WIDEST = 300;

/** Whether a line starts the way messages do, so that it is not the rest of a wrapped one. */
const startsFresh = (text: string) => FRESH_LINE.test(text);

const couldBeWrapped = (text: string) => text.length >= NARROWEST && text.length <= WIDEST;

/** A looser test than unwrapping uses, for a line that says too little by itself. */
export function mayRunOn(lines: Line[], index: number): boolean {
  const { text } = lines[index]!;
  const next = lines[index + 1]!.text;
  const [nextWord = ''] = next.split(' ', 1);
  if (startsFresh(next)) {
    const isWidest = lines.every((line) => line.text.length <= text.length);
    return (
      (isWidest && COMMON_WIDTHS.includes(text.length)) ||
      (text.endsWith(':') && couldBeWrapped(text + nextWord))
    );
  }
  return couldBeWrapped(text) || couldBeWrapped(text + nextWord);
}

/** The column at which a terminal cut these lines, if it did. */
function wrapWidth(rows: string[]): number | undefined {
  const longest = rows.reduce((best, row) => (row.length > best.length ? row : best), '');
  if (!couldBeWrapped(longest)) return undefined;
  const width = longest.length;
  const cuts = rows.filter((row, index) => row.length === width && !startsFresh(rows[index + 1] ?? ''));
  return new Set(cuts).size >= (COMMON_WIDTHS.includes(width) ? 1 : 2) ? width : undefined;
}

const JSON_ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\', '/': '/' };
const WINDOWS_PATH = /\b[A-Za-z]:\\[^\\nrt"]|\b[A-Z]:\\[nrt][a-z]+\\[^\\nrt"]/;

function unescapeJson(text: string): string {
  if (!text.includes('\\n') || WINDOWS_PATH.test(text)) return text;
  return text.replace(/\\(u[0-9a-fA-F]{4}|[nrt"\\/])/g, (_, escape: string) =>
    escape.length > 1 ? String.fromCharCode(parseInt(escape.slice(1), 16)) : JSON_ESCAPES[escape]!,
  );
}

function unwrap(rows: string[], firstNumber: number): Line[] {
  const width = wrapWidth(rows);
  const lines: Line[] = [];
  rows.forEach((row, index) => {
    const previous = lines.at(-1);
    const room = width === undefined ? Infinity : width - (rows[index - 1]?.length ?? 0);
    // One spare column means that the cut fell on a space, which was trimmed.
    if (previous && (room === 0 || (room === 1 && !startsFresh(row))))
      previous.text += ' '.repeat(room) + row;
    else lines.push({ number: firstNumber + index, text: row });
  });
  return lines;
}

// eslint-disable-next-line no-control-regex -- Unicode classes take a millisecond each to compile
const ODD_CHARACTER = /[‘’“”\0-\x08\n-\x1f\x7f-\xa0\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** The other odd characters cannot be seen, and are dropped. */
const AS_TYPED: Record<string, string> = { '‘': "'", '’': "'", '“': '"', '”': '"', '\u00a0': ' ' };

const tidy = (text: string) =>
  text
    .replace(PREFIX, '')
    .replace(ODD_CHARACTER, (odd) => AS_TYPED[odd] ?? '')
    .trimEnd();

const withoutRedraws = (text: string) => (text.includes('\r') ? text.replace(REDRAWN_PROGRESS, '') : text);

export function toLines(text: string, firstNumber: number): Line[] {
  return unwrap(text.split(/\r?\n/), firstNumber).flatMap(({ number, text: row }) =>
    withoutRedraws(unescapeJson(row))
      .split(/[\r\n]+/)
      .map((part) => ({ number, text: tidy(part) }))
      .filter((line) => line.text !== ''),
  );
}
