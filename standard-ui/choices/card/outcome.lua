-- What was chosen, what it cost, and what has come of it since.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")
local words = require("choice_words")

local function paid(option)
  return ui.row({
    gap = 10,
    wrap = true,
    kit.map(option.costs, function(stack) return kit.note(stack.icon, addon.t("paid", { cost = stack.text })) end),
    option.coins > 0 and kit.note("coin", addon.t("paid", { cost = addon.t("coins", { count = option.coins }) })),
  })
end

local function consequence(line)
  return ui.row({ key = line.event, gap = 4, kit.linked_text(line.parts, { grow = 1 }), kit.why_link(line.event) })
end

---@param choice steading.Choice One that has ended.
---@return steading.Children
return function(choice)
  local chosen = choice.options[1]
  return {
    ui.panel({
      style = "inset",
      padding = 8,
      gap = 4,
      ui.text({ text = words.verdict(choice), style = "strong" }),
      ui.text({ text = choice.due, style = "small" }),
      chosen and paid(chosen),
      kit.map(choice.results, function(line) return kit.linked_text(line.parts, { style = "story" }) end),
    }),
    #choice.consequences > 0 and kit.section(addon.t("consequences"), kit.map(choice.consequences, consequence)),
  }
end
