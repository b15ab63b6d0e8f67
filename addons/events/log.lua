-- The latest events, and those of them that pass the filter.
local Queue = require("queue")
local query = require("steading.query")

local MOST_ENTRIES = 500

---@class events.Entry
---@field number integer Rises in the order of arrival.
---@field kind string
---@field time string
---@field summary string
---@field record any

local heard, passed = Queue.new(), Queue.new()
local latest_number, filter = 0, ""

local log = {}

local function passes(entry)
  return filter == "" or (entry.kind .. " " .. entry.summary):lower():find(filter, 1, true) ~= nil
end

-- A package's event may carry anything, or nothing.
local function words_in(record, field)
  return type(record) == "table" and type(record[field]) == "string" and record[field]
end

---Keeps an event, and forgets the oldest if there are too many.
---@param record any
---@param kind string
function log.add(record, kind)
  latest_number = latest_number + 1
  local entry = {
    number = latest_number,
    kind = kind,
    time = words_in(record, "time") or query.clock.now().time,
    summary = words_in(record, "text") or "",
    record = record,
  }
  heard:add(entry)
  if passes(entry) then passed:add(entry) end
  if heard:count() <= MOST_ENTRIES then return end
  if passed:oldest() == heard:oldest() then passed:drop() end
  heard:drop()
end

---@param text string A plain part of an event's kind or words, in any case.
function log.set_filter(text)
  filter, passed = text:lower(), Queue.new()
  for index = heard:count(), 1, -1 do
    local entry = heard:newest(index)
    if passes(entry) then passed:add(entry) end
  end
end

---Forgets every event.
function log.clear()
  heard, passed = Queue.new(), Queue.new()
end

---@return integer passed
---@return integer kept
function log.counts() return passed:count(), heard:count() end

---@param index integer Among those that pass the filter. 1 is the newest.
---@return events.Entry?
function log.entry(index) return passed:newest(index) end

return log
