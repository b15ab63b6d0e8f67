-- Ways of saying things that the inspectors share, and the words that they lend to the kit's components.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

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

---Such as: 3 logs, a meal.
---@param stacks { text: string }[]
---@return string
function words.amounts(stacks)
  return table.concat(kit.map(stacks, function(stack) return stack.text end), addon.t("separator"))
end

---A sentence about something that is wrong, marked by more than its colour.
---@param sentence string
---@return steading.Widget
function words.trouble(sentence)
  return ui.row({
    gap = 6,
    ui.icon({ name = "alert", size = 16, color = "warning" }),
    ui.text({ text = sentence, color = "warning", grow = 1 }),
  })
end

---A quiet line where a short section has nothing to say.
---@param sentence string
---@return steading.Widget
function words.aside(sentence) return ui.text({ text = sentence, style = "small" }) end

---@param count integer
---@param meaning string Whose they are. It is the tooltip.
---@return steading.Widget
function words.coins(count, meaning) return kit.fact("coin", meaning, ui.text(addon.t("coins", { count = count }))) end

return words
