-- Finding entries by a few letters of their name or description.
local addon = require("steading.addon")
local sections = require("sections")
local shelf = require("shelf")
local time = require("steading.time")

local SECONDS_BETWEEN_READS = 0.02

local typed = ""
local is_reading = false

local search = {}

-- A search needs every section. They are read one to a call, so that no call is long however much a pack adds.
local function read_next_section()
  for _, section in ipairs(sections.all) do
    if not shelf.has_read(section.kind) then
      shelf.all(section.kind)
      return time.after(SECONDS_BETWEEN_READS, read_next_section)
    end
  end
  is_reading = false
end

local function wanted() return addon.lower(typed):match("^%s*(.-)%s*$") end

---@return string
function search.text() return typed end

---@return boolean
function search.is_on() return wanted() ~= "" end

---Whether more may yet be found.
---@return boolean
function search.is_reading() return is_reading end

---Call it from a handler.
---@param text string
function search.change(text)
  typed = text
  if is_reading or not search.is_on() then return end
  is_reading = true
  read_next_section()
end

local function rank_of(definition, letters)
  local position = addon.lower(definition.name):find(letters, 1, true)
  if position then return position == 1 and 1 or 2 end
  return addon.lower(definition.description or ""):find(letters, 1, true) and 3
end

---Names that begin with what is typed, then names that hold it, then descriptions that do.
---@return encyclopedia.Entry[]
function search.results()
  local letters, by_rank = wanted(), { {}, {}, {} }
  for _, section in ipairs(sections.all) do
    for _, entry in ipairs(shelf.has_read(section.kind) and shelf.all(section.kind) or {}) do
      local rank = rank_of(entry.definition, letters)
      if rank then table.insert(by_rank[rank], entry) end
    end
  end
  local found = {}
  for _, entries in ipairs(by_rank) do
    table.move(entries, 1, #entries, #found + 1, found)
  end
  return found
end

return search
