import { hasAnyPhrase, squeeze } from '../knowledge/phrases.ts';
import type { Line } from './scan/lines.ts';

// The next three see the line in lower case, since a pattern that ignores case takes three times as long to compile.
const LABELLED_ERROR =
  /(?<![\w./-])(?:fatal|error)(?: [a-z]{1,3}\d{3,5}| #\d{1,5})?\s?[:\]!]|[a-z](?:error|exception): |what\(\):|cmake error|^e: |_error_[a-z]{4}|\bcl_(?:invalid|out_of)_|assertion.{0,200}failed/;
const TROUBLE =
  /(?<![\w./-])(?:errors?|fail(?:s|ed|ure)|cannot|can't|could ?n[o']t|unable|not (?:found|supported|available)|no such file|undefined|unresolved|unsupported|invalid|abort(?:ed)?|segmentation fault|core dumped|denied|exception|traceback|timed out)(?![\w/-]|\.\w)/;
/** Warnings, CMake's probing, tallies of zero, and source code that a compiler quotes. */
const NO_TROUBLE =
  /^(?!.{0,300}error:).{0,300}(?:warning|\bwarn|\bnote:|remark)|^-- |\b(?:0|no|without) (?:tests )?(?:errors?|fail)|(?:errors?|fail\w{0,4})\s?[:=] ?0\b|^\s{0,9}\d{1,6} \||error correction|^\S*$|^checking |^\s{0,9}(?:<---|--->) |_selector\(\) {1,30}: |^\$ /;
/** The build tool passing on someone else's failure. */
const RELAYED =
  /^(?:ninja: build stopped|g?make(?:\[\d+\])?: \*\*\*|FAILED: )|command failed|ld returned|errors? generated/;

const LONGEST_READ = 600;

/** The lines that report trouble, the likeliest first. */
export function errorLines(lines: Line[], harmless: string[]): Line[] {
  const tiers: [Line[], Line[], Line[]] = [[], [], []];
  for (const line of lines) {
    const text = line.text.slice(0, LONGEST_READ).toLowerCase();
    const isRelayed = RELAYED.test(line.text.slice(0, LONGEST_READ));
    const isLabelled = LABELLED_ERROR.test(text);
    if (!isLabelled && !TROUBLE.test(text) && !isRelayed) continue;
    if (NO_TROUBLE.test(text) || hasAnyPhrase(squeeze(text), harmless)) continue;
    tiers[isRelayed ? 2 : isLabelled ? 0 : 1].push(line);
  }
  return tiers.flat();
}
