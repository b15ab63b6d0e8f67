// Statements about numbers: arithmetic, conversions, formats, `math` and `bit32`.
import {
  anything,
  between,
  float,
  integer,
  lua,
  mostly,
  number,
  numeral,
  oneOf,
  several,
  small,
  text,
  words,
  type Writer,
} from "./values.ts";

const operator = oneOf(...words("+ - * / // % & | ~ << >> + - * // %"));
const comparison = oneOf(...words("< <= > >= == ~="));

/** `same` hides a constant from the compiler, which folds the others. */
const operand = oneOf(integer, integer, float, lua`same(${mostly(number)})`, lua`same(${integer})`, numeral);

function expression(depth: number): Writer {
  if (depth === 0) return operand;
  const inner = expression(depth - 1);
  return oneOf(inner, lua`(${inner} ${operator} ${inner})`, lua`(${oneOf("- ", "~ ")}${inner})`);
}

const flags = several(oneOf(..."-+ #0"), 0, 2);
const shape = lua`${flags}${oneOf("", between(1, 25))}${oneOf("", "", ".", lua`.${between(0, 20)}`, ".99")}`;

export const NUMBERS = oneOf(
  lua`try(function() return ${expression(1)} ${operator} ${expression(1)} end)`,
  lua`try(function() return ${expression(2)} end)`,
  lua`try(function() return ${expression(1)} ${comparison} ${expression(1)}, ${integer} ${comparison} ${float} end)`,
  // C rounds a power that lies just between two floats either way, as it does 10^23.
  lua`try(function() return same(${oneOf(between(-6, 6), "10", "0.1", "1.5", "-0.0", "math.huge")}) ^ ${between(-40, 22)} end)`,
  lua`try(function() return tostring(${number}), ${number} .. "" end)`,
  lua`try(function() return tonumber(${mostly(numeral)}) end)`,
  lua`try(function() return tonumber(${numeral}, ${mostly(oneOf("2", "10", "16", "36", between(0, 38)))}) end)`,
  lua`try(function() return math.${oneOf(...words("abs ceil floor modf tointeger type sqrt frexp"))}(${mostly(number)}) end)`,
  lua`try(function() return math.${oneOf(...words("fmod min max ult"))}(${mostly(number)}, ${mostly(number)}) end)`,
  lua`try(function() return math.ldexp(${float}, ${between(-1100, 1100)}), math.pow(${small}, ${small}) end)`,
  // C's own libraries differ in the last digit of these.
  lua`try(function() return ("%.9g"):format(math.${oneOf(...words("sin cos tan exp log log10 atan sinh cosh tanh deg rad"))}(${between(-300, 300)} / 7)) end)`,
  lua`try(function() math.randomseed(${between(-1e6, 2e9)}) return math.random(), math.random(100), math.random(${integer}, ${integer}) end)`,
  lua`try(function() return bit32.${oneOf(...words("band bor bxor bnot btest lshift rshift arshift lrotate rrotate extract"))}(${mostly(integer)}, ${between(-40, 40)}) end)`,
  lua`try(function() return bit32.replace(${integer}, ${integer}, ${between(-1, 32)}, ${between(0, 12)}) end)`,
  lua`try(function() local t = { [${number}] = 1, [${number}] = 2 } return t[${number}], t[${number}], next({ [${number}] = 1 }) end)`,
  lua`try(function() local seen = {} for n = ${mostly(number)}, ${mostly(number)}, ${oneOf(small, number)} do seen[#seen + 1] = n if #seen > 3 then break end end return table.unpack(seen) end)`,
);

export const FORMATS = oneOf(
  lua`try(function() return ("%${shape}${oneOf(..."dioxXu")}|"):format(${mostly(integer)}) end)`,
  lua`try(function() return ("%${shape}${oneOf(..."eEfgGaA")}|"):format(${mostly(number)}) end)`,
  lua`try(function() return ("%${shape}${oneOf(..."efg")}|"):format(${float}) end)`,
  lua`try(function() return ("%${shape}s|%-3c|%%"):format(${oneOf(text, number, "nil")}, ${between(-5, 300)}) end)`,
  lua`try(function() return ("%q"):format(${oneOf(text, anything)}) end)`,
  lua`try(function() return ("%${several(oneOf(..."-+ #0123.dlyF*"), 0, 8)}"):format(${number}) end)`,
  lua`try(function() return os.date("!${several(lua`%${oneOf(..."aAbBcCdDeFgGhHIjmMnprRStTuUVwWxXyYzZ%", "Ey", "Od", "Q")} `, 1, 8)}", ${between(-2e9, 2e9)} * ${between(1, 40)}) end)`,
  lua`try(function() return os.date("${oneOf("!*t", "*t", "%c %z")}", ${between(1e9, 2e9)}) end)`,
  lua`try(function() local t = { year = ${between(2001, 2036)}, month = ${small}, day = ${oneOf(between(-40, 400), between(1, 28), "nil", "1.5")}, min = ${between(-90, 90)} } return os.time(t), t end)`,
);
