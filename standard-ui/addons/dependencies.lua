-- What a package requires, can use or cannot run beside, and whether each of those is met.
local addon = require("steading.addon")
local kit = require("standard.kit")
local parts = require("parts")
local ui = require("steading.ui")

local WORKING = { running = true, elsewhere = true }

-- For each kind of dependency, the mark that each verdict earns.
local MARKS = {
  requires = { missing = parts.BAD, off = parts.WARNING, broken = parts.BAD, met = parts.GOOD, unmet = parts.BAD },
  optional = {
    missing = parts.PLAIN,
    off = parts.PLAIN,
    broken = parts.WARNING,
    met = parts.GOOD,
    unmet = parts.WARNING,
  },
  conflicts = { missing = parts.GOOD, off = parts.GOOD, broken = parts.WARNING, met = parts.GOOD, unmet = parts.BAD },
}

local function verdict_on(other, dependency)
  if not other then return "missing" end
  local wants_range = dependency.kind ~= "conflicts"
  if dependency.in_range ~= wants_range and (other.enabled or dependency.kind == "requires") then return "unmet" end
  if not other.enabled then return "off" end
  return WORKING[other.status] and "met" or "broken"
end

local function line(dependency, packages)
  local other = packages.by_id[dependency.id]
  local verdict = verdict_on(other, dependency)
  local text = addon.t("dependency." .. dependency.kind, {
    -- One that is not here has no name but its id, which is what the player must look for.
    name = other and other.name or dependency.id,
    range = dependency.range,
    verdict = addon.t("verdict." .. verdict, { version = dependency.found, kind = dependency.kind }),
  })
  return parts.marked(MARKS[dependency.kind][verdict], text)
end

---@param package table
---@param packages addons.Packages
---@return steading.Children
return function(package, packages)
  if #package.dependencies == 0 then return ui.text(addon.t("dependencies.none")) end
  return kit.map(package.dependencies, function(dependency) return line(dependency, packages) end)
end
