// Stops a call into Lua that runs too long or recurses too deep, whatever it does to catch the error.
import fengari, { type Frame, type State } from "fengari";

const { lua } = fengari;

const INSTRUCTIONS_BETWEEN_CHECKS = 200;
export const DEEPEST_CALLS = 1000;

function isTooDeep(thread: State): boolean {
  // Every frame takes at least two slots, so a short stack needs no counting.
  if (thread.top < DEEPEST_CALLS * 2) return false;
  let depth = 0;
  for (let frame: Frame | null = thread.ci; frame && depth <= DEEPEST_CALLS; frame = frame.previous) depth++;
  return depth > DEEPEST_CALLS;
}

export class Budget {
  /** Why the running call must stop. It stays set, so that a loop around `pcall` gains nothing. */
  tripped: "time" | "depth" | undefined;
  private deadline = Infinity;
  private allowed = 0;

  /** Coroutines copy the hook when they are made, so it is set before any Lua runs. */
  constructor(
    private readonly main: State,
    private readonly raise: (thread: State, message: string) => never,
  ) {
    this.arm(main);
  }

  begin(milliseconds: number): void {
    this.tripped = undefined;
    this.allowed = milliseconds;
    this.deadline = performance.now() + milliseconds;
    this.arm(this.main);
  }

  readonly check = (thread: State): void => {
    if (performance.now() > this.deadline) this.tripped ??= "time";
    if (isTooDeep(thread)) this.tripped ??= "depth";
    if (!this.tripped) return;
    // From here on the very next instruction raises again.
    lua.lua_sethook(thread, this.checkAndRearm, lua.LUA_MASKCOUNT, 1);
    const reason =
      this.tripped === "time"
        ? `ran for more than ${this.allowed} ms and was stopped. Is there an endless loop?`
        : `calls went more than ${DEEPEST_CALLS} deep and were stopped. Is there an endless recursion?`;
    this.raise(thread, reason);
  };

  private readonly checkAndRearm = (thread: State): void => {
    this.arm(thread);
    this.check(thread);
  };

  private arm(thread: State): void {
    lua.lua_sethook(thread, this.check, lua.LUA_MASKCOUNT, INSTRUCTIONS_BETWEEN_CHECKS);
  }
}
