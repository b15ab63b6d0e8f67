-- The conversation, down the left of the screen, so that the two who are talking stay in sight beside it.
local addon = require("steading.addon")
local counter = require("shop.counter")
local faces = require("dialogue.faces")
local input = require("steading.input")
local kit = require("standard.kit")
local options = require("dialogue.options")
local query = require("steading.query")
local stage = require("dialogue.stage")
local transcript = require("dialogue.transcript")
local ui = require("steading.ui")

-- In pixels.
local PADDING = 12

local function escape()
  local talk = query.dialogue.current({})
  if not talk then return false end
  if counter.is_open(talk) then return counter.toggle(talk) end
  -- Leaving may cost something, so a stray key only puts away a conversation that is over.
  if not talk.over then return false end
  stage.leave()
end

input.action({
  id = "close",
  title = addon.t("dialogue.escape"),
  keys = { "escape" },
  passes_on = true,
  on_press = escape,
})

local function trade_button(talk)
  local words = counter.is_open(talk) and "dialogue.back" or "dialogue.trade"
  return ui.button({
    icon = counter.is_open(talk) and "talk" or "scales",
    text = addon.t(words),
    tooltip = addon.t(words .. ".tooltip"),
    on_click = function() counter.toggle(talk) end,
  })
end

local function foot(talk)
  return ui.row({
    gap = 6,
    kit.icon_button({
      icon = "locate",
      label = addon.t("dialogue.locate"),
      on_click = function() stage.frame(talk) end,
    }),
    talk.shop and trade_button(talk),
    ui.slot({ name = "towns.dialogue_actions", props = { speaker = talk.speaker, other = talk.other }, gap = 6 }),
    ui.row({ grow = 1 }),
    ui.button({
      icon = not talk.over and "leave",
      text = addon.t(talk.over and "dialogue.close" or "dialogue.leave"),
      tooltip = talk.over and kit.with_key(addon.t("dialogue.close.tooltip"), "close")
        or addon.t("dialogue.leave.tooltip"),
      style = talk.over and "primary",
      on_click = stage.leave,
    }),
  })
end

local function words(talk) return { transcript(talk), options.view(talk) } end

return function()
  local talk = query.dialogue.current({})
  if not talk then return nil end
  return ui.panel({
    label = addon.t("dialogue"),
    width = stage.panel_width(),
    padding = PADDING,
    gap = 8,
    faces(talk),
    counter.is_open(talk) and counter.view(talk) or words(talk),
    foot(talk),
  })
end
