-- The inspector of a bush, a grove, a bank or whatever else yields a good.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local reputation = require("reputation")
local selection = require("selection")
local ui = require("steading.ui")
local work_risk = require("work_risk")
local words = require("words")

local RISKY_FROM = 0.3

local function growth(source)
  if not source.renews then return addon.t(source.stock.amount > 0 and "source.finite" or "source.spent") end
  if source.regrows_per_day == 0 then return addon.t("source.dormant") end
  return addon.t("source.regrows", { amount = math.floor(source.regrows_per_day + 0.5) })
end

local function danger(risk)
  if risk == 0 then return addon.t("source.safe") end
  return addon.t(risk < RISKY_FROM and "source.chancy" or "source.risky", { percent = words.percent(risk) })
end

return function(id)
  local source = query.sources.get({ id = id })
  if not source then return nil end
  local stock = source.stock
  return kit.card({
    title = source.name,
    icon = source.icon,
    actions = selection.close_button(),
    source.blocked and words.trouble(source.blocked),
    kit.meter({
      name = stock.name,
      icon = stock.icon,
      value = stock.amount / math.max(source.capacity, 1),
      reading = addon.t("amount_of", { amount = stock.amount, most = source.capacity }),
      color = "good",
      tooltip = addon.t("source.stock", { goods = stock.text }),
    }),
    kit.fact("spring", addon.t("source.growth"), ui.text({ text = growth(source), grow = 1 })),
    kit.fact("shield", addon.t("source.risk"), ui.text({ text = danger(source.risk), grow = 1 })),
    source.risk > 0 and work_risk({ source = id }),
    ui.scroll({ key = id, reputation(id) }),
  })
end
