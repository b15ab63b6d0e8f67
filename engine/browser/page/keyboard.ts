// Keys pressed on the page that are not a widget's own.
import { isModifier, keysOf } from "../../render/widgets/key-names.ts";
import type { Input } from "../messages.ts";

/** No hotkey fires while the player types, or works a focused control. */
function belongsToWidget({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || key === "Tab") return true;
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLButtonElement && (key === " " || key === "Enter");
}

export function listenToKeys(
  send: (input: Input) => void,
  boundKeys: () => readonly string[] | "all",
  takesEscape: () => boolean,
): void {
  // A key that is being asked for comes before any widget.
  const capture = (event: KeyboardEvent) => {
    if (boundKeys() !== "all" || isModifier(event) || event.key === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) send({ type: "key_down", keys: keysOf(event), physicalKey: event.code });
  };
  addEventListener("keydown", capture, { capture: true });
  addEventListener("keydown", (event) => {
    if (belongsToWidget(event) || (event.key === "Escape" && takesEscape())) return;
    const keys = keysOf(event);
    if (boundKeys() === "all" || !boundKeys().includes(keys)) return;
    event.preventDefault();
    if (!event.repeat) send({ type: "key_down", keys, physicalKey: event.code });
  });
  addEventListener("keyup", (event) => send({ type: "key_up", physicalKey: event.code }));
  addEventListener("blur", () => send({ type: "key_up" }));
}
