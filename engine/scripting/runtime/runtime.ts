// One version of one package, running in a Lua state of its own. All that it has registered goes when it does.
import type { PackageSetting } from "../../api/settings.ts";
import type { Fault } from "../../core/fault.ts";
import type { Plain } from "../../core/plain.ts";
import { PastLimit, Refusal } from "../../core/refusal.ts";
import { Callback } from "../../interface/callback.ts";
import type { Contribution, InputAction, Rendering } from "../../interface/provider.ts";
import type { Read } from "../../interface/reads.ts";
import type { Theme } from "../../interface/theme.ts";
import { Images } from "../packages/images.ts";
import { languagesOf, Locale } from "../packages/locale.ts";
import { mainFileOf, type Package } from "../packages/package.ts";
import { describeSteps, type Overrun } from "../vm/interpreter/budget.ts";
import type { LuaFunction, LuaValue } from "../vm/interpreter/values.ts";
import { LuaState } from "../vm/lua-state.ts";
import { toWidgets } from "./conversion.ts";
import { Cost } from "./cost.ts";
import type { Announcement, Environment } from "./environment.ts";
import { faultFrom } from "../calls/faults.ts";
import { holdingsOf } from "./holdings.ts";
import { KeptState, type KeptTexts } from "./kept-state.ts";
import { Questions, type Request } from "../calls/questions.ts";
import { Requirer } from "../packages/requiring.ts";
import type { RunningPackage } from "./running.ts";
import { Strikes } from "./strikes.ts";
import { Timers } from "./timers.ts";

export const MOST_STEPS_A_CALL = 50e6;
export const MOST_STEPS_TO_LOAD = 400e6;
/** Many calls that each keep to their own limit could otherwise hold the world up for minutes. */
const MOST_STEPS_A_TURN = 400e6;
/** Of one function, with no success of that function between. */
const FAILURES_ALLOWED = 60;
/** Of contributions, actions, settings, slots and themes together. */
const MOST_DECLARED = 2000;

export type Phase = "loading" | "view" | "handler";

export class LuaCallback extends Callback {
  constructor(
    private readonly runtime: Runtime,
    readonly target: LuaFunction,
  ) {
    super();
  }

  handle(...values: unknown[]): unknown {
    return this.runtime.handle(this.target, values);
  }
}

export interface Listener {
  readonly pattern: string;
  readonly callback: LuaCallback;
}

export class Runtime implements RunningPackage {
  readonly id: string;
  readonly requirer: Requirer;
  readonly kept: KeptState;
  readonly cost: Cost;
  readonly images = new Images();
  readonly contributions: Contribution[] = [];
  readonly actions: InputAction[] = [];
  readonly themes: Theme[] = [];
  readonly settings: PackageSetting[] = [];
  readonly declaredSlots = new Map<string, { description: string; props: Record<string, string> }>();
  readonly listeners = new Set<Listener>();
  readonly questions = new Questions();
  readonly timers = new Timers();
  /** What the engine holds for it that none of the above shows, so that its memory is counted. */
  readonly pinned = new Set<object>();
  /** What it emitted while loading, which is sent only if it starts. */
  readonly heldEvents: Announcement[] = [];
  /** Checks that wait for `main` to finish, because they depend on all that it declares. */
  readonly afterLoading: (() => void)[] = [];
  revision = 0;
  phase: Phase = "loading";
  isStopped = false;
  /** While this is a list, the version is on trial: its faults go here, and the player's old version stays. */
  trialFaults: Fault[] | undefined;
  private reads = new Map<string, Read>();
  private declared = 0;
  private readonly strikes = new Strikes();
  private readonly failures = new WeakMap<LuaFunction, { count: number; revision: number }>();
  private words: Locale | undefined;
  private lua: LuaState | undefined;

