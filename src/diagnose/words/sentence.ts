import MiniSearch, { type AsPlainObject } from 'minisearch';
import type { WordIndex } from '../index-data.ts';
import { keysOf, lookUp } from '../table.ts';
import { AS_GIVEN, termsOf, WORD_INDEX_OPTIONS } from './terms.ts';

export interface WordMatch {
  page: string;
  score: number;
  /** The query's terms that the page has, and the fields that have each. */
  terms: Record<string, string[]>;
}

/** MiniSearch multiplies by the number of terms matched, so a sentence's common words would favour long pages. */
const MATCH_COUNT_DAMPING = 0.7;

/** Building the whole index costs more than starting Node does, so only the terms that can match go in. */
function indexOf({ documents, postings }: WordIndex, terms: string[]): MiniSearch {
  const index = [...new Set(terms)].flatMap((term): AsPlainObject['index'] => {
    const fields = lookUp(postings, term);
    return fields ? [[term, fields]] : [];
  });
  return MiniSearch.loadJS({ ...documents, index }, WORD_INDEX_OPTIONS);
}

/** Ranks pages for a typed sentence or a few words, best first. An unknown word may be a typo or unfinished. */
export function searchWords(words: WordIndex, query: string): WordMatch[] {
  const terms = termsOf(query);
  const unknown = terms.filter((term) => term.length > 2 && !lookUp(words.postings, term));
  const initials = [...new Set(unknown.map((term) => term[0]))];
  return indexOf(words, [...terms, ...initials.flatMap((initial) => keysOf(words.postings, initial))])
    .search(terms.join(' '), {
      ...AS_GIVEN,
      boost: { title: 2.5, symptoms: 4, messages: 0.7, details: 0.5 },
      prefix: (term) => unknown.includes(term),
      fuzzy: (term) => unknown.includes(term) && term.length > 3 && 0.25,
      maxFuzzy: 2,
      // Common failures have the most symptoms, so length counts little against a page.
      bm25: { k: 2, b: 0.3, d: 0 },
    })
    .map(({ id, score, match, queryTerms }) => ({
      page: id as string,
      score: score / queryTerms.length ** MATCH_COUNT_DAMPING,
      terms: match,
    }))
    .sort((a, b) => b.score - a.score);
}
