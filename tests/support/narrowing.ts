// Finding what a later API has taken away from an earlier one.

/** An input is something that a program hands over, and an output something that it reads. */
type Way = "input" | "output";

const BOUNDS = {
  minimum: -1,
  exclusiveMinimum: -1,
  minLength: -1,
  minItems: -1,
  maximum: 1,
  exclusiveMaximum: 1,
  maxLength: 1,
  maxItems: 1,
};

function resolved(schema, root) {
  return schema.$ref ? resolved(root.$defs[schema.$ref.split("/").at(-1)], root) : schema;
}

function* inFields(old, now, way: Way, path: string, deeper) {
  for (const [name, field] of Object.entries(old.properties ?? {})) {
    if (now.properties?.[name]) yield* deeper(field, now.properties[name], `${path}.${name}`);
    else yield `${path}.${name} is gone`;
  }
  const [promised, kept] = way === "input" ? [now, old] : [old, now];
  for (const name of (promised.required ?? []).filter((each) => !kept.required?.includes(each)))
    yield `${path}.${name} ${way === "input" ? "must now be given" : "may now be missing"}`;
  for (const part of ["items", "additionalProperties"])
    if (typeof old[part] === "object" && typeof now[part] === "object")
      yield* deeper(old[part], now[part], `${path}[]`);
}

function* inValues(old, now, way: Way, path: string) {
  const [within, around] = way === "input" ? [old, now] : [now, old];
  const isWidened = within.type === "integer" && around.type === "number";
  if (around.type !== undefined && String(within.type) !== String(around.type) && !isWidened)
    yield `${path} is of another type`;
  const [before, after] = [old, now].map((schema) => schema.enum ?? ("const" in schema ? [schema.const] : undefined));
  for (const value of after ? (before ?? (way === "input" ? ["any"] : [])) : [])
    if (!after.includes(value)) yield `${path} can no longer be ${value}`;
  if (way === "output") return;
  // A closed list may open into a pattern, if that takes all that was on it.
  const takesAll = before?.every((value) => new RegExp(now.pattern).test(value));
  if (now.pattern !== undefined && now.pattern !== old.pattern && !takesAll) yield `${path} has another pattern`;
  if ("default" in old && JSON.stringify(old.default) !== JSON.stringify(now.default))
    yield `${path} has another default`;
  for (const [bound, sign] of Object.entries(BOUNDS))
    if (bound in now && sign * now[bound] < sign * (old[bound] ?? sign * Infinity))
      yield `${path} has a tighter ${bound}`;
}

export function narrowingsOfSchema(oldRoot, newRoot, way: Way, name: string): string[] {
  const walking = new Set();
  function* compare(given, current, path: string) {
    const [old, now] = [resolved(given, oldRoot), resolved(current, newRoot)];
    if (walking.has(old)) return;
    const [olds, nows] = [old, now].map((schema) => schema.anyOf ?? schema.oneOf);
    walking.add(old);
    if (olds ?? nows) {
      walking.delete(olds ? undefined : old);
      for (const branch of olds ?? [old]) {
        const tries = (nows ?? [now]).map((other) => [...compare(branch, other, path)]);
        yield* tries.sort((first, second) => first.length - second.length)[0];
      }
    } else {
      yield* inValues(old, now, way, path);
      yield* inFields(old, now, way, path, compare);
    }
    walking.delete(old);
  }
  return [...compare(oldRoot, newRoot, name)];
}

function* inEntry(old, now) {
  const { name } = old;
  if (now.permission !== undefined && now.permission !== old.permission) yield `${name} needs another permission`;
  if (now.effect !== old.effect) yield `${name} has another effect`;
  for (const [position, parameter] of now.parameters.entries()) {
    const before = old.parameters[position];
    if (before) yield* narrowingsOfSchema(before.schema, parameter.schema, "input", `${name}(${parameter.name})`);
    if (!parameter.optional && (before?.optional ?? true)) yield `${name}(${parameter.name}) must now be given`;
  }
  if (now.parameters.length < old.parameters.length) yield `${name} takes fewer arguments`;
  if (!old.returns) return;
  if (!now.returns || (now.returns.optional && !old.returns.optional)) yield `${name} may now return nothing`;
  else yield* narrowingsOfSchema(old.returns.schema, now.returns.schema, "output", name);
}

function* inEach(olds, nows, key: string, compare = (_old, _now) => [] as Iterable<string>) {
  for (const old of olds) {
    const now = nows.find((each) => each[key] === old[key]);
    yield* now ? compare(old, now) : [`${old[key]} is gone`];
  }
}

const listed = (names: string[]) => names.map((name) => ({ name }));

export function narrowingsOfApi(old, now): string[] {
  const names = (pick: (api) => string[]) => inEach(listed(pick(old)), listed(pick(now)), "name");
  return [
    ...inEach(old.entries, now.entries, "name", inEntry),
    ...inEach(old.world_events, now.world_events, "kind"),
    ...inEach(old.interface_events, now.interface_events, "kind", (before, after) =>
      narrowingsOfSchema(before.record, after.record, "output", before.kind),
    ),
    ...inEach(old.slots, now.slots, "name", (before, after) =>
      inEach(
        ...([before, after].map((slot) => listed([...Object.keys(slot.props), ...slot.standard_contributions])) as [
          object[],
          object[],
        ]),
        "name",
      ),
    ),
    ...narrowingsOfSchema(old.world_event_record, now.world_event_record, "output", "an event"),
    ...narrowingsOfSchema(old.common_props, now.common_props, "input", "a widget"),
    ...Object.keys(old.shapes).flatMap((kind) =>
      narrowingsOfSchema(old.shapes[kind], now.shapes[kind] ?? {}, "input", kind),
    ),
    ...Object.keys(old.names).flatMap((kind) => [...names((api) => api.names[kind] ?? [])]),
    ...names((api) => Object.keys({ ...api.modules, ...api.permissions, ...api.rejections })),
  ];
}
