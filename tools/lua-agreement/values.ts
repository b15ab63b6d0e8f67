// Lua values as source text, chosen to lie at the edges.
import type { RandomStream } from "../../engine/core/random.ts";

/** Writes a piece of Lua. */
export type Writer = (luck: RandomStream) => string;

export const words = (text: string) => text.trim().split(/\s+/);

export function oneOf(...writers: (Writer | string)[]): Writer {
  return (luck) => {
    const chosen = luck.pick(writers);
    return typeof chosen === "string" ? chosen : chosen(luck);
  };
}

/** Fills each `${writer}` anew every time. */
export function lua(pieces: TemplateStringsArray, ...writers: Writer[]): Writer {
  return (luck) => String.raw(pieces, ...writers.map((writer) => writer(luck)));
}

export function several(writer: Writer, fewest: number, most: number, between = ""): Writer {
  return (luck) => Array.from({ length: luck.between(fewest, most) }, () => writer(luck)).join(between);
}

export function between(low: number, high: number): Writer {
  return (luck) => String(luck.between(low, high));
}

const digits = (alphabet: string, fewest: number, most: number) => several(oneOf(...alphabet), fewest, most);
const DECIMAL = "0123456789";
const HEXADECIMAL = "0123456789abcdefF";
const power = oneOf(...words("7 8 15 16 24 30 31 32 33 52 53 54 62 63"));

export const small = between(-6, 12);

export const integer = oneOf(
  small,
  between(-70, 70),
  between(-100_000, 100_000),
  lua`((1 << ${power}) + ${between(-2, 2)})`,
  lua`(-(1 << ${power}) + ${between(-2, 2)})`,
  lua`0x${digits(HEXADECIMAL, 1, 18)}`,
  digits(DECIMAL, 8, 18),
  oneOf("math.maxinteger", "math.mininteger", "0", "(-1)"),
);

export const float = oneOf(
  oneOf(
    ...words(
      "0.0 (-0.0) 0.5 1.5 2.5 (-2.5) 0.125 0.1 1e15 1e14 1e100 1e-4 1e-5 1e308 5e-324 99999.5 0.99999999999999995",
    ),
  ),
  oneOf("math.huge", "(-math.huge)", "(0 / 0)", "math.pi"),
  lua`(2.0 ^ ${power} + ${between(-2, 2)})`,
  lua`(-2.0 ^ ${power})`,
  lua`(${between(-2000, 2000)} / ${oneOf("1", "3", "7", "8", "16", "1000")})`,
  lua`${digits(DECIMAL, 1, 20)}.${digits(DECIMAL, 0, 17)}`,
  lua`${digits(DECIMAL, 1, 16)}5e${between(-330, 300)}`,
  lua`0x${digits(HEXADECIMAL, 1, 6)}.${digits(HEXADECIMAL, 0, 7)}p${between(-1090, 1030)}`,
);

export const number = oneOf(integer, float);

export const numeral = lua`"${oneOf("", "", " ", "-", "+", "\\t-")}${oneOf(
  digits(DECIMAL, 1, 21),
  lua`${digits(DECIMAL, 0, 3)}.${digits(DECIMAL, 0, 3)}`,
  lua`${digits(DECIMAL, 1, 3)}${oneOf("e", "E", "e+", "e-")}${digits(DECIMAL, 0, 3)}`,
  lua`0${oneOf("x", "X")}${digits(HEXADECIMAL, 0, 18)}${oneOf("", "", ".8", "p2", "p", ".p-1")}`,
  oneOf(...words("9223372036854775807 9223372036854775808 inf nan 1f z10 1_0 --1")),
)}${oneOf("", "", "", " ", "\\n", "x", "\\0", " 1")}"`;

const letter = oneOf(..."aaabbbcAB112  _.-()[]%", ...words(String.raw`\n \0 \t \" \\ \200 \255 é € \u{1F410} \r`));
export const text = lua`"${several(letter, 0, 12)}"`;

export const anything = oneOf(integer, float, numeral, text, "nil", "true", "false", "{}");

/** Now and then, something that does not belong. */
export function mostly(writer: Writer): Writer {
  return (luck) => (luck.chance(0.93) ? writer(luck) : anything(luck));
}

export const position = mostly(oneOf(small, small, small, integer));
