// One version of one package, running in a Lua state of its own. All that it has registered goes when it does.
import type { Plain } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";
import { Callback } from "../../interface/callback.ts";
import type { Contribution, Fault, InputAction, Provider, Rendering, SlotProps } from "../../interface/provider.ts";
import type { Read } from "../../interface/reads.ts";
import { toWidgets } from "../conversion.ts";
import { mainFileOf, type Package } from "../packages/package.ts";
import { LuaState } from "../vm/lua-state.ts";
import type { LuaFunction, LuaValue } from "../vm/values.ts";
import type { Announcement, Environment } from "./environment.ts";
import { faultFrom } from "./faults.ts";
import { KeptState, type KeptTexts } from "./kept-state.ts";
import { Locale } from "./locale.ts";
import { compileFile, Requirer } from "./requiring.ts";
import { Timers } from "./timers.ts";

export const CALL_MILLISECONDS = 250;
export const LOADING_MILLISECONDS = 2000;
const TIMEOUTS_ALLOWED = 3;
/** Of one function, with no success of that function between. */
const FAILURES_ALLOWED = 60;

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

export class Runtime implements Provider {
  readonly id: string;
  readonly state: LuaState;
  readonly kept: KeptState;
  readonly contributions: Contribution[] = [];
  readonly actions: InputAction[] = [];
  readonly declaredSlots = new Map<string, { description: string; props: Record<string, string> }>();
  readonly listeners = new Set<{ readonly pattern: string; readonly callback: LuaCallback }>();
  readonly timers = new Timers();
  /** What it emitted while loading, which is sent only if it starts. */
  readonly heldEvents: Announcement[] = [];
  /** Checks that wait for `main` to finish, because they depend on all that it declares. */
  readonly afterLoading: (() => void)[] = [];
  revision = 0;
  phase: Phase = "loading";
  /** While this is a list, the version is on trial: its faults go here, and the player's old version stays. */
  trialFaults: Fault[] | undefined;
  private isStopped = false;
  private reads: Read[] = [];
  private timeouts = 0;
  private readonly failures = new WeakMap<LuaFunction, number>();
  private words: Locale | undefined;

  constructor(
    readonly own: Package,
    readonly environment: Environment,
    inherited: KeptTexts,
    openModule: (runtime: Runtime, name: string) => unknown,
  ) {
    this.id = own.id;
    this.kept = new KeptState(inherited);
    const requirer = new Requirer(
      own,
      (id) => environment.findPackage(id),
      (name) => openModule(this, name),
    );
    this.state = new LuaState({
      require: (name) => {
        if (typeof name !== "string") throw new Refusal("require takes the name of a module, as a string.");
        return [requirer.require(this.state, name)];
      },
      log: (text) => [environment.log(this.id, typeof text === "string" ? text : "")],
    });
  }

  get locale(): Locale {
    return (this.words ??= new Locale(this.own));
  }

  readonly adopt = (target: LuaFunction): LuaCallback => new LuaCallback(this, target);

  /** Runs `main`. Every file is compiled first, so that a syntax error anywhere shows now and not in an hour. */
  start(): Fault | undefined {
    try {
      this.words = new Locale(this.own);
      const main = mainFileOf(this.own);
      const paths = Object.keys(this.own.source.files).filter(
        (path) => path.endsWith(".lua") && !path.startsWith("tests/"),
      );
      for (const path of paths) if (path !== main) compileFile(this.state, { holder: this.own, path });
      const outcome =
        main === undefined
          ? undefined
          : this.state.call(compileFile(this.state, { holder: this.own, path: main }), [], LOADING_MILLISECONDS);
      if (outcome?.failure) return faultFrom(this.id, outcome.failure.message, outcome.failure.traceback);
      this.phase = "handler";
      for (const check of this.afterLoading.splice(0)) check();
      return undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return faultFrom(this.id, error.message);
    }
  }

  /** Nothing of a stopped version runs again, whoever still holds one of its callbacks. */
  stop(): void {
    this.isStopped = true;
  }

  handle(target: LuaFunction, values: readonly unknown[]): LuaValue {
    if (this.isStopped) return undefined;
    this.revision++;
    const outcome = this.call("handler", target, values);
    return Array.isArray(outcome) ? outcome[0] : undefined;
  }

  render(view: LuaFunction, props: SlotProps, definedAt: string): Rendering {
    if (this.isStopped) return { widgets: [], reads: [] };
    const reads = (this.reads = []);
    const outcome = this.call("view", view, [props]);
    if (!Array.isArray(outcome)) return { fault: outcome };
    try {
      return { widgets: toWidgets(outcome.slice(0, 1)), reads };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { fault: this.fail(view, faultFrom(this.id, `${definedAt}in what the view returned, ${error.message}`)) };
    }
  }

  /** Asks a question of the engine. A view runs again when the answer changes. */
  read(key: string, ask: () => Plain): Plain {
    if (this.phase !== "view") return ask();
    const { value, fingerprint } = this.environment.answers.to(key, ask);
    this.reads.push({ key, ask, fingerprint });
    return value;
  }

  /** The running line, as the start of a message. */
  where(): string {
    const caller = this.state.caller();
    return caller ? `${caller.file}:${caller.line}: ` : "";
  }

  private call(phase: Phase, target: LuaFunction, values: readonly unknown[]): LuaValue[] | Fault {
    this.phase = phase;
    const outcome = this.state.call(target, values, CALL_MILLISECONDS);
    if (!outcome.failure) {
      this.failures.delete(target);
      return outcome.values;
    }
    if (outcome.failure.ranOutOfTime) this.timeouts++;
    return this.fail(target, faultFrom(this.id, outcome.failure.message, outcome.failure.traceback));
  }

  private fail(target: LuaFunction, fault: Fault): Fault {
    if (this.trialFaults) {
      this.trialFaults.push(fault);
      this.stop();
      return fault;
    }
    const failures = (this.failures.get(target) ?? 0) + 1;
    this.failures.set(target, failures);
    if (this.timeouts >= TIMEOUTS_ALLOWED || failures >= FAILURES_ALLOWED) this.environment.suspend(fault);
    else this.environment.problems.report("call", fault);
    return fault;
  }
}
