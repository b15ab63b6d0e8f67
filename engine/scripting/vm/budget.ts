// Stops a call into Lua that runs too long, recurses too deep or holds too much, whatever it does to catch the error.
import type { Frame, State } from "fengari";
import { fengari, meter } from "./internals.ts";

const { lua } = fengari;

const MEGABYTE = 1024 * 1024;
const INSTRUCTIONS_BETWEEN_CHECKS = 100;
/** About a millisecond of matching, moving or allocating. */
const FUEL_BETWEEN_CHECKS = MEGABYTE;
const DEEPEST_CALLS = 1000;
const MOST_BYTES_HELD = 64 * MEGABYTE;
const LONGEST_STRING = 4 * MEGABYTE;
/** Weighing a state is slow, so one that is nearly full is still weighed only this often. */
const FEWEST_BYTES_BETWEEN_WEIGHINGS = 8 * MEGABYTE;
/** What the engine may keep for one call to it, such as a timer or a widget. */
const BYTES_PER_ENGINE_CALL = 300;

/** In ms. A longer wait between two checks is the machine's doing, or a cold cache's, and counts as only this long. */
const LONGEST_COUNTED_WAIT = 50;
/** In one call. Without an end to it, a loop of very slow queries would run for seconds. */
const MOST_MILLISECONDS_FORGIVEN = 1000;

/** A runaway may have been a slip. Being too large is a lasting state. */
export type Overrun = "runaway" | "size";

function isTooDeep(thread: State): boolean {
  // Every frame takes at least two slots, so a short stack needs no counting.
  if (thread.top < DEEPEST_CALLS * 2) return false;
  let depth = 0;
  for (let frame: Frame | null = thread.ci; frame && depth <= DEEPEST_CALLS; frame = frame.previous) depth++;
  return depth > DEEPEST_CALLS;
}

function refuel(): void {
  meter.fuel = FUEL_BETWEEN_CHECKS;
}

export class Budget {
  /** Why the running call must stop. It stays set, so that a loop around `pcall` gains nothing. */
  tripped: { readonly overrun: Overrun; readonly message: string } | undefined;
  private deadline = Infinity;
  private allowed = 0;
  private checkedAt = 0;
  private forgiven = 0;
  /** How much more it can allocate before it might be holding too much. */
  private room = MOST_BYTES_HELD;
  private allocatedAtLastCheck = 0;

  /** Coroutines copy the hook when they are made, so it is set before any Lua runs. */
  constructor(
    private readonly main: State,
    private readonly weigh: () => number,
    private readonly raise: (thread: State, message: string) => never,
  ) {
    this.arm(main);
  }

  /** All states share fengari's one meter, which is safe because a call into one never runs another. */
  begin(milliseconds: number): void {
    this.tripped = undefined;
    this.allowed = milliseconds;
    this.checkedAt = performance.now();
    this.forgiven = 0;
    this.deadline = this.checkedAt + milliseconds;
    this.allocatedAtLastCheck = meter.allocated;
    meter.check = this.check;
    meter.check_length = this.checkLength;
    this.arm(this.main);
  }

  end(): Budget["tripped"] {
    this.checkMemory();
    meter.check = meter.check_length = refuel;
    return this.tripped;
  }

  excuse<Result>(work: () => Result): Result {
    const started = performance.now();
    const result = work();
    this.checkedAt = performance.now();
    this.deadline += this.checkedAt - started;
    return result;
  }

  charge(thread: State): void {
    meter.allocate(BYTES_PER_ENGINE_CALL);
    this.check(thread);
  }

  trip(thread: State, overrun: Overrun, message: string): never {
    this.tripped ??= { overrun, message };
    // From here on the very next instruction raises again.
    lua.lua_sethook(thread, this.checkAndRearm, lua.LUA_MASKCOUNT, 1);
    meter.fuel = -1;
    return this.raise(thread, this.tripped.message);
  }

  private readonly check = (thread: State): void => {
    refuel();
    this.checkMemory();
    if (this.tripped) this.trip(thread, this.tripped.overrun, this.tripped.message);
    if (this.isOverdue()) {
      this.trip(thread, "runaway", `ran for more than ${this.allowed} ms and was stopped. Is there an endless loop?`);
    }
    if (isTooDeep(thread)) {
      this.trip(
        thread,
        "runaway",
        `calls went more than ${DEEPEST_CALLS} deep and were stopped. Is there an endless recursion?`,
      );
    }
  };

  private readonly checkLength = (thread: State, length: number): void => {
    if (length > LONGEST_STRING) this.trip(thread, "size", "made a string longer than 4 MB, and was stopped.");
  };

  private isOverdue(): boolean {
    const now = performance.now();
    this.forgiven += Math.max(0, now - this.checkedAt - LONGEST_COUNTED_WAIT);
    this.checkedAt = now;
    return now > this.deadline + Math.min(this.forgiven, MOST_MILLISECONDS_FORGIVEN);
  }

  private checkMemory(): void {
    this.room -= meter.allocated - this.allocatedAtLastCheck;
    this.allocatedAtLastCheck = meter.allocated;
    if (this.room >= 0 || this.tripped) return;
    const held = this.excuse(this.weigh);
    this.room = Math.max(FEWEST_BYTES_BETWEEN_WEIGHINGS, MOST_BYTES_HELD - held);
    if (held <= MOST_BYTES_HELD) return;
    this.tripped = {
      overrun: "size",
      message: "held more than 64 MB of memory, and was stopped. Does a table only ever grow?",
    };
  }

  private readonly checkAndRearm = (thread: State): void => {
    this.arm(thread);
    this.check(thread);
  };

  private arm(thread: State): void {
    lua.lua_sethook(thread, this.check, lua.LUA_MASKCOUNT, INSTRUCTIONS_BETWEEN_CHECKS);
  }
}
