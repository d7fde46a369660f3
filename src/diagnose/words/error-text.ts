import type { WordIndex } from '../index-data.ts';
import { lookUp } from '../table.ts';
import { termsOf, withoutFolders } from './terms.ts';

export interface ErrorTextMatch {
  page: string;
  /** How many distinctive words it shares with the text. */
  shared: number;
  weight: number;
}

const SURROUNDINGS_SHARE = 0.3;

/** Ranks pages by the distinctive words of error lines, best first. The text around them counts for less. */
export function matchErrorText(words: WordIndex, errors: string, surroundings: string): ErrorTextMatch[] {
  const main = new Set(termsOf(withoutFolders(errors)));
  const { pages, weights } = words;
  const matches = pages.map((page) => ({ page, shared: 0, weight: 0 }));
  for (const term of new Set([...main, ...termsOf(surroundings)])) {
    const share = main.has(term) ? 1 : SURROUNDINGS_SHARE;
    const pairs = lookUp(weights, term) ?? [];
    for (let at = 0; at < pairs.length; at += 2) {
      const match = matches[pairs[at]!]!;
      match.shared++;
      match.weight += pairs[at + 1]! * share;
    }
  }
  return matches.filter(({ shared }) => shared > 0).sort((a, b) => b.weight * b.shared - a.weight * a.shared);
}
