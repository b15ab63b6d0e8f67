// Statements about tables, metamethods, coroutines, closures and errors.
import { anything, between, lua, mostly, number, oneOf, position, several, small, text, words } from "./values.ts";

const element = oneOf(small, small, text, "true", "2.5");
const sequence = lua`{ ${several(element, 0, 9, ", ")} }`;
const holed = several(oneOf(element, element, "nil"), 1, 12, ", ");
const index = between(1, 12);

/** Each keeps `t` a sequence. */
const edit = oneOf(
  lua`table.insert(t, ${element})`,
  lua`t[#t + 1] = ${element}`,
  lua`pcall(table.insert, t, ${small}, ${element})`,
  "table.remove(t)",
  "t[#t] = nil",
  lua`pcall(table.remove, t, ${between(1, 6)})`,
  lua`for n = #t + ${index}, #t + 1, -1 do t[n] = n end`,
  lua`table.move(t, 1, math.min(#t, ${index}), math.min(#t + 1, ${index}))`,
);

export const TABLES = oneOf(
  lua`try(function() local t = ${sequence} ${several(edit, 0, 12, " ")} local keys = {} for key in pairs(t) do keys[#keys + 1] = key end table.sort(keys) return #t, t, keys end)`,
  lua`try(function() local t = ${sequence} for n = 1, ${between(0, 70)} do t[#t + 1] = n end local seen = {} for key, value in pairs(t) do seen[key] = #seen t[key] = ${oneOf("nil", "value", "0")} end return seen, next(t) end)`,
  lua`try(function() local t = { ${holed} } return #t, rawlen(t), select("#", table.unpack(t)), #table.pack(${holed}), #{ same(${holed}) } end)`,
  lua`try(function() local t = {} ${several(lua`t[${index}] = 1`, 0, 12, " ")} return #t end)`,
  lua`try(function() local t = {} for n = 1, ${between(1, 40)} do t[n] = n end ${several(lua`t[${between(1, 40)}] = nil`, 1, 3, " ")} return #t end)`,
  lua`try(function() local t = ${sequence} return table.${oneOf("insert", "remove")}(t${several(lua`, ${position}`, 0, 3)}), t end)`,
  lua`try(function() return table.concat(${mostly(sequence)}, ${mostly(text)}${several(lua`, ${small}`, 0, 2)}) end)`,
  lua`try(function() return table.unpack(${sequence}, ${small}, ${small}) end)`,
  lua`try(function() local t = { ${several(oneOf(small, small, small, number), 0, 30, ", ")} } table.sort(t${oneOf("", ", function(a, b) return a > b end", ", function(a, b) return a // 3 < b // 3 end", ", function(a, b) return a <= b end")}) return t end)`,
  lua`try(function() return select(${mostly(oneOf(small, '"#"'))}, ${holed}) end)`,
  lua`try(function() local t = {} t[${anything}] = 1 return rawget(t, ${anything}), rawequal(${anything}, ${anything}), next(t, ${oneOf("nil", '"absent"')}) ~= nil end)`,
);

const EVENTS = "add sub mul div mod pow unm idiv band bor bxor shl shr bnot concat len eq lt le index newindex call";
const handler = oneOf(
  "function(...) show(select('#', ...), ...) return 7, 8 end",
  "function(_, other) return other end",
  "function() end",
  "function() error('refused') end",
  "function(...) return coroutine.isyieldable() and coroutine.yield(select('#', ...)) end",
  "{ key = 3 }",
);
const metatable = lua`{ ${several(lua`__${oneOf(...words(EVENTS))} = ${handler}`, 5, 25, ", ")}${oneOf("", ", __name = 'Pot'", ", __metatable = 'kept'")} }`;
const party = oneOf("a", "a", "b", "b", small, text, "nil");
const use = oneOf(
  lua`return ${party} ${oneOf(...words("+ - * / % // & | ~ << >> .. == ~= < <= > >="))} ${oneOf("a", "b")}`,
  lua`return a ${oneOf(...words("+ - * / % ^ // & | ~ << >> .. == ~= < <= > >="))} ${party}`,
  lua`return ${oneOf("-", "~", "#", "not ")}a, "x" .. 1 .. a .. 2`,
  lua`a.key = ${small} return a.key, rawget(a, "key"), b.key`,
  lua`return a(${small}), a:key()`,
  lua`return type(getmetatable(a)), pcall(setmetatable, a, nil)`,
  lua`return table.${oneOf("concat", "unpack", "remove")}(a)`,
  lua`for _, value in ipairs(a) do return value end`,
);

