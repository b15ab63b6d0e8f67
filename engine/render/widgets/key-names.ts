// A key that was pressed, in the spelling that packages use.

const NAMES: Record<string, string> = { " ": "space", "+": "plus" };

export function isModifier({ key }: KeyboardEvent): boolean {
  return ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead"].includes(key);
}

export function keysOf(event: KeyboardEvent): string {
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

/** Gives an element keys of its own, which then reach no other widget and no hotkey. */
export function onKeys(element: HTMLElement, handlers: Readonly<Record<string, () => unknown>>): void {
  element.addEventListener("keydown", (event) => {
    const keys = keysOf(event);
    const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (event.defaultPrevented || isTyping || !Object.hasOwn(handlers, keys)) return;
    event.preventDefault();
    handlers[keys]();
  });
}
