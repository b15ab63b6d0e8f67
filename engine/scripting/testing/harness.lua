-- Gives a spec `describe` and `it`, and runs each test as a coroutine. A call to `steading.test` yields to the engine,
-- so that packages and the spec's own handlers run while no Lua of the spec's is under way.
local engine = ...

local create, resume, yield, status = coroutine.create, coroutine.resume, coroutine.yield, coroutine.status
local running, is_yieldable = coroutine.running, coroutine.isyieldable

local tests = {}
local group = { names = {}, before = {} }
local current

local function extended(list, item)
  local longer = table.move(list, 1, #list, 1, {})
  longer[#longer + 1] = item
  return longer
end

local function check_arguments(name, body)
  if current then engine.refuse("describe, it and before_each belong outside of any test.") end
  if type(name) ~= "string" or type(body) ~= "function" then engine.refuse("give a name and a function.") end
end

_G.describe = function(name, body)
  check_arguments(name, body)
  local outer = group
  group = { names = extended(outer.names, name), before = outer.before }
  body()
  group = outer
end

_G.before_each = function(body)
  check_arguments("", body)
  group.before = extended(group.before, body)
end

_G.it = function(name, body)
  check_arguments(name, body)
  tests[#tests + 1] = extended(group.before, body)
  engine.found(table.concat(extended(group.names, name), " > "))
end

local function waiting(ask)
  return function(...)
    if running() ~= current or not is_yieldable() then
      engine.refuse(
        "steading.test works only directly inside `it`: not in a handler, a view or a coroutine of your own."
      )
    end
    ask(...)
    yield()
    return engine.answer()
  end
end

local test = {}
for name, ask in pairs(engine.functions) do
  test[name] = waiting(ask)
end

local expect, confirm = test.expect_error, waiting(engine.confirm_error)
function test.expect_error(package, body)
  expect(package, body)
  body()
  return confirm()
end

local function begin(number)
  current = create(function()
    for _, step in ipairs(tests[number]) do
      step()
    end
  end)
end

-- Returns whether the test has ended, and then what it raised, if anything.
local function continue()
  local is_well, problem = resume(current)
  if not is_well then return true, tostring(problem), debug.traceback(current) end
  return status(current) == "dead"
end

return test, begin, continue