export const METAMETHODS = oneOf(
  lua`try(function() local a, b = setmetatable({}, ${metatable}), setmetatable({}, ${metatable}) ${use} end)`,
  lua`drive(function() local a = setmetatable({}, ${metatable}) local b = setmetatable({}, debug.getmetatable(a)) ${use} end)`,
  lua`try(function() return tostring(setmetatable({}, { __tostring = function() return ${anything} end })) end)`,
  lua`try(function() local t = setmetatable({}, { __pairs = function() return next, ${sequence}, nil end }) local n = 0 for key in pairs(t) do n = n + key end return n end)`,
  lua`try(function() local t, kept, ended = setmetatable({}, { __mode = "${oneOf("k", "v", "kv")}" }), {}, 0
    ;(function() t[${oneOf("kept", "{}", '"name"')}] = ${oneOf("kept", "{}", '"word"', "setmetatable({}, { __gc = function() ended = ended + 1 end })")} end)()
    collectgarbage() collectgarbage() return next(t) ~= nil, ended, #kept end)`,
);

const step = oneOf(
  lua`show(coroutine.yield(${several(element, 0, 3, ", ")}))`,
  lua`show(pcall(function() coroutine.yield(${small}) error(${anything}${oneOf("", ", 0", ", 2")}) end))`,
  lua`show(xpcall(function(n) return n + coroutine.yield() end, function(problem) return "handled " .. tostring(problem) end, ${anything}))`,
  lua`for n in coroutine.wrap(function() for n = 1, ${between(0, 3)} do coroutine.yield(n) end end) do coroutine.yield(n) end`,
  "show(coroutine.status(coroutine.running()), coroutine.resume(coroutine.running()))",
  "do local outer = coroutine.running() show(coroutine.wrap(function() return coroutine.status(outer) end)()) end",
  "show(pcall(table.sort, { 2, 1 }, coroutine.yield))",
  "do local once = coroutine.wrap(function() end) once() show(pcall(once)) end",
  lua`if ${small} > 9 then error(${anything}) end`,
);

const TOKENS = String.raw`local a b = == , ; ( ) { } [ ] [[ ]] . .. ... : :: 1 0x 1e "s" "\q" ' goto break end do if then for in function return not - --[[`;

export const CONTROL = oneOf(
  lua`drive(function(...) show(...) ${several(step, 0, 5, " ")} return ${element} end)`,
  lua`try(function() local all = {} for n = 1, 4 do local own = n * ${small} if n == ${small} then goto next end all[#all + 1] = function() own = own + 1 return own + n end ::next:: end return all[1](), all[1](), all[#all]() end)`,
  lua`try(function() local function down(n, ...) if n == 0 then return select("#", ...) end return ${oneOf("", "1 + ")}down(n - 1, ${oneOf("...", "n")}) end return down(${between(0, 3000)}) end)`,
  lua`try(function() local value, t = ${anything}, { field = ${anything} } return ${oneOf("value", "t.field", "missing", "t.lost.deeper")}${oneOf("()", ".x", ":m()", " .. 1", " + 1", " | 1", " < 1", "[1]")} end)`,
  lua`try(function() local info = debug.getinfo(${between(0, 1)}, "Slnu") return info.what, info.short_src, info.currentline, info.linedefined, info.name, info.nparams end)`,
  lua`try(function() return select(2, load([==[${several(oneOf(...words(TOKENS)), 1, 7, " ")}]==], "=text")) end)`,
);
