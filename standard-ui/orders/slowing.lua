-- Slows the world when danger comes, since a fight is over in moments at any higher speed.
local addon = require("steading.addon")
local events = require("steading.events")
local time = require("steading.time")

local WATCHFUL_SPEED = 1

local is_wanted = addon.setting({
  id = "slow_for_danger",
  title = addon.t("slowing"),
  description = addon.t("slowing.description"),
  type = "boolean",
  default = true,
})

local function slow_down()
  if is_wanted() and time.speed() > WATCHFUL_SPEED then time.set_speed(WATCHFUL_SPEED) end
end

events.on("fight.began", slow_down)
events.on("incident.grave", slow_down)
