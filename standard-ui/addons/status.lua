-- How a package stands, in words and as a mark.
local addon = require("steading.addon")
local parts = require("parts")

local MARKS = {
  running = parts.GOOD,
  troubled = parts.WARNING,
  failed = { icon = "bug", color = "bad" },
  suspended = { icon = "bug", color = "bad" },
  refused = parts.BAD,
  unreadable = parts.BAD,
  disabled = { icon = "sleep", color = "muted" },
  held_back = { icon = "shield", color = "cool" },
  paused = { icon = "pause", color = "warning" },
  in_world = { icon = "clock", color = "cool" },
  in_front_end = { icon = "clock", color = "cool" },
}

-- The engine's statuses, told apart further where the player would do something different.
local function standing_of(package)
  local status = package.status
  if status == "running" and package.error then return "troubled" end
  if status == "disabled" and package.error then return "unreadable" end
  if status == "disabled" and package.enabled then return "held_back" end
  if status == "elsewhere" then return addon.in_world() and "in_front_end" or "in_world" end
  return status
end

---@param package table
---@param packages addons.Packages
---@return addons.Mark mark
---@return string words
return function(package, packages)
  local standing = standing_of(package)
  local awaited = packages.by_id[package.waits_for]
  return MARKS[standing], addon.t("status." .. standing, { awaited = awaited and awaited.name })
end
