-- The journal's first tab: every quest, beside the page of one.
local addon = require("steading.addon")
local kit = require("standard.kit")
local page = require("journal.page")
local query = require("steading.query")
local status = require("journal.status")
local ui = require("steading.ui")

local function entry(quest, open)
  return kit.index_entry({
    id = quest.id,
    icon = quest.icon,
    color = status.color(quest),
    name = quest.name,
    label = addon.t("turn_to", { name = quest.name }),
    detail = status.time_left(quest) or ui.text({ text = status.words(quest), style = "small" }),
    is_open = quest == open,
    on_click = function() kit.open_window("quests", quest.id) end,
  })
end

local function group(title, entries)
  return #entries > 0
    and { ui.text({ text = addon.t(title), style = "label", padding_x = 6, padding_y = 2 }), entries }
end

return function()
  local quests = kit.all(query.quests.list)
  if #quests == 0 then return kit.empty(addon.t("quests.none")) end
  local open = kit.subject_among("quests", quests)
  local index = {
    group("quests.active", kit.map(quests, function(quest) return quest.state == "active" and entry(quest, open) end)),
    group("quests.ended", kit.map(quests, function(quest) return quest.state ~= "active" and entry(quest, open) end)),
  }
  return kit.spread(index, open.id, page(open))
end
