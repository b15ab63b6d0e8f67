-- Replaces the standard inspector for people. That one comes back if this fails or is switched off.
local addon = require("steading.addon")
local front = require("front")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local card = addon.state("card", { is_turned = false }, "profile")

local function heading(person)
  return ui.row({
    gap = 8,
    align = "start",
    ui.portrait({ person = person.id, size = 64 }),
    ui.column({
      grow = 1,
      ui.text({ text = person.name, style = "heading" }),
      ui.text({ text = addon.t("calling", { profession = person.profession, age = person.age }), style = "small" }),
    }),
    kit.icon_button({ icon = "close", label = addon.t("close"), on_click = function() view.select({}) end }),
  })
end

-- The standard slots are placed again here, so what other packages have added to the inspector is not lost.
local function back(person)
  local props = { person = person.id }
  return {
    ui.slot({ name = "person.summary", props = props, gap = 4 }),
    kit.tabs({ slot = "person.tabs", props = props, subject = person.id }),
  }
end

local function inspector()
  local id = view.selection()[1]
  -- A building's id gives nil, which leaves the selection to the other inspectors.
  local person = id and query.people.get({ id = id })
  if not person then return nil end
  return ui.panel({
    padding = 10,
    gap = 8,
    heading(person),
    card.is_turned and back(person) or front(person),
    ui.button({
      text = addon.t("turn"),
      tooltip = addon.t(card.is_turned and "turn.to_front" or "turn.to_back"),
      on_click = function() card.is_turned = not card.is_turned end,
    }),
  })
end

ui.contribute({
  slot = "hud.right",
  id = "card",
  order = 10,
  replaces = "standard.inspectors/person",
  view = inspector,
})
