-- The table of packages, sorted by whichever heading was last clicked.
local addon = require("steading.addon")
local choice = require("dev.kit.choice")
local kit = require("standard.kit")
local ui = require("steading.ui")

local COLUMN_WIDTH = 66
local COLUMNS = {
  { field = "milliseconds", format = "%.1f" },
  { field = "rate", format = "%.1f" },
  { field = "kilobytes", format = "%d" },
  { field = "widgets", format = "%d" },
  { field = "listeners", format = "%d" },
  { field = "timers", format = "%d" },
}

local order = addon.state("order", { field = "milliseconds" })

local function comes_before(first, second)
  local field = order.field
  if first[field] ~= second[field] then return first[field] > second[field] end
  return first.id < second.id
end

local function heading(column)
  return ui.button({
    label = addon.t(column.field),
    tooltip = addon.t(column.field .. ".tooltip"),
    style = "quiet",
    width = COLUMN_WIDTH,
    padding_x = 2,
    padding_y = 2,
    justify = "end",
    selected = order.field == column.field,
    on_click = function() order.field = column.field end,
    ui.text({ text = addon.t(column.field), style = "small", lines = 1 }),
  })
end

local function row(cost, is_chosen, choose)
  local function cell(column)
    local text = column.format:format(cost[column.field])
    return ui.text({ text = text, style = "code", align = "end", width = COLUMN_WIDTH })
  end
  return choice({
    key = cost.id,
    label = cost.id,
    tooltip = addon.t("package.tooltip"),
    selected = is_chosen,
    on_click = function() choose(cost.id) end,
  }, { ui.text({ text = cost.id, style = "code", grow = 1, lines = 1 }), kit.map(COLUMNS, cell) })
end

---@param costs steading.dev.profile.result[]
---@param chosen string? A package's id.
---@param choose fun(id: string)
---@return steading.Children
return function(costs, chosen, choose)
  local sorted = table.move(costs, 1, #costs, 1, {})
  table.sort(sorted, comes_before)
  return {
    ui.row({
      gap = 8,
      padding_x = 4,
      ui.text({ text = addon.t("package"), style = "small", grow = 1 }),
      kit.map(COLUMNS, heading),
    }),
    ui.list({
      label = addon.t("packages"),
      grow = 1,
      count = #sorted,
      row = function(index) return row(sorted[index], sorted[index].id == chosen, choose) end,
    }),
  }
end
