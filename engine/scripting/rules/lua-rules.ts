// One package's rules in a Lua state of their own: loading and sealing them, and calling into them.
import { isRejection } from "../../api/definition.ts";
import { withStoredNames } from "../../catalog/translation/speaking.ts";
import { describeFault } from "../../core/fault.ts";
import type { Plain } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Command, World } from "../../game/world.ts";
import { isForUnknownName } from "../../kernel/vocabulary/rejections.ts";
import { refuseFlood } from "../../systems/rules/allowances.ts";
import {
  type Call,
  type Callee,
  type CallOutcome,
  type Declarations,
  KeptValue,
  type RulesRun,
} from "../../systems/rules/port.ts";
import { plainFrom } from "../calls/data.ts";
import { faultFrom } from "../calls/faults.ts";
import type { Package } from "../packages/package.ts";
import { Requirer } from "../packages/requiring.ts";
import { charge, uncounted } from "../vm/interpreter/budget.ts";
import type { LuaFunction } from "../vm/interpreter/values.ts";
import { LuaState, NO_HOST } from "../vm/lua-state.ts";
import { revive, type Stored } from "../vm/stored.ts";
import { SavedTables } from "../vm/strict/saved-tables.ts";
import { Seal } from "../vm/strict/sealing.ts";
import { random } from "./acting.ts";
import { answerFor, bindWorldFunction, openRulesModule } from "./bindings.ts";
import type { Rules } from "./definition.ts";
import { rejectionForRules } from "./facts.ts";
import { outlineOf } from "./outline.ts";
import { warn } from "./slips.ts";

export const MOST_STEPS_A_HANDLER = 10e6;
const MOST_STEPS_TO_LOAD = 50e6;
const MOST_DECLARED = 1000;
/** Any change may set people thinking again. Those that bring something into the world cost more. */
const STEPS_A_CHANGE = { usual: 4000, bringing: 200_000 };
const BRINGING = /^dev\.(add_|start_)/;

export class LuaRules implements Rules, RulesRun {
  readonly id: string;
  readonly state: LuaState;
  readonly tables: SavedTables;
  readonly requirer: Requirer;
  readonly declarations: Declarations = {
    handlers: [],
    fields: new Map(),
    options: new Map(),
    eventKinds: new Map(),
    conditions: new Map(),
    queries: new Map(),
    commands: new Map(),
  };
  private readonly callees: LuaFunction[] = [];
  private declared = 0;
  /** That of the call which is under way. */
  private world: World | undefined = undefined;

  /** Runs the file `path`, and then takes up `saved`. Throws a Refusal that names the file and line of any fault. */
  constructor(own: Package, path: string, findLibrary: (id: string) => Package | undefined, saved: string) {
    this.id = own.id;
    this.requirer = new Requirer(
      own,
      () => this.state,
      findLibrary,
      (name) => openRulesModule(this, name),
    );
    this.state = new LuaState({
      modules: {
        fileAt: (name, templates) => this.requirer.fileAt(name, templates),
        find: (name, templates) => {
          const module = this.requirer.find(name, templates);
          const refuse = () => `rules cannot load a module in a handler. Require it at the top of the file.`;
          return this.tables.access === "loading" ? module : { ...module, search: refuse };
        },
      },
      log: (text) => this.world?.rulebook.onPrint?.(this.id, text),
      holdings: NO_HOST.holdings,
    });
    this.tables = new SavedTables(this.state);
    const seal = new Seal(this.state, this.state.wrap(bindWorldFunction(this, random), "math.random"));
    const load = this.state.wrap(() => {
      this.requirer.run(path);
      seal.close([...this.callees, ...this.tables.checkedDefaults()]);
      return [];
    });
    const { failure } = this.state.callAfresh(load, [], MOST_STEPS_TO_LOAD);
    if (failure) {
      const fault = faultFrom(this.id, failure.message, failure.traceback);
      throw new Refusal(describeFault({ ...fault, file: fault.file ?? `${this.id}/${path}` }));
    }
    this.tables.open(saved);
  }

  get stateBytes(): number {
    return this.tables.bytes;
  }

  checkLoading(): void {
    if (this.tables.access !== "loading")
      throw new Refusal("this declares something, so call it while the rules load and not in a handler.");
    if (++this.declared > MOST_DECLARED) throw new Refusal("rules may declare at most 1,000 things.");
  }

  calleeFor(target: LuaFunction): Callee {
    const { file, line } = this.state.caller() ?? {};
    return { number: this.callees.push(target) - 1, file, line };
  }

  worldToRead(): World {
    if (!this.world)
      throw new Refusal("there is no world while the rules load. Call this from a handler, such as world.on_start.");
    return this.world;
  }

  worldToChange(): World {
    const world = this.worldToRead();
    if (this.tables.access !== "writing") throw new Refusal("a query, a check or a condition may only read.");
    return world;
  }

  apply(command: Pick<Command, "name" | "prepare">, given: Plain): Plain[] {
    const world = this.worldToChange();
    charge(STEPS_A_CHANGE[BRINGING.test(command.name) ? "bringing" : "usual"]);
    const outcome = withStoredNames(world.catalog, () => command.prepare(world, given));
    if (isRejection(outcome)) {
      if (isForUnknownName(outcome)) warn(this, `this call did nothing. ${outcome.message}`);
      return rejectionForRules(world, outcome);
    }
    refuseFlood(world, this.id);
    outcome.apply();
    world.signals.settle();
    world.effort.changes++;
    return [answerFor(this, command, given, outcome.result)];
  }

  call(world: World, { callee, given, mayChange, results = 0 }: Call): CallOutcome {
    const { tables, state, world: outerWorld } = this;
    const outerAccess = tables.access;
    this.world = world;
    tables.access = mayChange ? "writing" : "reading";
    // Only a run makes these texts.
    const argument =
      given instanceof KeptValue ? uncounted(() => revive(state, JSON.parse(given.text) as Stored)) : given;
    const outcome = state.callAfresh(this.callees[callee.number], [argument], MOST_STEPS_A_HANDLER);
    this.world = outerWorld;
    tables.access = outerAccess;
    if (!outerWorld) tables.settle();
    const { steps, failure } = outcome;
    if (failure) return { steps, values: [], fault: faultFrom(this.id, failure.message, failure.traceback) };
    try {
      return { steps, values: outcome.values.slice(0, results).map(plainFrom) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { steps, values: [], fault: { package: this.id, message: `in what it returned, ${error.message}` } };
    }
  }

  fillDefaults(): void {
    this.tables.fillDefaults();
  }

  saveState(): string {
    return this.tables.save();
  }

  showState(): Plain {
    return Object.fromEntries(this.tables.all().map(([name, table]) => [name, outlineOf(table)]));
  }
}
