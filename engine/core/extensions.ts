// How a higher system adds to a lower one, which knows nothing of it: by handling its hooks, and filling its registries.
import { z } from "zod";

/** Anything that carries the extensions, as every world does. */
export interface Extended {
  readonly extensions: Extensions;
}

export interface Handler<World> {
  readonly hook: object;
  readonly order: number;
  readonly handle: (world: World, ...given: never[]) => unknown;
}

export interface Registration {
  readonly registry: { readonly name: string };
  readonly entries: Readonly<Record<string, unknown>>;
}

const NO_HANDLERS: readonly never[] = [];

/** What the systems of an engine have added. */
export class Extensions {
  private readonly handlers = new Map<object, unknown[]>();
  private readonly registries = new Map<string, Map<string, unknown>>();

  /** Handlers of equal order, and entries, keep the order in which they are given. */
  constructor(handlers: readonly Handler<never>[], registrations: readonly Registration[]) {
    for (const { hook, handle } of handlers.toSorted((first, second) => first.order - second.order))
      this.handlers.set(hook, [...this.handlersOf(hook), handle]);
    for (const { registry, entries } of registrations) {
      const all = this.entriesOf(registry.name);
      for (const [name, entry] of Object.entries(entries)) {
        if (all.has(name)) throw new Error(`Two systems add "${name}" to the ${registry.name}.`);
        all.set(name, entry);
      }
      this.registries.set(registry.name, all);
    }
  }

  handlersOf(hook: object): readonly unknown[] {
    return this.handlers.get(hook) ?? NO_HANDLERS;
  }

  entriesOf(registry: string): Map<string, unknown> {
    return this.registries.get(registry) ?? new Map<string, unknown>();
  }
}

/** As a method, so that hooks for different kinds of id can share a list, as those of figures do. */
interface Handling<Given extends unknown[], Result> {
  handle(this: void, world: Extended, ...given: Given): Result;
}

/** A call that is made at once, in the middle of a rule. A signal, by contrast, waits until the rule is done. */
export class Hook<Given extends unknown[], Result = void> {
  /** Some hooks run at every decision, and an engine has only one set of extensions. */
  private knownIn: Extensions | undefined = undefined;
  private known: readonly unknown[] = NO_HANDLERS;

  /** For a system's `hooks`. Lower orders run first. */
  handledBy<World>(handle: (world: World, ...given: Given) => Result, order = 0): Handler<World> {
    return { hook: this, order, handle: handle as (world: World, ...given: unknown[]) => Result };
  }

  run(world: Extended, ...given: Given): void {
    for (const handle of this.handlersIn(world)) handle(world, ...given);
  }

  /** Every answer, in order. */
  all(world: Extended, ...given: Given): Result[] {
    return this.handlersIn(world).map((handle) => handle(world, ...given));
  }

  /** The first answer that is not undefined. */
  first(world: Extended, ...given: Given): Result | undefined {
    for (const handle of this.handlersIn(world)) {
      const answer = handle(world, ...given);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  /** Whether any handler says yes. */
  some(world: Extended, ...given: Given): boolean {
    return this.handlersIn(world).some((handle) => handle(world, ...given));
  }

  /** For a caller that runs too often to spread its arguments. */
  handlersIn({ extensions }: Extended) {
    if (this.knownIn !== extensions) [this.knownIn, this.known] = [extensions, extensions.handlersOf(this)];
    // `handledBy` vouched for the arguments, and the one real world has what every system declared.
    return this.known as readonly Handling<Given, Result>["handle"][];
  }
}

/** A table of named entries, such as the kinds of event. */
export class Registry<Entry> {
  /** `name` is plural, and no other registry has it. */
  constructor(readonly name: string) {}

  /** For a system's `registers`. */
  with(entries: Readonly<Record<string, Entry>>): Registration {
    return { registry: this, entries };
  }

  /** In the order of the systems. */
  in({ extensions }: Extended): ReadonlyMap<string, Entry> {
    // Only `with` puts entries in.
    return extensions.entriesOf(this.name) as Map<string, Entry>;
  }

  /** For a name that the compiler has vouched for. */
  get(world: Extended, name: string): Entry {
    const entry = this.in(world).get(name);
    if (entry === undefined) throw new RangeError(`No system adds "${name}" to the ${this.name}.`);
    return entry;
  }

  /** For a field of a result. The reference lists the names that it can hold. */
  get nameSchema(): z.ZodString {
    return z.string().meta({ namesFrom: this.name });
  }
}
