-- A notice for each choice that has been put off, and one for the last that was settled without the player.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local reading = require("reading")
local ui = require("steading.ui")
local words = require("choice_words")

local TICKS_PER_DAY = 28800
local URGENT_MINUTES = 180

local settled = addon.state("settled", {})

local notices = {}

local function dismiss() settled.id = nil end

local function note_ending(event)
  local choice = query.choices.get({ id = event.causes[1] })
  if choice and choice.chosen_by_id ~= "player" and choice.id ~= select(2, reading.subject()) then
    settled.id = choice.id
  end
end

events.on("choice.made", note_ending)
events.on("choice.closed", note_ending)

local function notice(choice, detail, action, on_dismiss)
  return kit.notice({
    key = choice.id,
    mark = ui.icon({ name = choice.icon, size = 22, color = choice.is_grave and "bad" or "accent" }),
    title = choice.title,
    detail = detail,
    actions = {
      ui.button({
        text = action,
        label = addon.t("notice.open", { action = action, title = choice.title }),
        tooltip = kit.with_key(addon.t("notice.tooltip"), "choices"),
        padding_y = 2,
        on_click = function()
          reading.open(choice.id)
          if on_dismiss then on_dismiss() end
        end,
      }),
      on_dismiss and kit.icon_button({
        icon = "close",
        label = addon.t("notice.dismiss", { title = choice.title }),
        on_click = on_dismiss,
      }),
    },
  })
end

---The view of those that wait, apart from the one on the card.
function notices.waiting()
  local _, on_card = reading.subject()
  return kit.map(reading.waiting(), function(choice)
    local color = choice.minutes_left < URGENT_MINUTES and "bad" or nil
    local left = ui.text({ text = words.time_left(choice), style = "small", color = color })
    return choice.id ~= on_card and notice(choice, left, addon.t("decide"))
  end)
end

---The view of the one that the village has just settled.
function notices.settled()
  local choice = settled.id and query.choices.get({ id = settled.id })
  if not choice or query.clock.now().tick - choice.due_at > TICKS_PER_DAY then return nil end
  return notice(choice, ui.text({ text = words.verdict(choice), style = "small" }), addon.t("see"), dismiss)
end

return notices
