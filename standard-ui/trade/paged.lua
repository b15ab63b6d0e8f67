-- A list that shows a page at a time, over the buttons that turn it.
local addon = require("steading.addon")
local kit = require("standard.kit")

---@class trade.Paged: standard.kit.PageOptions
---@field row fun(item: table, place: integer): steading.Children `place` counts from the start of the whole list.

---@param options trade.Paged The locale says what it lists under `<name>.listed`.
---@return steading.Children? rows Nothing, if the list is empty.
return function(options)
  local page = kit.page(options)
  if page.total == 0 then return nil end
  local before, words = (page.number - 1) * options.size, { listed = addon.t(options.name .. ".listed") }
  return {
    kit.map(page.items, function(item, index) return options.row(item, before + index) end),
    kit.pager(page, {
      previous = addon.t("page.previous", words),
      next = addon.t("page.next", words),
      no_more = addon.t("page.no_more"),
    }),
  }
end
