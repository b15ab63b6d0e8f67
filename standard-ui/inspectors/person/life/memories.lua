-- What someone remembers, strongest first, and how they came to know it.
local addon = require("steading.addon")
local causes = require("causes")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local words = require("words")

local function source(memory)
  if not memory.teller then
    return ui.text({ text = addon.t(memory.witnessed and "memories.witnessed" or "memories.at_home"), style = "small" })
  end
  return { ui.text({ text = addon.t("memories.told"), style = "small" }), kit.link(memory.teller, { style = "small" }) }
end

local function memory_row(memory)
  local facts = { when = memory.when, percent = words.percent(memory.strength), disclosure = memory.disclosure }
  return ui.column({
    tooltip = addon.t("memories.tooltip", facts),
    causes.line(memory, "story"),
    ui.row({
      gap = 4,
      wrap = true,
      source(memory),
      not memory.is_true and ui.text({ text = addon.t("memories.false"), style = "label", color = "warning" }),
    }),
  })
end

---@param id integer Whose memories.
---@return steading.Widget
return function(id)
  local page =
    kit.page({ name = "memories", list = query.people.memories, filter = { id = id }, subject = id, size = 4 })
  local rows = page.total > 0 and { kit.pager(page, words.pager("memories")), kit.map(page.items, memory_row) }
  return kit.section(addon.t("memories"), rows or words.aside(addon.t("memories.none")))
end
