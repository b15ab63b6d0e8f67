-- What the village thinks of a person, a household, a place or itself, and the chief reason.
local addon = require("steading.addon")
local causes = require("causes")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local words = require("words")

local function respect_row(about, respect)
  local is_good, reason = respect.value > 0, respect.reasons[1]
  local strength = words.percent(math.abs(respect.value))
  return ui.column({
    key = respect.id,
    ui.row({
      gap = 6,
      tooltip = addon.t("reputation.tooltip", { name = respect.name, percent = strength }),
      ui.icon({ name = is_good and "up" or "down", size = 14, color = is_good and "good" or "bad" }),
      ui.text({ text = respect.word, style = "strong", grow = 1 }),
      causes.button({ reputation = respect.id, about = about }, respect.word),
    }),
    reason and kit.linked_text(reason.parts, { style = "small" }),
  })
end

---@param id integer Whose reputation.
---@return steading.Widget
return function(id)
  local rows = kit.map(query.reputation.list({ about = id }).items, function(each) return respect_row(id, each) end)
  return kit.section(addon.t("reputation"), #rows > 0 and rows or words.aside(addon.t("reputation.none")))
end
