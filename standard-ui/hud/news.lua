-- The few events that are worth an interruption, though nothing is left to mend. Those of one kind share a card.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local TICKS_PER_DAY = 28800
local SHOWN_FOR = TICKS_PER_DAY

-- Gravest first.
local KINDS = {
  { kind = "person.died", icon = "grave", color = "bad" },
  { kind = "building.burnt", icon = "fire", color = "bad" },
  { kind = "household.left", icon = "leave", color = "warning" },
  { kind = "settlement.changed", icon = "village", color = "accent" },
}

-- Event kind -> { count, parts, tick }, of which the last two are the latest event's.
local told = addon.state("news", {})

local function current(kind)
  local news = told[kind]
  return news and query.clock.now().tick - news.tick < SHOWN_FOR and news
end

local function tell(event, kind)
  local earlier = current(kind)
  told[kind] = { count = earlier and earlier.count + 1 or 1, parts = event.parts, tick = event.tick }
end

for _, sort in ipairs(KINDS) do
  events.on(sort.kind, tell)
end

local function card(sort)
  local news = current(sort.kind)
  if not news then return nil end
  local title = addon.t("news." .. sort.kind, { count = news.count })
  return ui.panel({
    key = sort.kind,
    padding = 8,
    ui.row({
      gap = 8,
      ui.icon({ name = sort.icon, size = 26, color = sort.color }),
      ui.column({
        grow = 1,
        ui.text({ text = title, style = "strong", color = sort.color }),
        kit.linked_text(news.parts, { lines = 3 }),
      }),
      kit.icon_button({
        icon = "close",
        label = addon.t("alert.dismiss", { title = title }),
        on_click = function() told[sort.kind] = nil end,
      }),
    }),
  })
end

return function() return kit.map(KINDS, card) end
