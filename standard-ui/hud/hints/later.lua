-- Hints that wait until what they tell of first matters. Each comes once, alone, and well after the last.
local addon = require("steading.addon")
local events = require("steading.events")
local input = require("steading.input")
local kit = require("standard.kit")
local opening = require("hints.opening")
local progress = require("hints.progress")
local query = require("steading.query")
local time = require("steading.time")
local ui = require("steading.ui")

local SECONDS_BETWEEN = 120

local function is_villager_chosen(selection)
  local person = opening.is_over() and selection.ids[1] and query.people.get({ id = selection.ids[1] })
  return person and person.alive and kit.is_players(person)
end

-- Any event of the kinds `after` makes a hint due, if it `fits`. The hint names the key of its `action`.
local HINTS = {
  { id = "orders", action = "standard.orders/control", after = { "view.selected" }, fits = is_villager_chosen },
  { id = "journal", action = "standard.towns/journal", after = { "quest.began" } },
  { id = "trade", action = "standard.trade/trade", after = { "contract.offered", "market.dear", "caravan.traded" } },
  { id = "wards", action = "standard.wards/wards", after = { "civic.announced", "civic.began" } },
  { id = "encyclopedia", action = "standard.encyclopedia/toggle", after = { "goods.first_made", "project.finished" } },
}

-- The ids of those whose moment has come.
local due = addon.state("due_hints", {})
local is_resting = false

local function rest()
  is_resting = true
  time.after(SECONDS_BETWEEN, function() is_resting = false end)
end

for _, hint in ipairs(HINTS) do
  local function on_event(record)
    if not hint.fits or hint.fits(record) then due[hint.id] = true end
  end
  for _, kind in ipairs(hint.after) do
    if not progress.is_skipped and not progress.seen[hint.id] then events.on(kind, on_event) end
  end
end

-- An action has no key while its package is switched off, and then there is nothing to tell of.
local function key_of(hint) return input.keys(hint.action)[1] end

local function card(hint)
  local function put_away()
    progress.seen[hint.id] = true
    rest()
  end
  return kit.card({
    key = hint.id,
    title = addon.t(("hint.%s.title"):format(hint.id)),
    icon = "idea",
    actions = kit.icon_button({ icon = "close", label = addon.t("hint.skip"), on_click = opening.skip }),
    ui.text(addon.t(("hint.%s.text"):format(hint.id), { key = kit.key_name(key_of(hint)) })),
    ui.row({
      justify = "end",
      ui.button({ text = addon.t("hint.read"), tooltip = addon.t("hint.read.tooltip"), on_click = put_away }),
    }),
  })
end

return function()
  if is_resting or progress.is_skipped or not opening.is_over() then return nil end
  for _, hint in ipairs(HINTS) do
    if due[hint.id] and not progress.seen[hint.id] and key_of(hint) then
      return not kit.has_ended() and card(hint) or nil
    end
  end
end
