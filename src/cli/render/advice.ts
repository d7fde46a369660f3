import { sortCauses } from '../../diagnose/causes.ts';
import type { Finding } from '../../diagnose/finding.ts';
import type { Facts } from '../../knowledge/facts.ts';
import { pageById } from '../embedded.ts';
import { renderCause, type OptionalPart } from './cause.ts';
import { indent, pageAddress, paragraph, type Terminal } from './terminal.ts';

/** What to do about a finding: its cause and fix, or the likeliest cause and the names of the others. */
export function renderAdvice(
  finding: Pick<Finding, 'page' | 'cause'>,
  facts: Facts,
  terminal: Terminal,
  { isBrief = false } = {},
): string[] {
  const page = pageById(finding.page);
  if (!page) return [];
  const { confirmed, open } = sortCauses(page.causes, facts);
  const singledOut = page.causes.filter((cause) => cause.id === finding.cause);
  const [first, ...others] = singledOut.length > 0 ? singledOut : [...confirmed, ...open];

  const handOver = finding.cause && first?.fix.length === 0 && first.see;
  if (handOver)
    return [
      `Cause: ${terminal.bold(first.title)}`,
      ...renderAdvice({ page: handOver }, facts, terminal, { isBrief }),
    ];

  // A cause that is only the likeliest still needs telling from the others.
  const omitted: OptionalPart[] = !isBrief ? [] : finding.cause ? ['tell', 'confirm'] : ['confirm'];
  const [title, ...details] = first ? renderCause(first, facts, terminal, omitted) : [];
  const otherTitles = others.flatMap((cause) => paragraph(`- ${cause.title}`, terminal.width - 4));
  return [
    ...(title ? [`${finding.cause ? 'Cause' : 'Likeliest cause'}: ${title}`, ...details] : []),
    ...(others.length > 0 ? ['If that is not it:', ...indent(otherTitles)] : []),
    `More: ${pageAddress(page.id, finding.cause)}`,
  ];
}
