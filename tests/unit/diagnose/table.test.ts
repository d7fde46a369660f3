import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysOf, lookUp, toTable } from '../../../src/diagnose/table.ts';

// Few letters, so that keys often start with one another.
const key = fc.stringMatching(/^[ab+_-]{1,4}$/);
const records = fc.uniqueArray(fc.tuple(key, fc.string({ unit: 'binary' })), { selector: ([name]) => name });

test('a table gives each value back, and nothing for a key that it lacks', async () => {
  await fc.assert(
    fc.property(records, key, (entries, other) => {
      const table = toTable(entries);
      for (const [name, value] of entries) expect(lookUp(table, name)).toBe(value);
      expect(lookUp(table, other)).toBe(new Map(entries).get(other));
    }),
    { seed: 11 },
  );
});

test('a table lists its keys by how they start', async () => {
  await fc.assert(
    fc.property(records, fc.constantFrom('', 'a', 'b-', 'z'), (entries, prefix) => {
      const wanted = entries.map(([name]) => name).filter((name) => name.startsWith(prefix));
      expect(keysOf(toTable(entries), prefix)).toEqual(wanted.sort());
    }),
    { seed: 12 },
  );
});
