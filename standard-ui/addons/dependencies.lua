-- What a package requires, can use or cannot run beside, and whether each of those is met.
local addon = require("steading.addon")
local kit = require("standard.kit")
local parts = require("parts")
local ui = require("steading.ui")

-- The engine compares versions when it lines a package up to run. These statuses say that it found no fault.
local ACCEPTED = { running = true, elsewhere = true, failed = true, suspended = true }
local WORKING = { running = true, elsewhere = true }

-- For each kind of dependency, the mark that each verdict earns.
local MARKS = {
  requires = { missing = parts.BAD, off = parts.WARNING, broken = parts.BAD, met = parts.GOOD, on = parts.PLAIN },
  optional = { missing = parts.PLAIN, off = parts.PLAIN, broken = parts.WARNING, met = parts.GOOD, on = parts.PLAIN },
  conflicts = { missing = parts.GOOD, off = parts.GOOD, broken = parts.WARNING, met = parts.GOOD, on = parts.WARNING },
}

local function verdict_on(other, package)
  if not other then return "missing" end
  if not other.enabled then return "off" end
  if not WORKING[other.status] then return "broken" end
  return ACCEPTED[package.status] and "met" or "on"
end

local function line(dependency, package, packages)
  local other = packages.by_id[dependency.id]
  local verdict = verdict_on(other, package)
  local text = addon.t("dependency." .. dependency.kind, {
    -- One that is not here has no name but its id, which is what the player must look for.
    name = other and other.name or dependency.id,
    range = dependency.range,
    verdict = addon.t("verdict." .. verdict, { version = dependency.found }),
  })
  return parts.marked(MARKS[dependency.kind][verdict], text)
end

---@param package table
---@param packages addons.Packages
---@return steading.Children
return function(package, packages)
  if #package.dependencies == 0 then return ui.text(addon.t("dependencies.none")) end
  return kit.map(package.dependencies, function(dependency) return line(dependency, package, packages) end)
end
