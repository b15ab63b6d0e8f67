-- Where the player's return stands: catching up, a report to read, or neither. The world is paused until it is read.
-- `time_away.get` writes its report afresh at every asking, so views learn from here whether to ask at all.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")

-- `report` is the id of the last one that the player has put away.
local read = addon.state("read", {}, "save")
local hold = kit.hold("homecoming")

local is_catching_up, unread = false, nil

local homecoming = {}

---@return boolean
function homecoming.is_catching_up() return is_catching_up end

---The report that the player has yet to put away, if there is one.
---@return steading.AwayReport?
function homecoming.report() return unread end

---Looks at how things stand. Call it from a handler, or while the package loads.
function homecoming.review()
  local away = query.time_away.get({})
  is_catching_up = away.progress ~= nil
  unread = away.report and away.report.id ~= read.report and away.report or nil
  -- Catching up goes on through a pause, so pausing at its start stops the world on the very tick that it ends.
  if is_catching_up or unread then hold.pause() end
end

---Puts the report away for good. A speed that the player has chosen meanwhile stands.
function homecoming.finish()
  read.report = unread and unread.id
  unread = nil
  hold.release()
end

events.on("away.began", homecoming.review)
events.on("away.ended", homecoming.review)

return homecoming
