-- The lines that have been run, and the walk back through them. They stay with the player from world to world.
local addon = require("steading.addon")

local MOST_LINES = 100
-- A pasted script would swell the profile, and cannot be edited on one line anyway.
local LONGEST_LINE = 2000

local kept = addon.state("history", { lines = {} }, "profile")

-- How many lines back the walk has gone, and what was in the field before it began.
local steps_back, unfinished = 0, ""

local history = {}

---Remembers a line as the newest, and ends the walk.
---@param line string
function history.add(line)
  steps_back = 0
  if line == kept.lines[1] or #line > LONGEST_LINE then return end
  table.insert(kept.lines, 1, line)
  kept.lines[MOST_LINES + 1] = nil
end

---Takes one step, unless the walk is at that end already.
---@param direction 1|-1 Older or newer.
---@param draft string What the field holds.
---@return string draft What it should hold now.
function history.step(direction, draft)
  local next_step = steps_back + direction
  if next_step < 0 or next_step > #kept.lines then return draft end
  if steps_back == 0 then unfinished = draft end
  steps_back = next_step
  return kept.lines[steps_back] or unfinished
end

return history
