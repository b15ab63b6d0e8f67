-- Which alerts the player has put away. One stays away until its cause gets worse, or ends and comes again.
local addon = require("steading.addon")
local query = require("steading.query")
local time = require("steading.time")

local REVIEW_SECONDS = 1

-- Alert's key -> the level that the player has put up with.
local levels = addon.state("dismissed", {}, "save")

local dismissed = {}
local is_review_due = false
local review_soon

-- No event tells that an alert has eased, so the list is looked over for as long as anything is put away.
local function review()
  local present = {}
  for _, alert in ipairs(query.alerts.list({}).items) do
    present[alert.key] = alert.level
  end
  for key, level in pairs(levels) do
    levels[key] = present[key] and math.min(level, present[key])
  end
  is_review_due = false
  review_soon()
end

function review_soon()
  if is_review_due or not next(levels) then return end
  is_review_due = true
  time.after(REVIEW_SECONDS, review)
end

---@param alert steading.Alert
function dismissed.add(alert)
  levels[alert.key] = alert.level
  review_soon()
end

---@param alert steading.Alert
---@return boolean
function dismissed.has(alert) return alert.level <= (levels[alert.key] or 0) end

review_soon()

return dismissed
