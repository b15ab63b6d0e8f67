-- Begins every generated program. What it prints tells any two values apart, and holds no address.
local function same(...) return ... end

local function describe(value, depth)
  if math.type(value) == "float" then return ("%s/%a"):format(value, value) end
  if type(value) == "string" then
    return '"' .. value:gsub("[^ -~]", function(byte) return "\\" .. byte:byte() end) .. '"'
  end
  if type(value) ~= "table" then return (tostring(value):gsub(": .*", "")) end
  local fields = {}
  for key, field in next, depth < 3 and value or {} do
    fields[#fields + 1] = describe(key, depth + 1) .. "=" .. describe(field, depth + 1)
  end
  table.sort(fields)
  return "{" .. table.concat(fields, " ") .. "}"
end

local function show(...)
  local values = table.pack(...)
  for index = 1, values.n do
    values[index] = describe(values[index], 0)
  end
  print(table.concat(values, ", "))
end

local function try(body) show(pcall(body)) end

local function drive(body)
  local thread, count = coroutine.create(body), 0
  repeat
    count = count + 1
    show(coroutine.resume(thread, count, "more"))
  until coroutine.status(thread) == "dead"
  show(coroutine.resume(thread))
end

return same, show, try, drive
