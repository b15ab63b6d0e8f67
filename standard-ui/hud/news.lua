-- The events that are worth an interruption, though nothing is left to mend. Those of one kind share a card.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")

local TICKS_PER_DAY = 28800
local SHOWN_FOR = TICKS_PER_DAY
local MOST_CARDS, MOST_LINES = 2, 4

-- Gravest first. The engine lowers the tier of what happens often, but a loss is always told.
local KINDS = {
  { kind = "person.died", is_loss = true },
  { kind = "person.mourned", is_loss = true },
  { kind = "building.burnt", is_loss = true },
  { kind = "household.left", is_loss = true },
  { kind = "fire.noticed" },
  { kind = "person.left" },
  { kind = "person.born" },
  { kind = "gathering.wedding" },
  { kind = "person.arrived" },
  { kind = "settlement.changed" },
}

-- Event kind -> { count, event }, which is the latest.
local told = addon.state("news_cards", {})

local function current(kind)
  local news = told[kind]
  return news and query.clock.now().tick - news.event.tick < SHOWN_FOR and news
end

for _, sort in ipairs(KINDS) do
  events.on(sort.kind, function(event)
    if event.tier ~= "foreground" and not sort.is_loss then return end
    local earlier = current(sort.kind)
    told[sort.kind] = { count = earlier and earlier.count + 1 or 1, event = event }
  end)
end

local function card(news)
  local event = news.event
  local title = addon.t("news." .. event.kind, { count = news.count })
  return kit.notice({
    key = event.kind,
    mark = kit.event_mark(event.kind, 22),
    title = title,
    actions = {
      kit.why_button({
        question = { event = event.id },
        label = addon.t("news.why", { title = title }),
        tooltip = addon.t("news.why.tooltip"),
      }),
      kit.icon_button({
        icon = "close",
        label = addon.t("alert.dismiss", { title = title }),
        on_click = function() told[event.kind] = nil end,
      }),
    },
    kit.linked_text(event.parts, { lines = MOST_LINES }),
  })
end

return function()
  local fresh = kit.map(KINDS, function(sort) return current(sort.kind) end)
  if #fresh > 0 and kit.has_ended() then return nil end
  return kit.map(fresh, function(news, rank) return rank <= MOST_CARDS and card(news) end)
end
