-- Pausing, stepping and the speed of the world, by button and by key.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local time = require("steading.time")
local ui = require("steading.ui")

-- The number keys choose these in order.
local SPEEDS = { 1, 3, 10, 30, 60 }

local pace = addon.state("pace", { before_pause = SPEEDS[1] })

local function pause()
  if time.speed() > 0 and not time.is_hurrying() then pace.before_pause = time.speed() end
  time.set_speed(0)
end

local function toggle_pause()
  if time.speed() > 0 then
    pause()
  else
    time.set_speed(pace.before_pause)
  end
end

local function step()
  pause()
  time.step()
end

local function runs_at(speed) return time.speed() == speed and not time.is_hurrying() end

-- The number keys are shared with the answers of a conversation.
local function change_to(speed)
  if runs_at(speed) then return false end
  time.set_speed(speed)
end

input.action({ id = "pause", title = addon.t("speed.pause.action"), keys = { "space" }, on_press = toggle_pause })
input.action({ id = "step", title = addon.t("speed.step.action"), keys = { "." }, on_press = step })
for key, speed in ipairs(SPEEDS) do
  input.action({
    id = "speed_" .. speed,
    title = addon.t("speed.action", { speed = speed }),
    keys = { tostring(key) },
    passes_on = true,
    on_press = function() return change_to(speed) end,
  })
end

local function speed_button(speed)
  local text = addon.t("speed.times", { speed = speed })
  local is_chosen = runs_at(speed)
  return ui.button({
    label = text,
    tooltip = kit.with_key(addon.t("speed.tooltip", { speed = speed }), "speed_" .. speed),
    style = "quiet",
    width = speed < 10 and 26 or 33,
    padding_x = 0,
    padding_y = 3,
    selected = is_chosen,
    on_click = function() time.set_speed(speed) end,
    ui.text({ text = text, style = is_chosen and "strong" or "body", lines = 1 }),
  })
end

return function()
  local is_paused = time.speed() == 0
  return ui.row({
    gap = 2,
    kit.icon_button({
      icon = is_paused and "play" or "pause",
      label = addon.t("speed.pause"),
      tooltip = kit.with_key(addon.t(is_paused and "speed.paused.tooltip" or "speed.pause"), "pause"),
      selected = is_paused,
      on_click = toggle_pause,
    }),
    kit.icon_button({
      icon = "step",
      label = addon.t("speed.step"),
      tooltip = kit.with_key(addon.t("speed.step.tooltip"), "step"),
      on_click = step,
    }),
    kit.map(SPEEDS, speed_button),
    ui.slot({ name = "hud.speeds" }),
  })
end
