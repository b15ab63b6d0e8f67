// Key combinations as packages write them, and which action each press runs.
import { Refusal, suggestion } from "../core/refusal.ts";
import { KeyboardLayout } from "./keyboard-layout.ts";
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

  /** While this is set, it gets the next key in place of any action. */
  capture: ((keys: string) => void) | undefined;

  readonly layout = new KeyboardLayout();

  constructor(private readonly rebound: (action: string) => readonly string[] | undefined) {}

  keysOf(action: InputAction): readonly string[] {
    return this.rebound(action.name) ?? action.keys;
  }

  /** The others that would answer one of its keys, where one of the two would never get it. */
  conflictsOf(action: InputAction, providers: readonly Provider[]): InputAction[] {
    const keys = this.keysOf(action);
    return providers
      .flatMap((provider) => provider.actions)
      .filter((other) => other !== action && !(action.passesOn && other.passesOn))
      .filter((other) => this.keysOf(other).some((each) => keys.includes(each)));
  }

  /** The latest-loaded action goes first, and passes the key on by returning false. Returns whether one took it. */
  press(providers: readonly Provider[], keys: string, physicalKey: string): boolean {
    this.release(physicalKey);
    const { capture } = this;
    this.capture = undefined;
    capture?.(keys);
    if (capture) return true;
    for (const action of providers.flatMap((provider) => provider.actions).reverse()) {
      if (!this.keysOf(action).includes(keys) || action.onPress.handle() === false) continue;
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
