// What `steading screen --do` can do to the interface.
import { InvalidArgumentError } from "commander";
import { Refusal, suggestion } from "../../engine/core/refusal.ts";
import { hours } from "../../engine/core/time.ts";
import { normaliseKeys } from "../../engine/interface/keys.ts";
import type { Driver } from "../../engine/scripting/driver.ts";

export type Step = (driver: Driver) => void;

const HOURS_IN = { m: 1 / 60, h: 1, d: 24 };

function press(driver: Driver, keys: string): void {
  const bound = driver.client.input.boundKeys;
  if (driver.press(keys) || bound === "all" || bound.includes(normaliseKeys(keys))) return;
  throw new Refusal(`No action has the key "${keys}".${suggestion(keys, bound)}`);
}

function select({ client }: Driver, id: number): void {
  client.select([id]);
  if (client.viewpoint.selection.length === 0)
    throw new Refusal(`Nothing has the id ${id}. Find one with: steading query people.list`);
}

export function parseStep(text: string): Step {
  const [, verb, rest] = /^(\w+):(.+)$/s.exec(text) ?? [];
  const [, count, unit] = /^(\d{1,5}(?:\.\d+)?)([mhd])$/.exec(rest) ?? [];
  const [, label, typed] = /^([^=]+)=(.*)$/s.exec(rest) ?? [];
  if (verb === "advance" && (unit === "m" || unit === "h" || unit === "d"))
    return (driver) => driver.advance(hours(Number(count) * HOURS_IN[unit]));
  if (verb === "click") return (driver) => driver.click(rest);
  if (verb === "press") return (driver) => press(driver, rest);
  if (verb === "select" && /^\d{1,9}$/.test(rest)) return (driver) => select(driver, Number(rest));
  if ((verb === "type" || verb === "submit") && label) return (driver) => driver[verb](label, typed);
  throw new InvalidArgumentError(
    "Use advance:6h, advance:2d, click:TEXT, press:KEYS, select:ID, type:LABEL=TEXT or submit:LABEL=TEXT.",
  );
}
