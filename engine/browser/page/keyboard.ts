// Keys pressed on the page, in the spelling that packages use.
import type { Input } from "../messages.ts";

const NAMES: Record<string, string> = { " ": "space", "+": "plus" };

function keysOf(event: KeyboardEvent): string {
  // With Alt held, a Mac reports the symbol that the key would type, so letters and digits go by position.
  const positional = event.altKey ? /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] : undefined;
  const key = (positional ?? NAMES[event.key] ?? event.key).toLowerCase().replace(/^arrow/, "");
  // Shift is already part of a symbol such as "?".
  const isSymbol = event.key.length === 1 && event.key !== " " && !/\p{L}/u.test(event.key) && !positional;
  const held = [
    (event.ctrlKey || event.metaKey) && "ctrl",
    event.altKey && "alt",
    event.shiftKey && !isSymbol && "shift",
  ];
  return [...held.filter((modifier) => modifier !== false), key].join("+");
}

/** No hotkey fires while the player types, or works a focused button. */
function belongsToWidget({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLButtonElement && (key === " " || key === "Enter");
}

export function listenToKeys(
  send: (input: Input) => void,
  isBound: (keys: string) => boolean,
  takesEscape: () => boolean,
): void {
  addEventListener("keydown", (event) => {
    if (belongsToWidget(event) || (event.key === "Escape" && takesEscape())) return;
    const keys = keysOf(event);
    if (!isBound(keys)) return;
    event.preventDefault();
    if (!event.repeat) send({ type: "key_down", keys, physicalKey: event.code });
  });
  addEventListener("keyup", (event) => send({ type: "key_up", physicalKey: event.code }));
  addEventListener("blur", () => send({ type: "key_up" }));
}
