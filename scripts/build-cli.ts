/** Bundles the CLI, with the knowledge inside, into one file. Needs neither Astro nor a new Node. */
import { chmod, mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import type { Embedded } from '../src/cli/embedded.ts';
import { toPrintedPage } from '../src/cli/printed-page.ts';
import { toTable } from '../src/diagnose/table.ts';
import { requireValidContent } from './checked-content.ts';
import { Archive } from './cli/archive.ts';
import { buildBundles, MAIN } from './cli/bundles.ts';

const outfile = process.argv[2] ?? 'dist/sycl-doctor.mjs';
const { knowledge, data } = requireValidContent();

const small: Omit<Embedded, 'diagnosis' | 'pages'> = {
  version: manifest.version,
  siteUrl: process.env.SITE_URL?.replace(/\/*$/, '/').replace(/^\/$/, '') || undefined,
  trackers: knowledge.trackers,
};
const large: Omit<Embedded, keyof typeof small> = {
  diagnosis: data,
  pages: toTable(knowledge.pages.map((page) => [page.id, toPrintedPage(page)])),
};

const archive = new Archive();
const sources = (await buildBundles()).map(({ name, code }) => `'${name}': () => ${archive.text(code)}`);

const loader = `#!/usr/bin/env node
// sycl-doctor's code and pages are in the comments below. Each part is read when a command needs it.
const builtIn = process.getBuiltinModule ?? (await import('node:module')).createRequire(import.meta.url);
const sources = {
${sources.join(',\n')},
};
const embedded = Object.assign(${archive.lazy(large, 3)}, ${archive.json(small)});
const modules = { 'virtual:embedded': { exports: { embedded } } };

function load(filename) {
  if (!modules[filename]) {
    const run = builtIn('node:vm').compileFunction(sources[filename](), ['module', 'require'], { filename });
    run((modules[filename] = {}), require);
  }
  return modules[filename].exports;
}

function require(name) {
  return name.startsWith('node:') ? builtIn(name) : new Proxy({}, { get: (_, key) => load(name)[key] });
}

load('${MAIN}');

`;

await mkdir(dirname(outfile), { recursive: true });
await writeFile(outfile, loader + String(archive));
await chmod(outfile, 0o755);
