-- Runs after sandbox.lua in a state for rules, and takes away whatever could differ between two runs of one world.
local error, ipairs, pack, pairs = error, ipairs, string.pack, pairs

local function refuse(library, prefix, names, reason)
  for _, name in ipairs(names) do
    library[name] = function() error(prefix .. name .. " " .. reason, 2) end
  end
end

refuse(os, "os.", { "clock", "date", "time" }, "reads a real clock, which rules cannot. Use query.clock.now.")
refuse(_G, "", { "collectgarbage" }, "depends on what has run before, so rules cannot use it.")
refuse(package, "package.", { "searchpath" }, "sees files that are no part of the world, so rules cannot use it.")
refuse(math, "math.", { "randomseed" }, "is refused in rules, whose numbers come from the world's seed.")
refuse(
  math,
  "math.",
  { "acos", "asin", "atan", "atan2", "cos", "cosh", "exp", "log", "log10", "sin", "sinh", "tan", "tanh" },
  "differs between browsers in its last digit, so rules cannot use it. Use + - * /, math.sqrt or a table of values."
)

for name in pairs(debug) do
  if name ~= "traceback" then
    refuse(debug, "debug.", { name }, "could reach what is sealed, so rules cannot use it.")
  end
end

_G.string.pack = function(...)
  for _, value in pairs({ ... }) do
    if value ~= value then error("the bytes of a NaN differ between machines, so rules cannot pack one.", 2) end
  end
  return pack(...)
end

_G.math.pow = function(base, exponent) return base ^ exponent end
_G.math.random = ...
