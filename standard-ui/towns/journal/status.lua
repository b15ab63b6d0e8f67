-- How a quest stands, in a few small words.
local addon = require("steading.addon")
local kit = require("standard.kit")

local HOURS_PER_DAY = 24
local PRESSING_HOURS, PRESSING_DAYS = 12, 2

local status = {}

---The time that is left. Nothing, if there is no deadline and it is far from being neglected.
---@param quest steading.Quest
---@return steading.Widget?
function status.time_left(quest)
  local hours, days = quest.hours_left, quest.days_until_neglected
  if hours then
    local text = addon.t("quest.time_left", { days = hours // HOURS_PER_DAY, hours = hours % HOURS_PER_DAY })
    return kit.note("clock", text, hours <= PRESSING_HOURS and "bad" or nil)
  end
  if days and days <= PRESSING_DAYS then
    return kit.note("clock", addon.t("quest.lapses", { days = days }), "warning")
  end
end

---What sort of quest it is, or how it ended.
---@param quest steading.Quest
---@return string
function status.words(quest) return addon.t("quest." .. (quest.state == "active" and quest.category or quest.state)) end

---@param quest steading.Quest
---@return string
function status.color(quest) return ({ active = "accent", done = "good", failed = "bad" })[quest.state] end

return status
