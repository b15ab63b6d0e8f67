-- Each dog in the world and in its keeper's inspector, and a button to call one over to someone else.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local COATS = { "#b87c40", "#6a5c50", "#e2b878", "#a0a0a6" }

local function dogs() return query.of(addon.id).list({}) or {} end

-- A hungry dog noses about with its tail down.
local function state_of(dog) return dog.days_unfed > 0 and "grazing" end

-- Both follow their person at full frame rate, so this runs only when a dog changes.
local function tag(dog)
  return {
    ui.world_sprite({
      key = dog.name,
      label = dog.name,
      entity = dog.keeper,
      sprite = "dog",
      color = COATS[dog.coat],
      state = state_of(dog),
    }),
    dog.is_barking and ui.anchor({
      key = "bark of " .. dog.name,
      entity = dog.keeper,
      ui.panel({ style = "tag", ui.text({ text = addon.t("bark"), style = "strong" }) }),
    }),
  }
end

local function at_heel(dog)
  local words = addon.t("at_heel", { name = dog.name, days = dog.days_unfed })
  local picture = ui.sprite({ sprite = "dog", label = dog.name, color = COATS[dog.coat], state = state_of(dog) })
  return ui.row({ gap = 8, picture, ui.text({ text = words, style = "small" }) })
end

local function call_button(dog, person)
  local gift = { from = dog.keeper, to = person }
  local _, rejection = check.of(addon.id).give(gift)
  if rejection then return nil end
  return ui.button({
    text = addon.t("call", { name = dog.name }),
    icon = "paw",
    tooltip = addon.t("call.tooltip"),
    on_click = function() command.of(addon.id).give(gift) end,
  })
end

local function in_inspector(props)
  for _, dog in ipairs(dogs()) do
    if dog.keeper == props.person then return at_heel(dog) end
  end
  local buttons = kit.map(dogs(), function(dog) return call_button(dog, props.person) end)
  return #buttons > 0 and ui.row({ gap = 6, wrap = true, buttons })
end

ui.contribute({ slot = "world", id = "tags", view = function() return kit.map(dogs(), tag) end })
ui.contribute({ slot = "person.life", id = "dog", view = in_inspector })
