-- Runs first in every state, and leaves only what a package may use. In Node, fengari's own `os` can run programs.
local is_stopping, engine_globals = ...

local allowed = {}
for name in
  ([[_G _VERSION assert error getmetatable ipairs load next pairs pcall rawequal rawget rawlen rawset select
  setmetatable tonumber tostring type xpcall coroutine debug math os string table utf8]]):gmatch("%S+")
do
  allowed[name] = true
end
for name in pairs(_G) do
  if not allowed[name] then _G[name] = nil end
end

_G.os = { time = os.time, clock = os.clock, date = os.date }
_G.debug = { traceback = debug.traceback }
_G.string.dump = nil

-- Bytecode can break out of a virtual machine, so only text is loaded.
local load_any = load
_G.load = function(chunk, name, _, ...) return load_any(chunk, name, "t", ...) end

-- A message handler runs with the hook off, so one that loops could never be stopped.
local xpcall_any, type = xpcall, type
_G.xpcall = function(body, handler, ...)
  if type(handler) ~= "function" then return xpcall_any(body, handler, ...) end
  local function guarded(problem)
    if is_stopping() then return problem end
    return handler(problem)
  end
  return xpcall_any(body, guarded, ...)
end

local tostring, select, concat = tostring, select, table.concat
_G.print = function(...)
  local words = { ... }
  for index = 1, select("#", ...) do
    words[index] = tostring(words[index])
  end
  engine_globals.log(concat(words, "\t"))
end

-- JavaScript collects the garbage, but libraries still ask.
_G.collectgarbage = function(request)
  if request == "count" then return engine_globals.held() / 1024 + 0.0 end
  if request == "isrunning" or request == "step" then return true end
  return 0
end

_G.require = engine_globals.require

-- What `require` gives for the names of Lua's own libraries.
local libraries = {}
for name in ("_G coroutine debug math os string table utf8"):gmatch("%S+") do
  libraries[name] = _G[name]
end
return libraries, print
