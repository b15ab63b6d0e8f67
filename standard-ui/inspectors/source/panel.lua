-- The inspector of a bush or a grove.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local selection = require("selection")
local ui = require("steading.ui")

return function(id)
  local source = query.sources.get({ id = id })
  if not source then return nil end
  local stock = source.stock
  return kit.card({
    title = source.name,
    icon = source.icon,
    actions = selection.close_button(),
    kit.meter({
      name = stock.name,
      icon = stock.icon,
      value = stock.amount / math.max(source.capacity, 1),
      reading = addon.t("amount_of", { amount = stock.amount, most = source.capacity }),
      color = "good",
      tooltip = addon.t("source.stock", { goods = stock.text }),
    }),
    ui.text({ text = addon.t("source.regrows", { amount = source.regrows_per_day }), style = "small" }),
  })
end
