// Statements about strings: patterns, slices, `utf8` and packing.
import { between, float, integer, lua, mostly, oneOf, position, several, small, text, words } from "./values.ts";

const single = oneOf(
  ..."aabbc1 ._",
  ...words("%a %d %s %w %p %l %u %x %c %g %A %S %W %. %% %( [ab] [^a] [a-c1] [%d_] []] [^%s] [a-] é"),
);
const repeated = lua`${single}${oneOf("", "", "*", "+", "-", "?")}`;
const item = oneOf(
  repeated,
  repeated,
  repeated,
  lua`(${several(repeated, 0, 2)})`,
  oneOf(...words("%b() %bab %f[%w] %f[%W] %1")),
);
const malformed = several(oneOf(..."%[]()^$*-abf1"), 1, 5);
const pattern = lua`"${oneOf("", "", "", "^")}${oneOf(several(item, 0, 2), several(item, 1, 4), several(item, 1, 2), malformed)}${oneOf("", "", "", "$")}"`;
const replacement = oneOf(
  lua`"${several(oneOf(...words("x %0 %1 %2 %% % %a")), 0, 3)}"`,
  "{ a = 1, b = false, [1] = 2.5, c = {} }",
  "function(first, second) return second or #tostring(first) end",
  "function() end",
  small,
);

export const PATTERNS = oneOf(
  lua`try(function() return (${text}):find(${pattern}${oneOf("", "", lua`, ${position}`, lua`, ${position}, true`)}) end)`,
  lua`try(function() return (${text}):match(${pattern}${oneOf("", "", lua`, ${position}`)}) end)`,
  lua`try(function() return (${text}):gsub(${pattern}, ${mostly(replacement)}${oneOf("", "", lua`, ${position}`)}) end)`,
  lua`try(function() local all = {} for a, b in (${text}):gmatch(${pattern}) do all[#all + 1] = { a, b } end return all end)`,
);

const size = oneOf("", between(1, 8), between(0, 17));
const layout = oneOf("", "<", ">", "=", "!", "!4", "<!2", "x", "Xi4", " ");
const whole = lua`${layout}${oneOf(..."bBhHlLjJT", lua`i${size}`, lua`I${size}`)}`;
const letters = lua`${layout}${oneOf("z", lua`s${size}`, lua`c${between(0, 14)}`)}`;

export const STRINGS = oneOf(
  lua`try(function() return string.${oneOf("sub", "byte")}(${mostly(text)}, ${position}${oneOf("", lua`, ${position}`)}) end)`,
  lua`try(function() return string.${oneOf(...words("len lower upper reverse"))}(${mostly(text)}) end)`,
  lua`try(function() return string.rep(${text}, ${small}${oneOf("", lua`, ${mostly(text)}`)}), string.char(${several(between(-1, 260), 0, 3, ", ")}) end)`,
  lua`try(function() return ${text} ${oneOf("<", "<=", "==", "..")} same(${mostly(text)}) end)`,
  lua`try(function() return utf8.${oneOf("len", "codepoint", "offset")}(${text}${several(lua`, ${position}`, 0, 2)}) end)`,
  lua`try(function() return utf8.char(${several(oneOf(between(0, 3000), between(0, 1_200_000), integer), 0, 3, ", ")}) end)`,
  lua`try(function() local all = {} for at, code in utf8.codes(${text}) do all[#all + 1] = at .. ":" .. code end return all end)`,
  lua`try(function() local f = "${whole}${whole}" local s = f:pack(${oneOf(small, integer)}, ${oneOf(small, mostly(integer))}) return s, f:packsize(), f:unpack(s) end)`,
  lua`try(function() local f = "${letters}${layout}${oneOf(..."fdn")}" local s = f:pack(${text}, ${float} // 1 == 0 and 0.5 or ${between(-999, 999)} / 7) return s, f:unpack(s) end)`,
  lua`try(function() return string.unpack("${oneOf(whole, letters)}", ${text} .. ${text}${oneOf("", lua`, ${position}`)}) end)`,
);
