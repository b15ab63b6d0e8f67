-- Raw data as lines of code.
local kit = require("standard.kit")
local ui = require("steading.ui")

local fields = {}

local function sorted_keys(record)
  local keys = {}
  for key in pairs(record) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

---Plain data on one line.
---@param value any
---@return string
function fields.inline(value)
  if type(value) ~= "table" then return tostring(value) end
  local entries = kit.map(sorted_keys(value), function(key)
    local text = fields.inline(value[key])
    return type(key) == "string" and key .. " = " .. text or text
  end)
  return "{ " .. table.concat(entries, ", ") .. " }"
end

---A name and its value, side by side.
---@param name string
---@param value any
---@param color? string
---@return steading.Widget
function fields.line(name, value, color)
  return ui.row({
    key = name,
    gap = 8,
    align = "start",
    ui.text({ text = name, style = "code", color = color or "muted", width = 150 }),
    ui.text({ text = fields.inline(value), style = "code", color = color, grow = 1 }),
  })
end

---A line for each field of a record, by name.
---@param record table
---@return steading.Widget
function fields.lines(record)
  return ui.column({
    gap = 2,
    kit.map(sorted_keys(record), function(key) return fields.line(tostring(key), record[key]) end),
  })
end

---A section for each record in a table, by name.
---@param records table<string, any>
---@return steading.Children
function fields.sections(records)
  return kit.map(sorted_keys(records), function(name)
    local record = records[name]
    return kit.section(name, type(record) == "table" and fields.lines(record) or fields.line(name, record))
  end)
end

return fields