  constructor(
    readonly own: Package,
    readonly environment: Environment,
    inherited: KeptTexts,
    openModule: (runtime: Runtime, name: string) => unknown,
  ) {
    this.id = own.id;
    this.kept = new KeptState(inherited);
    this.cost = new Cost(() => environment.now());
    this.requirer = new Requirer(
      own,
      () => this.state,
      (id) => environment.packages.findLibrary(id),
      (name) => openModule(this, name),
    );
  }

  /** It is made when it is first needed, which for a package of content alone is never. */
  get state(): LuaState {
    return (this.lua ??= new LuaState({
      modules: this.requirer,
      log: (text) => this.environment.log(this.id, text),
      holdings: holdingsOf(() => this.held()),
    }));
  }

  get hasState(): boolean {
    return this.lua !== undefined;
  }

  get locale(): Locale {
    return (this.words ??= new Locale(this.own, this.environment.application.language));
  }

  readonly adopt = (target: LuaFunction): LuaCallback => new LuaCallback(this, target);

  /** Runs `main`. Every file is compiled first, so that a syntax error anywhere shows now and not in an hour. */
  start(): Fault | undefined {
    const main = mainFileOf(this.own);
    const paths = Object.keys(this.own.source.files).filter(
      (path) => path.endsWith(".lua") && !path.startsWith("tests/"),
    );
    if (main === undefined && paths.length === 0 && languagesOf(this.own).length === 0) return undefined;
    const load = this.state.wrap(() => {
      void this.locale;
      for (const path of paths) this.requirer.precompile(path);
      if (main !== undefined) this.requirer.run(main);
      this.phase = "handler";
      for (const check of this.afterLoading.splice(0)) check();
      return [];
    });
    const { failure } = this.state.call(load, [], MOST_STEPS_TO_LOAD);
    return failure && faultFrom(this.id, failure.message, failure.traceback);
  }

  /** Nothing of a stopped version runs again, whoever still holds one of its callbacks. */
  stop(): void {
    this.isStopped = true;
  }

  /** Returns a function that takes back all that it registers from now on. */
  mark(): () => void {
    const lists = [this.contributions, this.actions, this.themes, this.settings];
    const lengths = lists.map((list) => list.length);
    const [listeners, slots] = [new Set(this.listeners), new Set(this.declaredSlots.keys())];
    const cancelTimers = this.timers.mark();
    return () => {
      lists.forEach((list, index) => (list.length = Math.min(list.length, lengths[index])));
      for (const listener of this.listeners) if (!listeners.has(listener)) this.listeners.delete(listener);
      for (const slot of this.declaredSlots.keys()) if (!slots.has(slot)) this.declaredSlots.delete(slot);
      cancelTimers();
    };
  }

  /** Counts something that it has declared, with the functions that go with that. */
  declare(...held: (object | undefined)[]): void {
    if (++this.declared > MOST_DECLARED)
      throw new PastLimit("a package may declare at most 2,000 views, keys, settings, slots and themes.");
    this.pin(...held);
  }

  /** For what the engine holds only for a while. Returns a function that lets go of it. */
  pin(...held: (object | undefined)[]): () => void {
    const present = held.filter((each) => each !== undefined);
    for (const each of present) this.pinned.add(each);
    return () => present.forEach((each) => this.pinned.delete(each));
  }

  handle(target: LuaFunction, values: readonly unknown[]): LuaValue {
    if (this.isStopped) return undefined;
    this.revision++;
    const outcome = this.call("handler", "(handlers)", target, values);
    return Array.isArray(outcome) ? outcome[0] : undefined;
  }

  /** `account` is what its cost is put down to. `definedAt` is as `where` gives it. */
  render(view: LuaFunction, given: Plain, account: string, definedAt = ""): Rendering {
    if (this.isStopped) return { widgets: [], reads: [] };
    this.reads = new Map();
    const outcome = this.call("view", account, view, [given]);
    const reads = [...this.reads.values()];
    if (!Array.isArray(outcome)) return { widgets: [], reads, fault: outcome };
    try {
      return { widgets: toWidgets(outcome.slice(0, 1)), reads };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const fault = faultFrom(this.id, `${definedAt}in what the view returned, ${error.message}`);
      return { widgets: [], reads, fault: this.fail(fault, view, error instanceof PastLimit ? "size" : undefined) };
    }
  }

