const COMMENT_END = '*/';
const STAND_IN = '*@/';

/** One wide character would make Node hold the whole file at two bytes a character. */
const toAscii = (source: string) =>
  source.replace(/[\x7f-\uffff]/g, (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * Code and JSON that the one-file CLI carries in comments. Node skips a comment many times faster than code or a
 * string, so a command pays only for the parts that it takes out. Each method returns an expression for its value.
 */
export class Archive {
  readonly #parts: string[] = [];

  text(text: string): string {
    if (text.includes(STAND_IN)) throw new Error(`the CLI cannot carry text with "${STAND_IN}" in it`);
    const name = `part${this.#parts.length}`;
    const [head, tail] = [`function ${name}() {/*`, `${COMMENT_END}}`];
    this.#parts.push(head + toAscii(text).replaceAll(COMMENT_END, STAND_IN) + tail);
    const slice = `String(${name}).slice(${head.length}, -${tail.length})`;
    return text.includes(COMMENT_END) ? `${slice}.replaceAll('${STAND_IN}', '${COMMENT_END}')` : slice;
  }

  json(value: unknown): string {
    return `JSON.parse(${this.text(JSON.stringify(value))})`;
  }

  /** An object whose members, this many levels down, are taken out when they are first read. */
  lazy(value: unknown, depth: number): string {
    if (typeof value === 'string') return this.text(value);
    if (depth === 0 || Array.isArray(value)) return this.json(value);
    const getters = Object.entries(value as object).map(
      ([key, member]) =>
        `get ${key}() { return Object.defineProperty(this, '${key}', { value: ${this.lazy(member, depth - 1)} }).${key}; }`,
    );
    return `{\n${getters.join(',\n')}}`;
  }

  toString(): string {
    return `${this.#parts.join('\n')}\n`;
  }
}
