-- The large and great works that the settlement has, and those that it could have.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local unsigned = require("unsigned")
local work_card = require("work_card")

local function section(key, works, is_wanted)
  local cards = kit.map(works, function(work) return is_wanted(work) and work_card.whole(work) end)
  return #cards > 0 and kit.section(addon.t(key), ui.column({ gap = 6, cards }))
end

local function plots_line(room)
  local more = math.floor((room.upkeep_factor - 1) * 100 + 0.5)
  return {
    ui.text({ text = addon.t("plots", room), style = "strong" }),
    ui.text({
      text = addon.t(more > 0 and "plots.crowded" or "plots.about", { percent = more }),
      style = "small",
      color = more > 0 and "bad" or nil,
    }),
  }
end

return function()
  local room = query.works.plots({})
  if not room then return unsigned() end
  local works = kit.all(query.works.list, {})
  return ui.column({
    gap = 8,
    plots_line(room),
    section("works.ours", works, function(work) return work.building end),
    section("works.large", works, function(work) return not work.building and not work.is_great end),
    section("works.great", works, function(work) return not work.building and work.is_great and work.suits_land end),
  })
end
