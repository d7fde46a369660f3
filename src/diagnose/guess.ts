/** With no signature to go by, the pages that may still help. They are never more than "possible". */
import type { ErrorCode } from '../knowledge/reference.ts';
import type { DiagnosisData } from './index-data.ts';
import type { Line } from './scan/lines.ts';
import { matchErrorText } from './words/error-text.ts';
import { searchWords } from './words/sentence.ts';
import { termsOf } from './words/terms.ts';

const MOST_ERROR_LINES = 6;
const NEARBY_LINES = 8;
/** Words that a page must share with the error, when the log names this stack and when it does not. */
const FEWEST_SHARED = { ours: 1, unnamed: 4 };
const TYPED_WORDS = /^[a-z.][\w.+'-]{0,30}(?: [\w.+'-]{1,30}){2,30}\??$/i;

const textOf = (lines: Line[]) => [...new Set(lines.map((line) => line.text.slice(0, 600)))].join('\n');

export function guessFromErrors(
  data: DiagnosisData,
  log: { lines: Line[]; errors: Line[]; codes: ErrorCode[]; isOurs: boolean },
): string[] {
  const [first] = log.errors;
  const byCode = log.codes.flatMap((code) => code.pages);
  if (!first) return byCode;
  const at = log.lines.indexOf(first);
  const nearby = log.lines.slice(Math.max(0, at - NEARBY_LINES), at + NEARBY_LINES);
  const fewest = log.isOurs ? FEWEST_SHARED.ours : FEWEST_SHARED.unnamed;
  const byWords = matchErrorText(data.words, textOf(log.errors.slice(0, MOST_ERROR_LINES)), textOf(nearby))
    .filter(({ shared }) => shared >= fewest)
    .map(({ page }) => page);
  const byBoth = byWords.slice(0, 5).filter((page) => byCode.includes(page));
  return [...byBoth, ...byCode.slice(0, 1), ...byWords, ...byCode];
}

/** For words typed in place of a log: the pages whose title or symptoms have most of them. */
export function guessFromSentence(data: DiagnosisData, text: string): string[] {
  if (!TYPED_WORDS.test(text)) return [];
  const fewest = Math.max(3, termsOf(text).length * 0.6);
  const isHeadline = (fields: string[]) => fields.includes('title') || fields.includes('symptoms');
  return searchWords(data.words, text)
    .filter(({ terms }) => Object.values(terms).filter(isHeadline).length >= fewest)
    .map(({ page }) => page);
}
