import { isConfident, type Diagnosis, type Finding, type Line } from '../../diagnose/finding.ts';
import { APIS, toHex, type ErrorCode } from '../../knowledge/reference.ts';
import { EMBEDDED, pageById } from '../embedded.ts';
import { renderAdvice } from './advice.ts';
import { indent, inert, pageAddress, paragraph, type Terminal } from './terminal.ts';

const titleOf = (finding: Finding) => pageById(finding.page)!.title;

function renderLine(line: Line, isMatch: boolean, terminal: Terminal): string {
  const gutter = `${isMatch ? '>' : ' '} ${String(line.number).padStart(4)} | `;
  const text = inert(line.text);
  if (isMatch) return terminal.red(gutter + text);
  const room = terminal.width - gutter.length - 3;
  return terminal.dim(gutter + (text.length > room ? `${text.slice(0, room)}…` : text));
}

function renderFinding(finding: Finding, diagnosis: Diagnosis, terminal: Terminal): string[] {
  const isMatch = (line: Line) => line.number === finding.line && line.text === finding.text;
  const { title, summary } = pageById(finding.page)!;
  const origin = finding.file ? `, in ${inert(finding.file)}` : '';
  return [
    `${terminal.bold(title)} (${finding.confidence}${origin})`,
    ...indent([
      ...(finding.context ?? []).map((line) => renderLine(line, isMatch(line), terminal)),
      '',
      ...paragraph(summary, terminal.width - 2),
      '',
      ...renderAdvice(finding, finding.facts ?? diagnosis.facts, terminal),
    ]),
  ];
}

function renderCode(code: ErrorCode, terminal: Terminal): string[] {
  return [
    `${terminal.bold(code.name)}: ${code.value} (${toHex(code.value)}) in ${APIS[code.api]}`,
    ...indent(paragraph(code.meaning ?? '', terminal.width - 2).filter(Boolean)),
    ...indent(code.pages.map((page) => `See: ${pageAddress(page)}`)),
  ];
}

function renderNoMatch({ errorLine }: Diagnosis, terminal: Terminal): string[] {
  const troubleshooter = EMBEDDED.siteUrl ? `${EMBEDDED.siteUrl}troubleshoot/` : "the site's troubleshooter";
  return [
    'No known failure matches.',
    ...(errorLine
      ? ['The line most like an error:', ...indent([renderLine(errorLine, true, terminal)])]
      : []),
    `Check this machine with \`sycl-doctor probe\`, or answer a few questions in ${troubleshooter}.`,
  ];
}

export function renderDiagnosis(diagnosis: Diagnosis, terminal: Terminal): string {
  const confident = diagnosis.findings.filter(isConfident);
  const guesses = diagnosis.findings.filter((finding) => !isConfident(finding) && !finding.consequenceOf);
  const guessLines = guesses.flatMap((finding) => [titleOf(finding), ...indent([pageAddress(finding.page)])]);
  const isBareCode = diagnosis.codes.length > 0 && !diagnosis.errorLine;
  const blocks = [
    ...confident.map((finding) => renderFinding(finding, diagnosis, terminal)),
    ...(confident.length === 0 ? diagnosis.codes.map((code) => renderCode(code, terminal)) : []),
    confident.length === 0 && !isBareCode ? renderNoMatch(diagnosis, terminal) : [],
    diagnosis.notes.flatMap((note) => paragraph(`Note: ${note}`, terminal.width)),
    guessLines.length > 0 ? ['Possibly related:', ...indent(guessLines)] : [],
  ];
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => `${block.join('\n')}\n`)
    .join('\n');
}
