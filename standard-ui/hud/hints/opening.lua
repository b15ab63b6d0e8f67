-- A first game's few hints, which lead to one villager, the reason for what they do, and the winter ahead.
local addon = require("steading.addon")
local events = require("steading.events")
local input = require("steading.input")
local kit = require("standard.kit")
local progress = require("hints.progress")
local query = require("steading.query")
local ui = require("steading.ui")

local HINTS = { "meet", "why", "winter", "steer" }

local opening = {}

local function advance() progress.step = progress.step + 1 end

---@return boolean
function opening.is_over() return progress.step > #HINTS end

---Puts every hint away for good, the later ones too.
function opening.skip()
  progress.step, progress.is_skipped = #HINTS + 1, true
end

local function meet_someone()
  local person = query.people.list({ sort = "asleep", limit = 1 }).items[1]
  if not person then return advance() end
  kit.show(person.id)
end

-- Choosing anyone at all answers the first hint.
events.on("view.selected", function(selection)
  local id = selection.ids[1]
  if HINTS[progress.step] == "meet" and id and query.people.get({ id = id }) then advance() end
end)

local function pause_key()
  local keys = input.keys("pause")[1]
  return keys and kit.key_name(keys) or "none"
end

-- Only the hint about winter reads the world, so the others do not rerun as the clock turns.
local function facts(hint)
  if hint ~= "winter" then return { pause_key = pause_key() } end
  return {
    unhoused = query.settlements.list({ limit = 1 }).items[1].unhoused,
    days = query.clock.now().days_until_winter or 0,
  }
end

---The view of the hint that the player has come to.
function opening.view()
  local hint = HINTS[progress.step]
  if not hint or kit.has_ended() then return nil end
  local prefix = "hint." .. hint
  return kit.card({
    title = addon.t(prefix .. ".title"),
    icon = "idea",
    actions = kit.icon_button({ icon = "close", label = addon.t("hint.skip"), on_click = opening.skip }),
    ui.text(addon.t(prefix .. ".text", facts(hint))),
    ui.row({
      justify = "between",
      ui.text({ text = addon.t("hint.count", { step = progress.step, count = #HINTS }), style = "small" }),
      ui.button({
        text = addon.t(prefix .. ".button"),
        tooltip = addon.t(prefix .. ".tooltip"),
        style = "primary",
        on_click = hint == "meet" and meet_someone or advance,
      }),
    }),
  })
end

return opening
