/**
 * Records as sorted lines of `key<tab>JSON`. A log needs a handful of them, and parsing them all would take longer
 * than diagnosing it.
 */
export type Table<Value> = string & { readonly values?: Value };

type Key = string | number;

export const toTable = <Value>(entries: Iterable<readonly [Key, Value]>): Table<Value> =>
  Array.from(entries, ([key, value]) => `${key}\t${JSON.stringify(value)}\n`)
    .sort()
    .join('');

/** Where the first line starts that sorts at or after `start`. */
function seek(table: string, start: string): number {
  let low = 0;
  let high = table.length;
  while (low < high) {
    const line = table.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    if (table.slice(line, line + start.length) < start) low = table.indexOf('\n', line) + 1;
    else high = line;
  }
  return low;
}

export function lookUp<Value>(table: Table<Value>, key: Key): Value | undefined {
  const start = `${key}\t`;
  const line = seek(table, start);
  if (!table.startsWith(start, line)) return undefined;
  return JSON.parse(table.slice(line + start.length, table.indexOf('\n', line))) as Value;
}

/** The keys that start with `prefix`, in order. */
export function keysOf(table: string, prefix = ''): string[] {
  const lines = table.slice(seek(table, prefix), seek(table, `${prefix}\x7f`)).split('\n');
  return lines.slice(0, -1).map((line) => line.slice(0, line.indexOf('\t')));
}
