-- How loud each sort of sound is.
local addon = require("steading.addon")
local form = require("standard.kit.settings.form")
local kit = require("standard.kit")
local sound = require("steading.sound")
local time = require("steading.time")
local ui = require("steading.ui")

local SORTS = { "weather", "work", "alerts", "music" }
local STEP = 0.05
local READING_WIDTH = 44
local SECONDS_SETTLING = 0.2

local cancel_sample

-- A drag changes the volume many times, so the cue waits until the slider rests.
local function play_sample()
  if cancel_sample then cancel_sample() end
  cancel_sample = time.after(SECONDS_SETTLING, function() sound.play("notice") end)
end

local function change(sort, volume)
  sound.set_volumes({ [sort] = volume })
  if sort == "alerts" then play_sample() end
end

local function row(sort)
  local title, volume = addon.t("sound." .. sort), sound.volumes()[sort]
  local reading = volume == 0 and addon.t("off") or addon.t("sound.reading", { volume = volume })
  return form.row({
    key = sort,
    title = title,
    description = addon.t(("sound.%s.description"):format(sort)),
    control = {
      ui.slider({
        grow = 1,
        label = title,
        tooltip = addon.t("sound.tooltip"),
        value = volume,
        step = STEP,
        on_change = function(value) change(sort, value) end,
      }),
      ui.text({ text = reading, width = READING_WIDTH, align = "end" }),
    },
  })
end

return function() return ui.column({ gap = 4, kit.map(SORTS, row) }) end
