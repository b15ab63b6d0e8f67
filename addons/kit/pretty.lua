-- Writes any value much as it would be typed.
local DEEPEST = 4
local MOST_ENTRIES = 30
local WIDEST_LINE = 72
-- For the whole value, so that a huge one cannot use up the time that a call is allowed.
local MOST_VALUES = 400

local function comes_before(first, second)
  if type(first) ~= type(second) then return type(first) < type(second) end
  if type(first) == "number" then return first < second end
  return tostring(first) < tostring(second)
end

-- Returns the first few keys in order, and whether there are more.
local function some_keys(container)
  local keys = {}
  for key in pairs(container) do
    if #keys == MOST_ENTRIES then
      table.sort(keys, comes_before)
      return keys, true
    end
    keys[#keys + 1] = key
  end
  table.sort(keys, comes_before)
  return keys, false
end

local function plain(value) return type(value) == "string" and ("%q"):format(value) or tostring(value) end

local function prefix(key, position)
  if key == position then return "" end
  if type(key) == "string" and key:find("^[%a_][%w_]*$") then return key .. " = " end
  return ("[%s] = "):format(plain(key))
end

local function braced(entries, depth)
  if #entries == 0 then return "{}" end
  local line = "{ " .. table.concat(entries, ", ") .. " }"
  if #line + 2 * depth <= WIDEST_LINE then return line end
  local margin = "\n" .. ("  "):rep(depth)
  return "{" .. margin .. "  " .. table.concat(entries, "," .. margin .. "  ") .. margin .. "}"
end

local function describe(value, depth, walk)
  walk.values = walk.values + 1
  if type(value) ~= "table" then return plain(value) end
  if walk.enclosing[value] then return "<cycle>" end
  if depth == DEEPEST or walk.values > MOST_VALUES then return "{…}" end
  walk.enclosing[value] = true
  local keys, has_more = some_keys(value)
  local entries = {}
  for position, key in ipairs(keys) do
    entries[position] = prefix(key, position) .. describe(value[key], depth + 1, walk)
  end
  if has_more then entries[#entries + 1] = "…" end
  walk.enclosing[value] = nil
  return braced(entries, depth)
end

---@param value any
---@return string
return function(value) return describe(value, 0, { values = 0, enclosing = {} }) end
