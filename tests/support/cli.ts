import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** The built CLI. */
export const CLI = resolve(process.env.SYCL_DOCTOR_CLI ?? 'dist/sycl-doctor.mjs');

export function runCli(args, options = {}) {
  const result = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { ...result, json: () => JSON.parse(result.stdout) };
}

/** Runs a shell script in which `"$0" "$1"` is the CLI. */
export const inShell = (script, options = {}) =>
  spawnSync('sh', ['-c', script, process.execPath, CLI], { encoding: 'utf8', ...options });

/** A folder with these files in it, removed when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
