-- What has become of the orders that the branch was to be given again.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local ROWS_A_PAGE = 2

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
  local page = kit.page({ name = "dropped", list = kit.as_query(dropped.items), size = ROWS_A_PAGE })
  local words =
    { previous = addon.t("dropped.later"), next = addon.t("dropped.earlier"), no_more = addon.t("no_more") }
  return ui.panel({
    key = "dropped",
    style = "inset",
    padding = 8,
    gap = 3,
    ui.row({ ui.text({ text = title, style = "label", color = "warning", grow = 1 }), kit.pager(page, words) }),
    kit.map(page.items, dropped_row),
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
