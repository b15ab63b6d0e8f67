// Plain text with named gaps, such as "{stem} Wood": filling them, and finding what they were filled with.

const GAP = /\{(\w+)\}/g;

export function fillTemplate(template: string, values: Readonly<Record<string, string | number>>): string {
  return template.replace(GAP, (written, name: string) => String(values[name] ?? written));
}

const patterns = new Map<string, RegExp>();

function patternOf(template: string): RegExp {
  const pieces = template.split(GAP);
  const source = pieces.map((piece, position) => {
    if (position % 2 === 0) return piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const isRepeated = pieces.some((other, at) => at % 2 === 1 && at < position && other === piece);
    return isRepeated ? `\\k<_${piece}>` : `(?<_${piece}>.*?)`;
  });
  return new RegExp(`^${source.join("")}$`, "s");
}

/** Undefined if `text` cannot have been made from it. */
export function matchTemplate(template: string, text: string): Record<string, string | undefined> | undefined {
  const pattern = patterns.get(template) ?? patternOf(template);
  patterns.set(template, pattern);
  const match = pattern.exec(text);
  if (!match) return undefined;
  return Object.fromEntries(Object.entries(match.groups ?? {}).map(([name, value]) => [name.slice(1), value]));
}
