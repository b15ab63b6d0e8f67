-- A card for each of the latest things to befall a favourite. The frame has its own for the foreground tier.
local addon = require("steading.addon")
local events = require("steading.events")
local favourites = require("favourites")
local kit = require("standard.kit")
local query = require("steading.query")
local trail = require("why.trail")
local ui = require("steading.ui")

local TICKS_PER_DAY = 28800
local SHOWN_FOR = TICKS_PER_DAY
local MOST_CARDS = 2

-- Each is { person, event }, and the newest is first.
local cards = addon.state("cards", {})

events.on("*", function(event)
  -- The interface's own events come this way too, and have no tier.
  if type(event) ~= "table" or event.tier ~= "surfaced" then return end
  local person = kit.map(event.people, function(id) return favourites.has(id) and id end)[1]
  if not person then return end
  table.insert(cards, 1, { person = person, event = event })
  cards[MOST_CARDS + 1] = nil
end)

local function card(news, position)
  local event = news.event
  if query.clock.now().tick - event.tick >= SHOWN_FOR then return nil end
  return ui.panel({
    key = event.id,
    padding = 8,
    ui.row({
      gap = 6,
      ui.portrait({ person = news.person, size = 34, tooltip = addon.t("card.tooltip") }),
      kit.linked_text(event.parts, { lines = 3, grow = 1 }),
      trail.button({ event = event.id }, addon.t("card.why", { text = event.text })),
      kit.icon_button({
        icon = "close",
        label = addon.t("card.dismiss", { text = event.text }),
        tooltip = addon.t("card.dismiss.tooltip"),
        on_click = function() table.remove(cards, position) end,
      }),
    }),
  })
end

return function() return kit.map(cards, card) end
