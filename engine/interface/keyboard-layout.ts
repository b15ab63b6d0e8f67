// Where the Latin letters lie on the player's keyboard, as far as is known.

/** What each key types, by its place as a browser names that: "KeyW", "Digit1", "Comma". */
export type Keycaps = Readonly<Partial<Record<string, string>>>;

const LETTERS = "abcdefghijklmnopqrstuvwxyz".split("");

const AMERICAN: Keycaps = {
  ...Object.fromEntries(LETTERS.map((letter) => [`Key${letter.toUpperCase()}`, letter])),
  ...Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [`Digit${digit}`, String(digit)])),
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

function placeOf(character: string, keycaps: Keycaps): string | undefined {
  return Object.keys(keycaps).find((place) => keycaps[place] === character);
}

/** It starts as a US keyboard, and no two of its keys ever type the same. */
export class KeyboardLayout {
  keycaps = AMERICAN;

  /** Returns whether it was news. The two keys are taken to have swapped, which on French and German keyboards they have. */
  learn(place: string, character: string): boolean {
    const before = this.keycaps[place];
    if (before === undefined || before === character) return false;
    const other = placeOf(character, this.keycaps);
    this.keycaps = { ...this.keycaps, ...(other && { [other]: before }), [place]: character };
    return true;
  }

  /** Returns whether any was news. A keyboard of another alphabet has the US letters printed beside its own. */
  learnAll(keycaps: ReadonlyMap<string, string>): boolean {
    const before = this.keycaps;
    if (![...keycaps.values()].includes("a")) return false;
    for (const [place, character] of keycaps)
      if (LETTERS.includes(character) || (place.startsWith("Key") && character.length === 1))
        this.learn(place, character);
    return this.keycaps !== before;
  }

  /** A combination, with its letter changed for whatever lies where a US keyboard has that. */
  inPlaceOf(keys: string): string {
    const start = keys.lastIndexOf("+") + 1;
    const key = keys.slice(start);
    return keys.slice(0, start) + (this.keycaps[`Key${key.toUpperCase()}`] ?? key);
  }
}
