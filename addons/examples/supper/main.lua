-- A first panel: a query, a setting, and words that count properly in each language.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

-- A bell is no use for a crowd, so only the hungriest few are looked at.
local MOST_PEOPLE = 20

local threshold = addon.setting({
  id = "threshold",
  title = addon.t("threshold"),
  description = addon.t("threshold.description"),
  type = "integer",
  default = 50,
  min = 0,
  max = 100,
  step = 5,
})

local function hungry_ids()
  local hungriest = query.people.list({ sort = "needs.hunger", descending = true, limit = MOST_PEOPLE })
  return kit.map(hungriest.items, function(person) return person.needs.hunger * 100 >= threshold() and person.id end)
end

-- Nothing here asks to be refreshed: a view runs again when its queries or settings would answer differently.
local function panel()
  local ids = hungry_ids()
  return kit.card({
    title = addon.t("title"),
    icon = "food",
    ui.text({
      text = addon.t(#ids < MOST_PEOPLE and "ready" or "ready.many", { count = #ids }),
      tooltip = addon.t("ready.tooltip", { percent = threshold() }),
    }),
    #ids > 0 and kit.links(ids, { style = "small" }),
  })
end

ui.contribute({ slot = "hud.right", id = "panel", view = panel })
