-- Giving a quest up, which cannot be undone, and so is asked about first.
local addon = require("steading.addon")
local kit = require("standard.kit")

local giving_up = {}

-- The id of the quest that the player is being asked about.
local asked

local function withdraw() asked = nil end

---The button that puts the question.
---@param quest steading.Quest
---@return steading.Widget
function giving_up.button(quest)
  return kit.icon_button({
    icon = "delete",
    label = addon.t("give_up"),
    tooltip = addon.t("give_up.tooltip"),
    selected = asked == quest.id,
    on_click = function() asked = asked ~= quest.id and quest.id or nil end,
  })
end

---The question, while it is being asked.
---@param quest steading.Quest
---@return steading.Widget?
function giving_up.question(quest)
  if asked ~= quest.id or quest.state ~= "active" then return nil end
  return kit.confirmation({
    style = "error",
    question = addon.t("give_up.question", { name = quest.name }),
    cancel = { text = addon.t("give_up.no"), tooltip = addon.t("give_up.no.tooltip"), on_click = withdraw },
    confirm = {
      subject = "quests",
      verb = "abandon",
      arguments = { quest = quest.id },
      text = addon.t("give_up.yes"),
      tooltip = addon.t("give_up.yes.tooltip"),
      on_done = withdraw,
    },
  })
end

return giving_up
