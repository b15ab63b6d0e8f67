// Why a value does not fit its schema. ajv and zod give the verdict; this is asked afterwards, so that both read alike.
import { patternInWords, type Schema } from "./json-schema.ts";
import { suggestion } from "./refusal.ts";
import {
  choicesOf,
  describeValue,
  describeWanted,
  isFunction,
  isTable,
  LUA,
  type Notation,
  remedyAmong,
} from "./value-words.ts";

type Path = readonly (string | number)[];

export interface Mismatch {
  /** A field that is `unknown` or `missing` is the last step. */
  readonly path: Path;
  readonly kind: "wrong" | "unknown" | "missing";
  /** What follows a `wrong` value's name. For the others it is the remedy, as whole sentences. */
  readonly words: string;
}

const TYPES: Record<string, (value: unknown) => boolean> = {
  integer: Number.isInteger,
  number: Number.isFinite,
  string: (value) => typeof value === "string",
  boolean: (value) => typeof value === "boolean",
  null: (value) => value === null,
  array: Array.isArray,
  object: isTable,
};

function hasTypeOf({ type, luaType, oneOf }: Schema, value: unknown): boolean {
  if (oneOf || luaType === "table") return isTable(value);
  if (luaType?.startsWith("fun(")) return isFunction(value);
  return type === undefined || [type].flat().some((each) => TYPES[each](value));
}

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

function faultInNumber({ minimum, exclusiveMinimum, maximum }: Schema, value: number): string | undefined {
  if (exclusiveMinimum !== undefined && value <= exclusiveMinimum)
    return `must be more than ${exclusiveMinimum}, not ${value}.`;
  if (minimum !== undefined && value < minimum) return `must be at least ${minimum}, not ${value}.`;
  return maximum !== undefined && value > maximum ? `must be at most ${maximum}, not ${value}.` : undefined;
}

function faultInLength(length: number, least = 0, most = Infinity, one: string, many: string): string | undefined {
  if (length > most) return `must have at most ${counted(most, one, many)}, not ${length}.`;
  if (length >= least) return undefined;
  const wanted = `at least ${counted(least, one, many)}`;
  return length === 0 ? `is empty. Give it ${wanted}.` : `must have ${wanted}, not ${length}.`;
}

class Comparison {
  constructor(
    private readonly root: Schema,
    private readonly notation: Notation,
  ) {}

  *mismatches(written: Schema, value: unknown, path: Path): Generator<Mismatch, void> {
    const schema = this.resolved(written);
    if (schema.anyOf) return yield* this.inUnion(schema, schema.anyOf, value, path);
    const words = this.faultIn(schema, value);
    if (words !== undefined) yield { path, kind: "wrong", words };
    else if (Array.isArray(value))
      for (const [index, item] of value.entries()) yield* this.mismatches(schema.items ?? {}, item, [...path, index]);
    else if (isTable(value))
      yield* schema.oneOf ? this.inVariant(schema.oneOf, value, path) : this.inFields(schema, value, path);
  }

  private resolved(schema: Schema): Schema {
    return schema.$ref === undefined ? schema : { ...this.root.$defs?.[schema.$ref.replace("#/$defs/", "")] };
  }

  private fits(schema: Schema, value: unknown): boolean {
    return this.mismatches(schema, value, []).next().done === true;
  }

  private mustBe(schema: Schema, value: unknown): string {
    const isRagged = this.notation === LUA && schema.type === "array" && isTable(value);
    const found = isRagged ? "a table with names or gaps" : describeValue(value, this.notation);
    return `must be ${describeWanted(schema, this.notation)}, not ${found}.`;
  }

