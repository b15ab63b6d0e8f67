-- The quests that are going on, kept in sight at the side of the screen.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local status = require("journal.status")
local ui = require("steading.ui")
local view = require("steading.view")

local MOST_SHOWN = 3
-- In pixels. On a screen that is shorter than this, an inspector needs the whole side.
local ROOM_FOR_BOTH = 1300

local is_wanted = addon.setting({
  id = "tracker",
  title = addon.t("tracker"),
  description = addon.t("tracker.description"),
  type = "boolean",
  default = true,
})

local function row(quest, is_brief)
  return ui.button({
    key = quest.id,
    style = "quiet",
    justify = "start",
    align = "start",
    padding_x = 4,
    padding_y = 2,
    gap = 6,
    label = addon.t("tracker.open", { name = quest.name }),
    tooltip = kit.with_key(addon.t("tracker.open", { name = quest.name }), "journal"),
    on_click = function() kit.open_window("quests", quest.id) end,
    ui.icon({ name = quest.icon, size = 20, color = "accent" }),
    ui.column({
      grow = 1,
      ui.text({ text = quest.name, style = "strong", lines = 1 }),
      quest.goal and ui.text({ text = quest.goal, style = "small", color = "ink", lines = is_brief and 1 or 2 }),
      status.time_left(quest),
    }),
  })
end

return function()
  local is_in_the_way = view.size().height < ROOM_FOR_BOTH and #view.selection() > 0
  if not is_wanted() or is_in_the_way then return nil end
  local active = query.quests.list({ active = true, limit = MOST_SHOWN })
  if active.total == 0 then return nil end
  local unshown = active.total - #active.items
  return ui.panel({
    padding = 5,
    ui.scroll({
      gap = 2,
      kit.map(active.items, function(quest) return row(quest, kit.is_compact() and active.total > 1) end),
      unshown > 0
        and ui.text({ text = addon.t("tracker.more", { count = unshown }), style = "small", align = "center" }),
    }),
  })
end
