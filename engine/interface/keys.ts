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

/** Which keys each action has, on this keyboard and as the player has chosen. */
export class Bindings {
  /** For each key that an action has taken by its position, the key that it left. */
  private readonly left = new Map<string, string>();

  constructor(
    private readonly actions: readonly InputAction[],
    private readonly layout: KeyboardLayout,
    private readonly rebound: (action: string) => readonly string[] | undefined,
  ) {
    for (const { keys, isByPosition } of actions)
      if (isByPosition) for (const each of keys) this.left.set(layout.inPlaceOf(each), each);
  }

  keysOf(action: InputAction): readonly string[] {
    return this.rebound(action.name) ?? this.defaultKeysOf(action);
  }

  /** An action that goes by position takes whichever keys lie there, and any other that had one gets a key that it left. */
  defaultKeysOf({ keys, isByPosition }: InputAction): readonly string[] {
    return keys.map((each) => (isByPosition ? this.layout.inPlaceOf(each) : this.giveWay(each)));
  }

  /** The others that would answer one of its keys, where one of the two would never get it. */
  conflictsOf(action: InputAction): InputAction[] {
    const keys = this.keysOf(action);
    return this.actions
      .filter((other) => other !== action && !(action.passesOn && other.passesOn))
      .filter((other) => this.keysOf(other).some((each) => keys.includes(each)));
  }

  private giveWay(keys: string): string {
    let free = keys;
    for (let next = this.left.get(free); next !== undefined; next = this.left.get(free)) {
      // Those keys have only changed places among themselves, if at all.
      if (next === keys) return keys;
      free = next;
    }
    return free;
  }
}

export class Keyboard {
  /** By the physical key, so that letting go of a modifier first still ends the action. */
  private readonly held = new Map<string, InputAction>();

  /** While this is set, it gets the next key in place of any action. */
  capture: ((keys: string) => void) | undefined;

  readonly layout = new KeyboardLayout();

  constructor(private readonly rebound: (action: string) => readonly string[] | undefined) {}

  bindingsOf(providers: readonly Provider[]): Bindings {
    // Every hint of a key asks at every refresh, and flatMap is slow over hundreds of packages that have none.
    const actions: InputAction[] = [];
    for (const provider of providers) for (const action of provider.actions) actions.push(action);
    return new Bindings(actions, this.layout, this.rebound);
  }

  /** The latest-loaded action goes first, and passes the key on by returning false. Returns whether one took it. */
  press(providers: readonly Provider[], listening: readonly Provider[], keys: string, physicalKey: string): boolean {
    this.release(physicalKey);
    const { capture } = this;
    this.capture = undefined;
    capture?.(keys);
    if (capture) return true;
    const bindings = this.bindingsOf(providers);
    for (const action of listening.flatMap((provider) => provider.actions).reverse()) {
      if (!bindings.keysOf(action).includes(keys) || action.onPress.handle() === false) continue;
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