  /** In the value itself, and not in what it holds. */
  private faultIn(schema: Schema, value: unknown): string | undefined {
    const choices = choicesOf(schema);
    const cannotBe = () => `cannot be ${describeValue(value, this.notation)}.`;
    if (choices && !(schema.enum ?? choices).includes(value))
      return typeof value === "string"
        ? cannotBe() + remedyAmong(value, choices.map(String))
        : this.mustBe(schema, value);
    if (!hasTypeOf(schema, value)) {
      // Quotes round a number are the whole mistake, and its range would only hide that.
      const isQuoted = typeof value === "string" && /^-?\d+$/.test(value) && hasTypeOf(schema, Number(value));
      return this.mustBe(isQuoted ? { type: "number" } : schema, value);
    }
    if (typeof value === "number") return faultInNumber(schema, value);
    if (Array.isArray(value)) return faultInLength(value.length, schema.minItems, schema.maxItems, "entry", "entries");
    if (typeof value !== "string") return undefined;
    if (schema.pattern !== undefined && !new RegExp(schema.pattern).test(value))
      return `${cannotBe()} Use ${patternInWords(schema.pattern)}.`;
    return faultInLength(value.length, schema.minLength, schema.maxLength, "character", "characters");
  }

  /** It follows the one option that was plainly meant, or else names them all in one message. */
  private *inUnion(union: Schema, options: readonly Schema[], value: unknown, path: Path): Generator<Mismatch, void> {
    if (options.some((option) => this.fits(option, value))) return;
    const meant = options.filter((option) => hasTypeOf(option, value));
    if (meant.length === 1 && !choicesOf(meant[0]) && meant[0].pattern === undefined)
      return yield* this.mismatches(meant[0], value, path);
    const names = options.flatMap((option) => choicesOf(option) ?? []).map(String);
    const nearest = typeof value === "string" ? suggestion(value, names) : "";
    const hint = nearest.endsWith("?") ? nearest : "";
    yield { path, kind: "wrong", words: this.mustBe(union, value) + hint };
  }

  /** Variants are told apart by their `kind`. */
  private inVariant(
    variants: readonly Schema[],
    value: Record<string, unknown>,
    path: Path,
  ): Generator<Mismatch, void> {
    const kinds = variants.map(({ properties }) => properties?.kind.const);
    const anyKind = { properties: { kind: { enum: kinds } }, required: ["kind"] };
    return this.inFields(variants[kinds.indexOf(value.kind)] ?? anyKind, value, path);
  }

  private *inFields(schema: Schema, value: Record<string, unknown>, path: Path): Generator<Mismatch, void> {
    const { properties = {}, required = [], additionalProperties: others = true, propertyNames = {} } = schema;
    for (const [name, field] of Object.entries(value)) {
      const at = [...path, name];
      const wanted = Object.hasOwn(properties, name) ? properties[name] : others;
      const names = wanted === false ? Object.keys(properties) : choicesOf(propertyNames)?.map(String);
      const faultInName = this.faultIn(propertyNames, name);
      if (names && !names.includes(name))
        yield { path: at, kind: "unknown", words: suggestion(name, names).trim() || this.remedyForStray(names) };
      else if (faultInName !== undefined) yield { path, kind: "wrong", words: `has a key that ${faultInName}` };
      else if (typeof wanted === "object" && field !== undefined) yield* this.mismatches(wanted, field, at);
    }
    for (const name of required.filter((each) => value[each] === undefined)) {
      const wanted = describeWanted(this.resolved(properties[name] ?? {}), this.notation);
      yield { path: [...path, name], kind: "missing", words: `It must be ${wanted}.` };
    }
  }

  private remedyForStray(names: readonly string[]): string {
    return names.length === 0 ? "Remove it." : "Remove it, or look up its name in the API reference.";
  }
}

/** For a value that has been refused. There is always at least one, and at most one for each place in it. */
export function mismatchesIn(schema: Schema, value: unknown, notation: Notation): Mismatch[] {
  const found = [...new Comparison(schema, notation).mismatches(schema, value, [])];
  return found.length > 0 ? found : [{ path: [], kind: "wrong", words: "is not as the API reference describes it." }];
}
