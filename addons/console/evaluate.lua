-- Runs one piece of typed Lua, and writes what came of it in the transcript.
local pretty = require("dev.kit.pretty")
local scope = require("scope")
local transcript = require("transcript")

local function joined(values, first, describe)
  local words = {}
  for index = first, values.n do
    words[#words + 1] = describe(values[index])
  end
  return table.concat(words, "  ")
end

function scope.print(...) transcript.add("printed", joined(table.pack(...), 1, tostring)) end

-- An expression is tried first, so that its value shows without a `return`.
local function compile(source)
  local expression = load("return " .. source, "=console", "t", scope)
  if expression then return expression end
  return load(source, "=console", "t", scope)
end

---@param source string An expression, or statements.
return function(source)
  transcript.begin()
  transcript.add("source", "> " .. source)
  local chunk, problem = compile(source)
  if not chunk then return transcript.add("failure", tostring(problem)) end
  local results = table.pack(pcall(chunk))
  if not results[1] then return transcript.add("failure", tostring(results[2])) end
  if results.n > 1 then transcript.add("result", joined(results, 2, pretty)) end
end
