import MiniSearch from 'minisearch';
import type { Page } from '../../knowledge/model.ts';
import type { WordIndex } from '../index-data.ts';
import { toTable } from '../table.ts';
import { AS_GIVEN, WORD_INDEX_OPTIONS } from './terms.ts';

/** A word that more of the pages than this have says nothing about an error line. */
const DISTINCTIVE_SHARE = 0.3;
/** Weights are whole numbers of this step, which keeps the site's download small. */
const WEIGHT_STEP = 0.5;

/** Scoring each word now spares a log the loading of MiniSearch. */
function weighTerms(index: MiniSearch, terms: string[], pages: string[]): WordIndex['weights'] {
  const mostPages = Math.max(1, pages.length * DISTINCTIVE_SHARE);
  const isDistinctive = (term: string) =>
    !/^(\d{1,3}|..?)$/.test(term) && index.search(term, AS_GIVEN).length <= mostPages;
  const weightsOf = (term: string) =>
    index
      .search(term, {
        ...AS_GIVEN,
        fields: ['title', 'messages', 'summary', 'symptoms', 'causes'],
        boost: { messages: 3, title: 2, causes: 0.6 },
      })
      .flatMap(({ id, score }) => [pages.indexOf(id as string), Math.round(score / WEIGHT_STEP)]);
  const entries = terms.filter(isDistinctive).map((term) => [term, weightsOf(term)] as const);
  return toTable(entries.filter(([, weights]) => weights.length > 0));
}

export function buildWordIndex(pages: Page[]): WordIndex {
  const index = new MiniSearch(WORD_INDEX_OPTIONS);
  index.addAll(
    pages.map((page) => ({
      id: page.id,
      title: `${page.title} ${page.id}`,
      symptoms: page.symptoms.join(' '),
      messages: page.signatures.flatMap((signature) => [...signature.text, signature.example]).join(' '),
      summary: [page.summary, ...page.place.map((place) => place.answer), ...page.tools].join(' '),
      causes: page.causes.map((cause) => `${cause.title} ${cause.tell.text}`).join(' '),
      details: [
        page.versions,
        ...page.causes.flatMap((cause) => cause.fix.map((step) => step.text)),
        ...Object.values(page.sources).map((source) => source.title),
      ].join(' '),
    })),
  );
  const { index: entries, ...documents } = index.toJSON();
  const ids = pages.map((page) => page.id);
  const terms = entries.map(([term]) => term);
  return { documents, postings: toTable(entries), pages: ids, weights: weighTerms(index, terms, ids) };
}
