-- What the villager could say next, by click or by number key.
local addon = require("steading.addon")
local command = require("steading.command")
local counter = require("shop.counter")
local input = require("steading.input")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local MOST_OPTIONS = 6
local LIKELY_FROM, EVEN_FROM = 0.65, 0.35

local options = {}

local function say(talk, option) command.dialogue.choose({ option = option.id, turn = talk.turn }) end

-- While nobody is talking, the key passes on to the speeds and the groups.
local function press(place)
  local talk = query.dialogue.current({})
  if not talk then return false end
  local option = talk.options[place]
  if option and not counter.is_open(talk) then say(talk, option) end
end

for place = 1, MOST_OPTIONS do
  input.action({
    id = "say_" .. place,
    title = addon.t("option.action", { place = place }),
    keys = { tostring(place) },
    passes_on = true,
    on_press = function() return press(place) end,
  })
end

local function odds(option)
  local color = option.chance >= LIKELY_FROM and "good" or option.chance >= EVEN_FROM and "warning" or "bad"
  return kit.note("dice", addon.t("option.check", { check = option.check, chance = option.chance }), color)
end

local function has_notes(option) return option.refusal or option.check or option.opened_by or option.risk end

local function notes(option)
  if option.refusal then return kit.note("ban", option.refusal) end
  return ui.row({
    gap = 8,
    wrap = true,
    option.opened_by and kit.note("star", option.opened_by, "cool"),
    option.check and odds(option),
    option.risk and kit.note("alert", addon.t("option.risk", { trait = option.risk }), "bad"),
  })
end

local function tooltip(option, place)
  local lines = { kit.with_key(addon.t(option.said and "option.said" or "option.say"), "say_" .. place) }
  if option.opened_by then table.insert(lines, addon.t("option.opened_by", { trait = option.opened_by })) end
  if option.risk then table.insert(lines, addon.t("option.risk.tooltip", { trait = option.risk })) end
  return table.concat(lines, "\n")
end

local function button(talk, option, place)
  local key = input.keys("say_" .. place)[1]
  local color = option.said and "muted"
  return ui.button({
    key = option.id,
    label = option.text,
    tooltip = option.refusal or tooltip(option, place),
    disabled = option.refusal ~= nil,
    style = option.said and "quiet",
    justify = "start",
    align = "start",
    padding_x = 8,
    padding_y = 4,
    gap = 8,
    on_click = function() say(talk, option) end,
    ui.text({ text = key and kit.key_name(key) or "", style = "strong", color = color or "accent", min_width = 10 }),
    ui.column({ grow = 1, ui.text({ text = option.text, color = color }), has_notes(option) and notes(option) }),
  })
end

---@param talk steading.Conversation
---@return steading.Widget
function options.view(talk)
  if talk.over then return kit.empty(addon.t("dialogue.over")) end
  return ui.scroll({ gap = 4, kit.map(talk.options, function(option, place) return button(talk, option, place) end) })
end

return options
