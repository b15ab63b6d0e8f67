-- A card for each incident that is open, and one for the last that ended out of the player's sight.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local notice_card = require("notice_card")
local query = require("steading.query")
local status = require("incidents.status")
local time = require("steading.time")
local ui = require("steading.ui")
local window = require("incidents.window")

local OUTCOME_SECONDS = 30

local cards = {}

---@type steading.Incident?
local ended

local function dismiss() ended = nil end

events.on("incident.*", function(event)
  local function is_its_end(incident) return incident.outcome == event.id and incident end
  local incident = kit.map(query.incidents.list({ open = false }).items, is_its_end)[1]
  if not incident or incident.id == window.subject() then return end
  ended = incident
  time.after(OUTCOME_SECONDS, function()
    if ended == incident then dismiss() end
  end)
end)

local function open_card(incident)
  if incident.id == window.subject() then return nil end
  return notice_card({
    key = incident.id,
    icon = incident.icon,
    title = incident.name,
    detail = status(incident),
    is_grave = incident.category == "hostile",
    button = addon.t(incident.state == "open" and "incident.decide" or "incident.see"),
    tooltip = kit.with_key(addon.t("incident.open.tooltip"), "incident"),
    on_open = function() window.open(incident.id) end,
  })
end

---The view of the open incidents, apart from the one in the window.
function cards.open() return kit.map(query.incidents.list({ open = true }).items, open_card) end

---The view of the one that has just ended.
function cards.outcome()
  local incident = ended
  if not incident then return nil end
  local event = incident.outcome and query.history.get({ id = incident.outcome })
  return notice_card({
    key = incident.id,
    icon = incident.icon,
    title = incident.name,
    story = event and kit.linked_text(event.parts) or ui.text(addon.t("incident.over")),
    button = addon.t("incident.outcome"),
    tooltip = addon.t("incident.outcome.tooltip"),
    on_dismiss = dismiss,
    on_open = function()
      window.open(incident.id)
      dismiss()
    end,
  })
end

return cards
