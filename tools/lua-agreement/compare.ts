// Runs generated programs under lua5.3 and in the sandbox, and finds those that print differently.
import { execFileSync, spawnSync } from "node:child_process";
import { streamFor } from "../../engine/core/random.ts";
import { LuaState, NO_HOST } from "../../engine/scripting/vm/lua-state.ts";
import { FORMATS, NUMBERS } from "./numbers.ts";
import prelude from "./prelude.lua?raw";
import { PATTERNS, STRINGS } from "./strings.ts";
import { CONTROL, METAMETHODS, TABLES } from "./structures.ts";
import { oneOf } from "./values.ts";

const STATEMENTS_A_PROGRAM = 20;
const PROGRAMS_AT_A_TIME = 250;
const MOST_STEPS = 50e6;
const statement = oneOf(NUMBERS, NUMBERS, FORMATS, PATTERNS, STRINGS, TABLES, METAMETHODS, CONTROL);

/** Printed after each statement. */
const DIVIDER = "-- done";

export interface Difference {
  readonly seed: number;
  readonly statement: string;
  readonly lua: string;
  readonly sandbox: string;
}

export function hasLua(): boolean {
  return spawnSync("lua5.3", ["-v"]).status === 0;
}

function statementsFor(seed: number): string[] {
  const luck = streamFor(seed, 0);
  return Array.from({ length: STATEMENTS_A_PROGRAM }, () => statement(luck));
}

function programOf(statements: readonly string[]): string {
  const body = statements.map((each) => `${each} print("${DIVIDER}")`).join("\n");
  const quoted = (code: string, name: string) => `assert(load([====[${code}]====], "=${name}"))`;
  return `${quoted(`local same, show, try, drive = ... ${body}`, "program")}(${quoted(prelude, "prelude")}());\n`;
}

/** By statement. The sign of a NaN and an address are the machine's, and no part of the language. */
function outputsIn(printed: string): string[] {
  return printed
    .replace(/ *[-+ ]?nan */gi, "nan")
    .replace(/table: 0x[0-9a-f]+/g, "table")
    .split(`${DIVIDER}\n`);
}

function printedBySandbox(program: string): string {
  let printed = "";
  const state = new LuaState({ ...NO_HOST, log: (text) => (printed += `${text}\n`) });
  const { failure } = state.call(state.compile(program, "=run"), [], MOST_STEPS);
  return printed + (failure?.message ?? "");
}

export function* differencesAmong(firstSeed: number, count: number): Generator<Difference> {
  for (let done = 0; done < count; done += PROGRAMS_AT_A_TIME) {
    const seeds = Array.from({ length: Math.min(PROGRAMS_AT_A_TIME, count - done) }, (_, at) => firstSeed + done + at);
    const statements = seeds.map(statementsFor);
    const programs = statements.map(programOf);
    const expected = outputsIn(
      execFileSync("lua5.3", ["-"], { input: programs.join(""), encoding: "utf8", maxBuffer: 2 ** 28 }),
    );
    for (const [number, seed] of seeds.entries()) {
      const found = outputsIn(printedBySandbox(programs[number]));
      for (const [at, statement] of statements[number].entries()) {
        const [lua, sandbox] = [expected[number * STATEMENTS_A_PROGRAM + at], found.at(at) ?? "(not reached)"];
        if (lua !== sandbox) yield { seed, statement, lua, sandbox };
      }
    }
  }
}
