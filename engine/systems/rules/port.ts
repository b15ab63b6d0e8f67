// All that this system knows of a package's rules. The scripting layer supplies them, so nothing here knows Lua.
import type { PackageSetting, SettingValue } from "../../api/settings.ts";
import type { PackName } from "../../catalog/catalog.ts";
import type { Language } from "../../catalog/translation/language.ts";
import type { Fault } from "../../core/fault.ts";
import type { Plain } from "../../core/plain.ts";
import type { EventRules } from "../../kernel/history/event.ts";
import type { FieldHolder } from "../../kernel/vocabulary/fields.ts";
import type { World } from "../../kernel/base/world.ts";

/** One function of the rules, and where it was declared. */
export interface Callee {
  /** The same in every run of one source. */
  readonly number: number;
  readonly file: string | undefined;
  readonly line: number | undefined;
}

export type Trigger =
  | { readonly on: "start" | "upgrade" }
  | { readonly on: "event"; readonly pattern: string; readonly isEverywhere: boolean }
  | { readonly on: "period"; readonly ticks: number; readonly offset: number; readonly storyteller?: string }
  | { readonly on: "timer" | "effect"; readonly name: string };

export interface FieldDeclaration {
  /** `<package>/<id>`. */
  readonly name: string;
  readonly on: FieldHolder;
  readonly type: "boolean" | "integer" | "string";
  readonly default: SettingValue;
  readonly title: string | undefined;
}

export interface EntryDeclaration {
  readonly description: string;
  /** Throws a Refusal if the arguments have the wrong shape. */
  readonly checkArguments: (given: unknown) => Plain;
}

/** All but the handlers are by their ids within the package. */
export interface Declarations {
  /** In the order in which they run. */
  readonly handlers: (Trigger & { readonly callee: Callee })[];
  readonly fields: Map<string, FieldDeclaration>;
  readonly options: Map<string, PackageSetting>;
  readonly eventKinds: Map<string, EventRules>;
  readonly conditions: Map<string, Callee>;
  readonly queries: Map<string, EntryDeclaration & { readonly run: Callee }>;
  readonly commands: Map<string, EntryDeclaration & { readonly check: Callee | undefined; readonly apply: Callee }>;
}

/** Data that a run has put by, and that only a run can read. */
export class KeptValue {
  constructor(readonly text: string) {}
}

export interface Call {
  readonly callee: Callee;
  readonly given?: Plain | KeptValue;
  readonly mayChange: boolean;
  /** How many of the values that it returns are wanted. */
  readonly results?: number;
}

export interface CallOutcome {
  readonly steps: number;
  readonly values: readonly Plain[];
  readonly fault?: Fault;
}

/** One source, running in one world. */
export interface RulesRun {
  readonly stateBytes: number;
  /** It is given the whole world, of which this file can name only the kernel's part. */
  call(world: World, call: Call): CallOutcome;
  /** Gives the state the defaults that it lacks. */
  fillDefaults(): void;
  saveState(): string;
  /** For reading by eye. */
  showState(): Plain;
}

export interface RulesSource extends PackName {
  /** Of every file that it has loaded. */
  readonly fingerprint: string;
  readonly declarations: Declarations;
  /** It is the base content's, so no save needs it as a package. */
  readonly isBase?: boolean;
  /** A key of the package's locale file, in words. Anything else is given back as it is. */
  translate(text: string, language: Language): string;
  /** `state` is what `saveState` gave, or empty. */
  start(state: string): RulesRun;
}

/** `hex/caught` is the first's, and is its second. */
export function packageAndId(name: string): [packageId: string, id: string] {
  const slash = name.indexOf("/");
  return [name.slice(0, Math.max(0, slash)), name.slice(slash + 1)];
}

/** The ids of those that it tells the story for. */
export function storytellersOf({ declarations }: RulesSource): string[] {
  return declarations.handlers.flatMap((handler) => (handler.on === "period" ? (handler.storyteller ?? []) : []));
}
