import { describe, expect, it } from "vitest";
import { KeyboardLayout } from "../../engine/interface/keyboard-layout.ts";
import { nameToBind, namesOf, plainLetterOf } from "../../engine/interface/keystrokes.ts";
import { packageOf, Player, showing } from "../support/player.ts";

function stroke(key: string, code: string, held = "") {
  const [ctrlKey, metaKey, altKey, shiftKey] = ["ctrl", "cmd", "alt", "shift"].map((name) => held.includes(name));
  return { key, code, ctrlKey, metaKey, altKey, shiftKey, getModifierState: () => held.includes("graph") };
}

/** The three rows of letters, as they are printed from left to right. */
function keycapsOf(...rows: string[]) {
  const places = ["QWERTYUIOP", "ASDFGHJKL;", "ZXCVBNM,./"].join("").split("");
  const names = { ";": "Semicolon", ",": "Comma", ".": "Period", "/": "Slash" };
  return new Map(places.map((place, index) => [names[place] ?? `Key${place}`, rows.join("")[index]]));
}

const AZERTY = keycapsOf("azertyuiop", "qsdfghjklm", "wxcvbn,;:!");
const DVORAK = keycapsOf("',.pyfgcrl", "aoeuidhtns", ";qjkxbmwvz");
const COLEMAK = keycapsOf("qwfpgjluy;", "arstdhneio", "zxcvbkm,./");

describe("the names of a key", () => {
  it.each([
    ["a US letter", stroke("H", "KeyH", "shift"), ["shift+h"], "shift+h"],
    ["a US symbol", stroke("?", "Slash", "shift"), ["?", "shift+/"], "?"],
    ["plus", stroke("+", "NumpadAdd"), ["plus"], "plus"],
    ["an arrow with Cmd", stroke("ArrowUp", "ArrowUp", "cmd"), ["ctrl+up"], "ctrl+up"],
    ["Space with Shift", stroke(" ", "Space", "shift"), ["shift+space"], "shift+space"],
    ["a Russian letter", stroke("Р", "KeyH", "shift"), ["shift+р", "shift+h"], "shift+h"],
    ["a Russian letter where the full stop is", stroke("ю", "Period"), ["ю", "."], "."],
    ["a Greek symbol where Q is", stroke(";", "KeyQ"), [";", "q"], ";"],
    ["a French letter", stroke("m", "Semicolon"), ["m"], "m"],
    ["a French digit", stroke("é", "Digit2"), ["é", "2"], "2"],
    ["a French digit with Shift", stroke("2", "Digit2", "shift"), ["2", "shift+2"], "2"],
    ["a French digit with Ctrl", stroke("è", "Digit7", "ctrl"), ["ctrl+è", "ctrl+7"], "ctrl+7"],
    ["a French letter with Alt", stroke("a", "KeyQ", "alt"), ["alt+a"], "alt+a"],
    ["a German letter", stroke("ö", "Semicolon"), ["ö", ";"], "ö"],
    ["a dead key", stroke("Dead", "Backquote"), ["dead", "`"], "`"],
    ["Option on a Mac", stroke("∆", "KeyJ", "alt"), ["alt+∆", "alt+j"], "alt+j"],
    ["Option in Firefox", stroke("∆", "KeyJ", "alt graph"), ["alt+∆", "alt+j"], "alt+j"],
    ["AltGr on Windows", stroke("`", "Digit7", "ctrl alt graph"), ["`"], "`"],
    ["AltGr on Linux", stroke("ą", "KeyA", "graph"), ["ą"], "ą"],
  ])("%s", (_, pressed, names, bound) => {
    expect(namesOf(pressed)).toEqual(names);
    expect(nameToBind(pressed, new KeyboardLayout())).toBe(bound);
  });

  it("only a Latin letter with no modifier tells of the layout", () => {
    const strokes = [
      stroke("Z", "KeyW", "shift"),
      stroke("ц", "KeyW"),
      stroke("w", "KeyW", "cmd"),
      stroke("/", "KeyQ"),
    ];
    expect(strokes.map(plainLetterOf)).toEqual(["z", undefined, undefined, undefined]);
    expect(new KeyboardLayout().learnAll(keycapsOf("/'קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ."))).toBe(false);
  });
});

describe("actions that go by position", () => {
  const LETTERS = "abcdefghijklmnopqrstuvwxyz";
  const main = `
    local pressed = addon.state("pressed", { last = "none" })
    for letter in ("${LETTERS}"):gmatch(".") do
      local function press() pressed.last = letter end
      input.action { id = letter, title = letter, keys = { letter }, by_position = ("wasd"):find(letter) ~= nil, on_press = press }
    end
    ${showing(`return ui.text(("north is %s, last was %s"):format(input.keys("w")[1], pressed.last))`)}`;

  async function playerWith(keycaps: Map<string, string>) {
    const player = await Player.open([packageOf("letters", main)]);
    const { keyboard, slots } = player.client;
    keyboard.layout.learnAll(keycaps);
    const keys = Object.fromEntries(
      slots.all
        .flatMap(({ actions }) => actions)
        .map((action) => [action.title, keyboard.bindingsOf(slots.all).keysOf(action)[0]]),
    );
    return { player, keys };
  }

  it("on a French keyboard WASD is ZQSD, what was on Z and Q moves to W and A, and the screen says so", async () => {
    const { player, keys } = await playerWith(AZERTY);
    expect(keys).toMatchObject({ w: "z", a: "q", s: "s", d: "d", z: "w", q: "a", m: "m" });
    player.press("z");
    expect(player.text()).toContain("north is z, last was w");
  });

  it.each([
    ["Dvorak", DVORAK, ",aoe"],
    ["Colemak", COLEMAK, "wars"],
  ])("on %s every action keeps a key of its own", async (_, keycaps, cluster) => {
    const { keys } = await playerWith(keycaps);
    expect(keys.w + keys.a + keys.s + keys.d).toBe(cluster);
    expect(new Set(Object.values(keys)).size).toBe(LETTERS.length);
  });

  it("a key that the player chose stays what they typed", async () => {
    const { player } = await playerWith(AZERTY);
    player.client.preferences.set("keys", "letters/w", ["ц", "&"]);
    player.press("ц");
    expect(player.text()).toContain("north is ц, last was w");
  });
});
