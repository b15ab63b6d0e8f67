// A key that was pressed, in the spelling that packages use.
import { KeyboardLayout } from "./keyboard-layout.ts";

/** The part of a browser's keyboard event that names a key. */
export interface Keystroke {
  /** What it types. */
  readonly key: string;
  /** Where it lies. */
  readonly code: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
  getModifierState(modifier: "AltGraph"): boolean;
}

const NAMES: Partial<Record<string, string>> = { " ": "space", "+": "plus" };
const LATIN_LETTER = /^[a-z]$/i;

export function isModifier({ key }: Keystroke): boolean {
  return ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"].includes(key);
}

/** Windows may report AltGr as Ctrl with Alt, and Firefox on a Mac reports Option as AltGr with Alt. */
function isTypedWithAltGr(stroke: Keystroke): boolean {
  return stroke.getModifierState("AltGraph") && stroke.altKey === stroke.ctrlKey && !LATIN_LETTER.test(stroke.key);
}

function spell({ ctrlKey, metaKey, altKey }: Keystroke, hasShift: boolean, key: string): string {
  const held = [(ctrlKey || metaKey) && "ctrl", altKey && "alt", hasShift && "shift"];
  return [...held.filter((modifier) => modifier !== false), NAMES[key] ?? key].join("+");
}

/** Its name by what it types. */
export function keysOf(stroke: Keystroke): string {
  const key = stroke.key.toLowerCase().replace(/^arrow/, "");
  if (key.length === 1 && isTypedWithAltGr(stroke)) return NAMES[key] ?? key;
  // Shift is already part of a symbol such as "?".
  const isSymbol = /^[^\p{L} ]$/u.test(key);
  return spell(stroke, stroke.shiftKey && !isSymbol, key);
}

/** Its name by where it lies: "w" for a Russian "ц", and "1" for a French "&". */
function keysByPlace(stroke: Keystroke, layout: KeyboardLayout): string | undefined {
  const key = layout.keycaps[stroke.code];
  if (key === undefined || LATIN_LETTER.test(stroke.key) || isTypedWithAltGr(stroke)) return undefined;
  return spell(stroke, stroke.shiftKey, key);
}

/** Each name that it answers to. The first that anything is bound to counts. */
export function namesOf(stroke: Keystroke, layout = new KeyboardLayout()): string[] {
  return [...new Set([keysOf(stroke), keysByPlace(stroke, layout)])].filter((name) => name !== undefined);
}

/** The name that a new binding keeps: one that is printed on the key, and holds when the player changes alphabet. */
export function nameToBind(stroke: Keystroke, layout: KeyboardLayout): string {
  const { key, code, altKey } = stroke;
  const isAscii = /^[ -~]$/.test(key);
  const isAccented = /^\p{Script=Latin}$/u.test(key) && !code.startsWith("Digit");
  // With Option held, a Mac reports the symbol that the key would type.
  const goesByPlace = altKey ? !isAscii || /^(Key|Digit)/.test(code) : !isAscii && !isAccented;
  return (goesByPlace ? keysByPlace(stroke, layout) : undefined) ?? keysOf(stroke);
}

/** The letter that is printed on the key, if the press shows it. A layout may change its letters under a modifier. */
export function plainLetterOf(stroke: Keystroke): string | undefined {
  const isModified = stroke.ctrlKey || stroke.metaKey || stroke.altKey || stroke.getModifierState("AltGraph");
  return !isModified && LATIN_LETTER.test(stroke.key) ? stroke.key.toLowerCase() : undefined;
}
