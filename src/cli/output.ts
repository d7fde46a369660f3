/** Standard output. Node's stream for it is slow to set up, so files and pipes are written without it. */
import { fstatSync, writeSync } from 'node:fs';

const STANDARD_OUTPUT = 1;

let stream: NodeJS.WriteStream | undefined;

function onWriteError(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe early, which is no error.
  if (error.code === 'EPIPE') return;
  console.error(`sycl-doctor: cannot write the output: ${error.message}`);
  process.exit(2);
}

export const outputStream = (): NodeJS.WriteStream => (stream ??= process.stdout.on('error', onWriteError));

/** The stream, if it may lead to a terminal. */
export const outputDevice = (): NodeJS.WriteStream | undefined =>
  fstatSync(STANDARD_OUTPUT).isCharacterDevice() ? outputStream() : undefined;

export function print(text: string): void {
  let rest = Buffer.from(text);
  try {
    while (rest.length > 0 && !stream && !outputDevice())
      rest = rest.subarray(writeSync(STANDARD_OUTPUT, rest));
  } catch {
    // The stream waits for a full pipe, and meets any other error again.
  }
  if (rest.length > 0) outputStream().write(rest);
}

export const printLine = (line: string): void => print(`${line}\n`);
