-- The shape that the village's tabs share: a page of rows, or a line on why there are none.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

---@param name string The list's name in the locale.
---@param page standard.kit.Page
---@param row fun(item: table): steading.Widget
---@return steading.Widget
return function(name, page, row)
  if page.total == 0 then return kit.empty(addon.t(name .. ".none")) end
  local words =
    { previous = addon.t(name .. ".previous"), next = addon.t(name .. ".next"), no_more = addon.t("no_more") }
  return ui.column({ gap = 2, kit.pager(page, words), kit.map(page.items, row) })
end
