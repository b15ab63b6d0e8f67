-- Turns a list of records into a list of widgets.

---Calls a function for each item of a list, and lists what it returns. `nil` and `false` are left out.
---@param items any[] The list to go through.
---@param make fun(item: any, index: integer): any Makes one entry, usually a widget.
---@return any[]
---@usage return kit.map(query.goods.list({}).items, function(good) return ui.text(good.name) end)
local function map(items, make)
  local made = {}
  for index, item in ipairs(items) do
    made[#made + 1] = make(item, index) or nil
  end
  return made
end

return map
