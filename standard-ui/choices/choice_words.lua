-- Where a choice stands, in words.
local addon = require("steading.addon")

local words = {}

---@param choice steading.Choice One that is open.
---@return string
function words.time_left(choice)
  local hours = choice.minutes_left // 60
  if hours >= 48 then return addon.t("left.days", { days = hours // 24 }) end
  if hours >= 1 then return addon.t("left.hours", { hours = hours }) end
  return addon.t("left.minutes", { minutes = choice.minutes_left })
end

---@param choice steading.Choice One that has ended.
---@return string
function words.verdict(choice)
  local chosen = choice.options[1]
  if not chosen then return addon.t(choice.chosen_id and "chosen.unknown" or "closed") end
  return addon.t("chosen." .. choice.chosen_by_id, { option = chosen.label })
end

return words
