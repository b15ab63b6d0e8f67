-- The words that this package lends to the kit's components.
local addon = require("steading.addon")

local words = {}

---@param name string The list's name in the locale.
---@return standard.kit.PagerWords
function words.pager(name)
  return { previous = addon.t(name .. ".previous"), next = addon.t(name .. ".next"), no_more = addon.t("no_more") }
end

---@param title string A tab's title.
---@return string
function words.tab_tooltip(title) return addon.t("tab.tooltip", { title = title }) end

---@param fraction number From 0 to 1.
---@return string
function words.percent(fraction) return addon.t("percent", { percent = math.floor(fraction * 100 + 0.5) }) end

return words
