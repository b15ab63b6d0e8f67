-- Which inspector the selection calls for, and how to close it.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local query = require("steading.query")
local view = require("steading.view")

local selection = {}

-- A thing never changes its kind. Asking only once keeps every inspector from rerunning as a person walks.
local known = {}

local function kind_of(id)
  if known.id ~= id then
    local thing = query.things.get({ id = id })
    known = { id = id, kind = thing and thing.kind }
  end
  return known.kind
end

local function clear()
  if #view.selection() == 0 then return false end -- Passes the key on, to the pause menu.
  view.select({})
end

input.action({ id = "clear", title = addon.t("close"), keys = { "escape" }, passes_on = true, on_press = clear })

---Makes a view that shows only while a thing of one kind is selected.
---@param kind string As `query.things.get` names it.
---@param panel fun(id: integer): steading.Children
---@return fun(): steading.Children
function selection.inspector(kind, panel)
  return function()
    local id = view.selection()[1]
    if id and kind_of(id) == kind then return panel(id) end
  end
end

---The button that clears the selection.
---@return steading.Widget
function selection.close_button()
  return kit.icon_button({
    icon = "close",
    label = addon.t("close"),
    tooltip = kit.with_key(addon.t("close"), "clear"),
    on_click = clear,
  })
end

return selection
