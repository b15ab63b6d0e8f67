-- Finishes the name at the end of a line. It only looks in tables, and never runs what was typed.
local scope = require("scope")

-- Only the end of a line is searched, since a pattern tied to the end is tried from every character.
local LONGEST_PATH = 200

-- Splits `print(query.people.li` into `query.people.` and `li`.
local function last_name(line)
  local path = line:sub(-LONGEST_PATH):match("[%w_.]*$"):gsub("^.*%.%.", "")
  return path:match("^(.-)([%w_]*)$")
end

local function tables_at(path)
  if path == "" then return { scope, _G, { js = true } } end
  local first, rest = path:match("^([%w_]*)%.(.*)$")
  local holder = rawget(scope, first) or _G[first]
  for name in rest:gmatch("[%w_]+") do
    holder = type(holder) == "table" and rawget(holder, name)
  end
  return type(holder) == "table" and { holder } or {}
end

local function names_in(tables, start)
  local names, seen = {}, {}
  for _, holder in ipairs(tables) do
    for name in next, holder do
      local fits = type(name) == "string" and name:sub(1, #start) == start and name:find("^[%a_][%w_]*$")
      if fits and not seen[name] then
        seen[name] = true
        names[#names + 1] = name
      end
    end
  end
  table.sort(names)
  return names
end

-- In a sorted list, whatever the first and the last share is shared by all.
local function shared_start(names)
  local first, last = names[1], names[#names]
  local length = 0
  while length < #first and first:byte(length + 1) == last:byte(length + 1) do
    length = length + 1
  end
  return first:sub(1, length)
end

---@param line string
---@return string line With as much added as all the candidates agree on.
---@return string[] candidates In order.
return function(line)
  local path, start = last_name(line)
  local names = names_in(tables_at(path), start)
  if #names == 0 then return line, names end
  return line .. shared_start(names):sub(#start + 1), names
end
