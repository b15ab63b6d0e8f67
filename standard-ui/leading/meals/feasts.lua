-- The feasts that could be called, and what each would take from the stores.
local addon = require("steading.addon")
local amounts = require("amounts_in_words")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local BUTTON_WIDTH = 190

local function cost_of(feast)
  local facts = { food = amounts(feast.serves), drink = amounts(feast.pours), days = feast.food_days_after }
  return addon.t(#feast.pours > 0 and "feast.cost.with_drink" or "feast.cost", facts)
end

local function feast_row(feast, is_coming)
  return ui.row({
    key = feast.id,
    gap = 10,
    kit.command_button({
      subject = "settlements",
      verb = "call_feast",
      arguments = { feast = feast.id },
      text = feast.name,
      tooltip = addon.t("feast.call", { days = feast.rests_days }),
      width = BUTTON_WIDTH,
    }),
    ui.column({
      grow = 1,
      ui.text({ text = feast.description, style = "small" }),
      ui.text({ text = cost_of(feast), style = "small", color = "accent" }),
      feast.refusal and not is_coming and ui.text({ text = feast.refusal, style = "small", color = "warning" }),
    }),
  })
end

return function()
  local feasts = query.settlements.feasts({})
  if #feasts.kinds == 0 then return nil end
  return kit.card({
    title = addon.t("feasts"),
    icon = "ale",
    style = "inset",
    feasts.coming and ui.text({ text = addon.t("feast.coming", feasts.coming), color = "good" }),
    kit.map(feasts.kinds, function(feast) return feast_row(feast, feasts.coming) end),
  })
end
