import type { Facts } from '../knowledge/facts.ts';
import { squeeze } from '../knowledge/phrases.ts';
import { singleCause } from './causes.ts';
import { codesIn } from './codes.ts';
import { errorLines } from './error-lines.ts';
import { factsFromLog, notesOn } from './facts/index.ts';
import { isConfident, type Diagnosis, type Finding, type Line } from './finding.ts';
import { guessFromErrors, guessFromSentence } from './guess.ts';
import type { DiagnosisData } from './index-data.ts';
import { rankMatches, type Match } from './rank.ts';
import { Scanner, type Scan } from './scan/scanner.ts';
import { namesAnotherStack, namesOurStack } from './stacks.ts';
import { lookUp } from './table.ts';

const MOST_GUESSES = 3;

function toFindings(data: DiagnosisData, matches: Match[], facts: Facts): Finding[] {
  const pages = [...new Set(matches.map((match) => match.rule.page))];
  return pages.map((page) => {
    const ofPage = matches.filter((match) => match.rule.page === page);
    const { sighting, confidence, consequenceOf } = ofPage[0]!;
    const naming = ofPage.find((match) => match.rule.cause && isConfident(match) === isConfident(ofPage[0]!));
    return {
      page,
      confidence,
      cause: singleCause(lookUp(data.causes, page) ?? [], facts, naming?.rule.cause),
      line: sighting.line.number,
      text: sighting.line.text,
      context: [...sighting.before.slice(-2), sighting.line, ...sighting.after.slice(0, 2)],
      consequenceOf,
    };
  });
}

function toGuesses(pages: string[], matched: Finding[], line?: Line): Finding[] {
  return [...new Set(pages)]
    .filter((page) => !matched.some((finding) => finding.page === page))
    .slice(0, MOST_GUESSES)
    .map((page) => ({
      page,
      confidence: 'possible',
      line: line?.number,
      text: line?.text,
      context: line && [line],
    }));
}

/**
 * `known` holds facts from outside the log, such as the probe's. They win over the log's own.
 * The `command` that wrote the log may be all that tells whose log it is.
 */
export function interpret(data: DiagnosisData, scan: Scan, known: Facts = {}, command = ''): Diagnosis {
  const text = scan.excerpt.map((line) => line.text).join('\n');
  const facts = { ...factsFromLog(data, text), ...known };
  const isOurs = namesOurStack(text) || namesOurStack(command);
  const isForeign = !isOurs && namesAnotherStack(text);
  const matched = toFindings(
    data,
    rankMatches(scan.sightings, { lines: scan.excerpt, text: squeeze(text), isOurs, isForeign }),
    facts,
  );

  const isExplained = matched.some(isConfident);
  const errors = isExplained ? [] : errorLines(scan.excerpt, data.signatures.harmless);
  const codes = codesIn(data, text, [...matched, ...errors].map((line) => line.text).join('\n'));
  const guesses =
    isExplained || isForeign
      ? []
      : [
          ...guessFromSentence(data, text),
          ...guessFromErrors(data, { lines: scan.excerpt, errors, codes, isOurs }),
        ];
  const findings = [...matched, ...toGuesses(guesses, matched, errors[0])];
  return {
    findings,
    facts,
    notes: findings.length > 0 ? notesOn(data, facts) : [],
    codes,
    errorLine: errors[0],
  };
}

export function diagnose(data: DiagnosisData, log: string, known: Facts = {}): Diagnosis {
  const scanner = new Scanner(data.signatures);
  scanner.push(new TextEncoder().encode(log));
  return interpret(data, scanner.finish(), known);
}
