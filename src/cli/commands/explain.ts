import { fstatSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isConfident } from '../../diagnose/finding.ts';
import { mergeDiagnoses } from '../../diagnose/merge.ts';
import { diagnoseStream, UnreadableLog } from '../../diagnose/read-log.ts';
import { Scanner } from '../../diagnose/scan/scanner.ts';
import { EMBEDDED } from '../embedded.ts';
import { readInput } from '../log-input.ts';
import { outputDevice, print, printLine } from '../output.ts';
import { renderDiagnosis } from '../render/diagnosis.ts';
import { inert, terminalFor } from '../render/terminal.ts';
import { describeFileError, printJson, UsageError } from '../usage.ts';

const HELP = `Usage: sycl-doctor explain [FILE...] [--json]

Finds known failures in logs: plain, UTF-16 or .gz, up to 4 GB each. With no FILE, or "-", reads standard input:
  make 2>&1 | sycl-doctor explain

Exit status: 0 a certain or likely finding, 1 none, 2 unreadable input.`;

async function diagnoseFile(file: string) {
  const { diagnosis: data } = EMBEDDED;
  try {
    return await diagnoseStream(data, readInput(file), {}, new Scanner(data.signatures, Buffer.alloc));
  } catch (error) {
    const reason = error instanceof UnreadableLog ? error.message : describeFileError(error);
    return new UsageError(`${file === '-' ? 'standard input' : inert(file)}: ${reason}`);
  }
}

export async function main(args: string[]): Promise<number> {
  const options = { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) {
    printLine(HELP);
    return 0;
  }
  if (positionals.length === 0 && fstatSync(0).isCharacterDevice() && process.stdin.isTTY) {
    console.error(
      `Paste the log, then press ${process.platform === 'win32' ? 'Ctrl-Z and Enter' : 'Ctrl-D'}.`,
    );
  }

  const logs = [];
  let hasUnreadable = false;
  for (const file of positionals.length > 0 ? positionals : ['-']) {
    const result = await diagnoseFile(file);
    if (result instanceof UsageError) console.error(`sycl-doctor: ${result.message}`);
    else logs.push({ file, diagnosis: result });
    hasUnreadable ||= result instanceof UsageError;
  }
  if (logs.length === 0) return 2;

  const diagnosis = mergeDiagnoses(logs);
  if (values.json) printJson(diagnosis);
  else print(renderDiagnosis(diagnosis, terminalFor(outputDevice())));
  return hasUnreadable ? 2 : diagnosis.findings.some(isConfident) ? 0 : 1;
}
