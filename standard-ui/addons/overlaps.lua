-- The content that both a package and another change, and whose change counts.
local addon = require("steading.addon")
local kit = require("standard.kit")
local parts = require("parts")
local ui = require("steading.ui")

local MOST_LINES = 100
local MOST_NAMES = 3

local function first(count, list) return table.move(list, 1, math.min(count, #list), 1, {}) end

local function line(overlap, package, packages)
  local function name_of(id) return packages.by_id[id].name end
  if overlap.winner ~= package.id then
    local text = addon.t("overlaps.lost", { field = overlap.field, winner = name_of(overlap.winner) })
    return parts.marked(parts.WARNING, text)
  end
  local names = kit.map(first(MOST_NAMES, overlap.overrides), name_of)
  local values = { field = overlap.field, names = table.concat(names, ", "), more = #overlap.overrides - #names }
  return parts.marked(parts.PLAIN, addon.t("overlaps.won", values))
end

---@param package table
---@param packages addons.Packages
---@return steading.Children
return function(package, packages)
  if #package.overlaps == 0 then return nil end
  local lines = kit.map(first(MOST_LINES, package.overlaps), function(each) return line(each, package, packages) end)
  local unshown = #package.overlaps - #lines
  if unshown > 0 then table.insert(lines, ui.text(addon.t("overlaps.more", { count = unshown }))) end
  return kit.section(addon.t("overlaps"), lines)
end
