// What `steading screen --do` can do to the interface.
import { InvalidArgumentError } from "commander";
import type { Point } from "../../engine/core/geometry.ts";
import { Refusal, suggestion } from "../../engine/core/refusal.ts";
import { hours } from "../../engine/core/time.ts";
import { normaliseKeys } from "../../engine/interface/keys.ts";
import type { Driver } from "../../engine/scripting/driver.ts";

export type Step = (driver: Driver) => void;

export const STEP_FORMS = [
  ...["advance:6h", "advance:2d", "click:TEXT", "press:KEYS", "select:ID", "type:LABEL=TEXT", "submit:LABEL=TEXT"],
  ...[
    "right_click:TEXT",
    "hover:TEXT",
    "wheel:TEXT=STEPS",
    "drag:TEXT=TARGET",
    "drag_after:TEXT=TARGET",
    "drag:LABEL=X,Y",
  ],
  ...["click_at:LABEL@X,Y", "scroll:LABEL=ROW", "focus:TEXT", "raise:TITLE"],
];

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

function pointIn(text = ""): Point | undefined {
  const [, x, y] = /^(-?\d{1,5}),(-?\d{1,5})$/.exec(text) ?? [];
  return x ? { x: Number(x), y: Number(y) } : undefined;
}

/** A name may end in a point of its widget, as `Chart@40,12` does. */
function pointerStep(verb: string, rest: string): Step | undefined {
  const takesValue = ["wheel", "drag", "drag_after", "scroll"].includes(verb);
  const [, subject, value] = (takesValue ? /^([^=]+)=(.+)$/s : /^(.+)()$/s).exec(rest) ?? [];
  if (!subject) return undefined;
  const at = subject.includes("@") ? pointIn(subject.slice(subject.lastIndexOf("@") + 1)) : undefined;
  const name = at ? subject.slice(0, subject.lastIndexOf("@")) : subject;
  const by = pointIn(value);
  if (verb === "right_click") return ({ pointer }) => pointer.rightClick(name, at);
  if (verb === "hover") return ({ pointer }) => pointer.hover(name, at);
  if (verb === "focus" || verb === "raise") return ({ pointer }) => pointer[verb](subject);
  if (verb === "click_at" && at) return ({ pointer }) => pointer.clickAt(name, at);
  if (verb === "wheel" && /^-?\d{1,3}(\.\d+)?$/.test(value))
    return ({ pointer }) => pointer.wheel(name, Number(value), at);
  if (verb === "scroll" && /^[1-9]\d{0,8}$/.test(value)) return (driver) => driver.scroll(subject, Number(value));
  if (verb === "drag" && by) return ({ pointer }) => pointer.dragBy(name, by, at);
  if (verb === "drag" || verb === "drag_after")
    return ({ pointer }) => pointer.dragOnto(subject, value, verb === "drag_after");
  return undefined;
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
  const step = verb ? pointerStep(verb, rest) : undefined;
  if (!step) throw new InvalidArgumentError(`Use ${STEP_FORMS.slice(0, -1).join(", ")} or ${STEP_FORMS.at(-1)}.`);
  return step;
}
