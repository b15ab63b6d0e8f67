// Key combinations as packages write them, and which action each press runs.
import { Refusal, suggestion } from "../core/refusal.ts";
import type { InputAction, Provider } from "./provider.ts";

const MODIFIERS = ["ctrl", "alt", "shift"];

/** Besides these, any one printed character is a key. */
export const NAMED_KEYS = [
  ...["space", "enter", "escape", "tab", "backspace", "delete", "insert", "home", "end", "pageup", "pagedown"],
  ...["up", "down", "left", "right", "plus"],
  ...Array.from({ length: 12 }, (_, index) => `f${index + 1}`),
];

/** The one spelling of a combination: lower case, with modifiers in the order ctrl, alt, shift. */
export function normaliseKeys(keys: string): string {
  const pieces = keys
    .toLowerCase()
    .split("+")
    .map((piece) => piece.trim());
  const key = pieces.pop() ?? "";
  const wrong = pieces.find((piece) => !MODIFIERS.includes(piece));
  if (wrong !== undefined)
    throw new Refusal(`"${wrong}" in "${keys}" is not a modifier.${suggestion(wrong, MODIFIERS)}`);
  if ([...key].length !== 1 && !NAMED_KEYS.includes(key))
    throw new Refusal(`"${keys}" names no key.${suggestion(key, NAMED_KEYS)}`);
  return [...MODIFIERS.filter((modifier) => pieces.includes(modifier)), key].join("+");
}

export class Keyboard {
  /** By the physical key, so that letting go of a modifier first still ends the action. */
  private readonly held = new Map<string, InputAction>();

  /** The latest-loaded action goes first, and passes the key on by returning false. Returns whether one took it. */
  press(providers: readonly Provider[], keys: string, physicalKey: string): boolean {
    this.release(physicalKey);
    for (const action of providers.flatMap((provider) => provider.actions).reverse()) {
      if (!action.keys.includes(keys) || action.onPress.handle() === false) continue;
      this.held.set(physicalKey, action);
      return true;
    }
    return false;
  }

  release(physicalKey: string): void {
    const action = this.held.get(physicalKey);
    this.held.delete(physicalKey);
    action?.onRelease?.handle();
  }

  releaseAll(): void {
    for (const physicalKey of [...this.held.keys()]) this.release(physicalKey);
  }
}