  renderPart(part: Callback, given: Plain, account: string): Rendering {
    return part instanceof LuaCallback ? this.render(part.target, given, account) : { widgets: [], reads: [] };
  }

  stopPastLimit(message: string): void {
    if (!this.isStopped) this.fail({ package: this.id, message }, undefined, "size");
  }

  /** Asks a question of the engine. A view runs again when the answer changes. */
  read(key: string, ask: () => Plain, isOfWorld = false): Plain {
    if (this.phase !== "view") return ask();
    const question = { key, ask, isOfWorld };
    const { value, fingerprint } = this.environment.composer.answers.to(question);
    this.reads.set(key, { question, fingerprint });
    return value;
  }

  /** The same, where the answer depends on the world alone. */
  readWorld(request: Request, ask: () => Plain): Plain {
    const key = request.name + JSON.stringify(request.given);
    const read = () => this.read(key, ask, true);
    // A refresh keeps all its answers, so a view pays for each only once.
    if (this.phase === "view" && this.reads.has(key)) return read();
    // Writing a page of people out as JSON a second time, only to price it, would add a tenth to a scroll.
    const letters = () => (this.phase === "view" ? this.reads.get(key)?.fingerprint.length : undefined);
    return this.questions.answer(key, request, this.environment.worldMoment, read, letters);
  }

  /** The running line, as the start of a message. */
  where(): string {
    const caller = this.state.caller();
    return caller ? `${caller.file}:${caller.line}: ` : "";
  }

  /** All that the engine holds directly on its behalf. */
  private *held(): Iterable<object> {
    yield* this.pinned;
    yield* this.requirer.chunks;
    yield* this.kept.tables;
    yield* this.timers.callbacks;
    for (const { callback } of this.listeners) yield callback;
    for (const { widget, contribution } of this.environment.composer.placed.values()) {
      if (contribution.provider === this) yield widget;
    }
  }

  private call(phase: Phase, account: string, target: LuaFunction, values: readonly unknown[]): LuaValue[] | Fault {
    this.phase = phase;
    const started = performance.now();
    this.questions.beginCall();
    const outcome = this.state.call(target, values, MOST_STEPS_A_CALL);
    this.cost.stepsThisTurn += outcome.steps;
    this.cost.add(account, performance.now() - started);
    if (outcome.failure) {
      const { message, traceback, overrun } = outcome.failure;
      return this.fail(faultFrom(this.id, message, traceback), target, overrun);
    }
    this.failures.delete(target);
    if (this.cost.stepsThisTurn > MOST_STEPS_A_TURN)
      this.stopPastLimit(`its calls held the game up for more than ${describeSteps(MOST_STEPS_A_TURN)} at a stretch.`);
    return outcome.values;
  }

  private fail(fault: Fault, target: LuaFunction | undefined, overrun: Overrun | undefined): Fault {
    if (this.trialFaults) {
      this.trialFaults.push(fault);
      this.stop();
      return fault;
    }
    // A view is tried again whenever what it read changes. That is the engine's doing, and is not counted.
    const before = (target && this.failures.get(target)) ?? { count: 0, revision: -1 };
    const count = before.count + Number(before.revision !== this.revision);
    if (target) this.failures.set(target, { count, revision: this.revision });
    const isStruckOut = overrun === "runaway" && this.strikes.add(this.environment.now());
    const isAmok = overrun === "size" || isStruckOut || count >= FAILURES_ALLOWED;
    if (isAmok || this.cost.stepsThisTurn > MOST_STEPS_A_TURN) this.environment.packages.suspend(fault);
    else this.environment.problems.report("call", fault);
    return fault;
  }
}
