-- What has become of the orders that the branch was to be given again.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local TALLEST_LIST = 84

local function note(comparison)
  if not comparison.knows_orders then return addon.t("orders.unknown") end
  if comparison.waiting == 0 then return nil end
  return addon.t(comparison.running and "orders.waiting" or "orders.too_late", { count = comparison.waiting })
end

local function dropped_row(dropped)
  return ui.column({
    ui.text({ text = dropped.when, style = "small" }),
    ui.text(addon.t("dropped.line", { order = dropped.order, reason = dropped.reason })),
  })
end

local function dropped_list(dropped)
  local title = addon.t("dropped", { count = dropped.total })
  return ui.panel({
    key = "dropped",
    style = "inset",
    padding = 8,
    gap = 3,
    ui.text({ text = title, style = "label", color = "warning" }),
    ui.scroll({ label = title, gap = 4, max_height = TALLEST_LIST, kit.map(dropped.items, dropped_row) }),
  })
end

---@param comparison table As `app.comparison` gives it.
---@return steading.Children
return function(comparison)
  local text = note(comparison)
  return {
    text ~= nil and ui.text({ text = text, style = "small" }),
    comparison.dropped.total > 0 and dropped_list(comparison.dropped),
  }
end
