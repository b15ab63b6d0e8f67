-- What every page is written with: sentences from the locale, and captioned links to other entries.
local addon = require("steading.addon")
local bookmark = require("bookmark")
local kit = require("standard.kit")
local shelf = require("shelf")
local ui = require("steading.ui")

local prose = {}

---One fact, led by an icon.
---@param icon steading.Icon
---@param key string The locale's.
---@param values? table Only those that the message needs.
---@return steading.Widget
function prose.fact(icon, key, values)
  return ui.row({
    gap = 6,
    ui.icon({ name = icon, size = 16, color = "muted" }),
    ui.text({ text = addon.t(key, values), grow = 1 }),
  })
end

---A fact about one number, which its message calls `value`. Nothing, if the number is absent or 0.
---@param icon steading.Icon
---@param key string
---@param value? number
---@return steading.Widget?
function prose.figure(icon, key, value)
  if not value or value == 0 then return nil end
  return prose.fact(icon, key, { value = value })
end

---How far a factor lies from 1, in words.
---@param factor number
---@return string
function prose.change(factor) return addon.t(factor > 1 and "more" or "less", { share = math.abs(factor - 1) }) end

---A fact about a factor, whose message calls it `change`. Nothing, if it changes nothing.
---@param key string
---@param factor? number
---@return steading.Widget?
function prose.factor(key, factor)
  if not factor or factor == 1 then return nil end
  return prose.fact(factor > 1 and "up" or "down", key, { change = prose.change(factor) })
end

local function link(entry)
  local definition = entry.definition
  local label = addon.t("read_about", { name = definition.name })
  return ui.button({
    style = "quiet",
    label = label,
    tooltip = label,
    padding_x = 4,
    padding_y = 1,
    gap = 4,
    on_click = function() bookmark.turn_to(entry.kind, definition.id) end,
    definition.icon and ui.icon({ name = definition.icon, size = 16, color = "accent" }),
    ui.text({ text = definition.name, color = "link" }),
    entry.note and ui.text({ text = entry.note, style = "small" }),
  })
end

---Links under a caption. Nothing, if there are none.
---@param key string The caption's, in the locale.
---@param ... encyclopedia.Entry[] One list or several.
---@return steading.Widget?
function prose.links(key, ...)
  local links = kit.map({ ... }, function(entries) return #entries > 0 and kit.map(entries, link) end)
  return #links > 0 and kit.section(addon.t(key), ui.row({ gap = 2, wrap = true, links })) or nil
end

---Links to goods and groups, each with how many.
---@param key string
---@param amounts? table<string, number> By id.
---@return steading.Widget?
function prose.amounts(key, amounts)
  return prose.links(
    key,
    shelf.keyed("wares", amounts, function(count) return addon.t("amount", { count = count }) end)
  )
end

---The trades that someone likes, the best liked first. A trade has no entry, so these are plain words.
---@param likings table<string, number> By trade.
---@return steading.Widget?
function prose.trades(likings)
  local liked = shelf.where("trades", function(trade) return (likings[trade.id] or 0) > 0 end)
  table.sort(liked, function(one, other) return likings[one.definition.id] > likings[other.definition.id] end)
  local names = kit.map(liked, function(entry) return entry.definition.name end)
  return #names > 0 and prose.fact("tools", "trades", { names = table.concat(names, addon.t("separator")) }) or nil
end

return prose
