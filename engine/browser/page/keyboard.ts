// Keys pressed on the page that are not a widget's own.
import { KeyboardLayout, type Keycaps } from "../../interface/keyboard-layout.ts";
import { isModifier, nameToBind, namesOf, plainLetterOf } from "../../interface/keystrokes.ts";
import type { Input } from "../messages.ts";

declare global {
  interface Navigator {
    /** Only in Chromium, and only in a secure context. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } | null;
  }
}

export interface KeyListener {
  send(input: Input): void;
  boundKeys(): readonly string[] | "all";
  takesEscape(): boolean;
  onLayout(keycaps: Keycaps): void;
}

/** No hotkey fires while the player types, or works a focused control. */
function belongsToWidget({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || key === "Tab") return true;
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLButtonElement && (key === " " || key === "Enter");
}

export function listenToKeys(listener: KeyListener): void {
  const layout = new KeyboardLayout();
  /** The press from which the layout was last learnt. The bound keys that the page has are from before it. */
  let revealing: KeyboardEvent | undefined;
  // A page inside a frame is refused, and then learns from what is pressed, as in other browsers.
  navigator.keyboard?.getLayoutMap().then(
    (keycaps) => layout.learnAll(keycaps) && listener.onLayout(layout.keycaps),
    () => undefined,
  );

  const press = (event: KeyboardEvent, keys: string) => {
    event.preventDefault();
    if (!event.repeat) listener.send({ type: "key_down", keys, physicalKey: event.code });
  };
  const releaseAll = () => listener.send({ type: "key_up" });

  const beforeWidgets = (event: KeyboardEvent) => {
    // A Mac reports no key's release while Cmd is held.
    if (event.key === "Meta") releaseAll();
    const letter = plainLetterOf(event);
    if (letter && layout.learn(event.code, letter)) {
      revealing = event;
      listener.onLayout(layout.keycaps);
    }
    // A key that is being asked for comes before any widget.
    if (listener.boundKeys() !== "all" || isModifier(event) || event.key === "Tab") return;
    event.stopPropagation();
    press(event, nameToBind(event, layout));
  };
  addEventListener("keydown", beforeWidgets, { capture: true });
  addEventListener("keydown", (event) => {
    const bound = listener.boundKeys();
    if (belongsToWidget(event) || (event.key === "Escape" && listener.takesEscape()) || bound === "all") return;
    const keys = namesOf(event, layout).find((name) => bound.includes(name) || event === revealing);
    if (keys !== undefined) press(event, keys);
  });
  addEventListener("keyup", ({ key, code }) =>
    key === "Meta" ? releaseAll() : listener.send({ type: "key_up", physicalKey: code }),
  );
  addEventListener("blur", releaseAll);
}
