-- The card that offers the report of the last party to come home.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local notice_card = require("notice_card")
local query = require("steading.query")
local ui = require("steading.ui")
local window = require("reports.window")

local SHOWN_FOR_DAYS = 2

-- `party` is its id, and `day` the day on which it came home.
local offer = addon.state("offer", {})

local function dismiss() offer.party = nil end

-- The event does not name its party, but is among that party's own.
events.on("party.returned", function(event)
  for _, party in ipairs(query.parties.list({ out = false }).items) do
    for _, id in ipairs(party.events) do
      if id == event.id then
        offer.party, offer.day = party.id, query.clock.now().day
      end
    end
  end
end)

return function()
  local party = offer.party and query.parties.get({ id = offer.party })
  if not party or query.clock.now().day - offer.day >= SHOWN_FOR_DAYS then return nil end
  return notice_card({
    key = party.id,
    icon = "home",
    title = party.title,
    detail = ui.text({ text = party.phase_name, style = "small" }),
    button = addon.t("reports.read"),
    tooltip = kit.with_key(addon.t("reports.entry.tooltip"), "reports"),
    on_dismiss = dismiss,
    on_open = function()
      window.open(party.id)
      dismiss()
    end,
  })
end
