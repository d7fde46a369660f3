import { relative, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';

export const MAIN = 'src/cli/main.ts';

/** Each is bundled with all that it imports, and compiled only when one of its exports is first used. */
const APART = [
  ...['probe', 'explain', 'run', 'show', 'isa'].map((command) => `src/cli/commands/${command}.ts`),
  'src/diagnose/words/sentence.ts',
];

const leaveApart: Plugin = {
  name: 'leave-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir, kind }) => {
      const name = relative('.', resolve(resolveDir, path)).replaceAll('\\', '/');
      return kind !== 'entry-point' && APART.includes(name) ? { path: name, external: true } : undefined;
    });
  },
};

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node18',
    mainFields: ['module', 'main'],
    loader: { '.cpp': 'text', '.cl': 'text', '.py': 'text', '.txt': 'text' },
    external: ['virtual:embedded'],
    // The whole module loads Node's web streams and 400 kB of tables. The CLI uses one function of it.
    alias: { '@exodus/bytes/encoding-browser.js': './node_modules/@exodus/bytes/fallback/encoding.api.js' },
    plugins: [leaveApart],
    write: false,
  });
  return outputFiles[0]!.text;
}

/** The CLI's code, as CommonJS modules by name. */
export const buildBundles = () =>
  Promise.all([MAIN, ...APART].map(async (name) => ({ name, code: await bundle(name) })));
