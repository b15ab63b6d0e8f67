-- What an owner stores about the selection.
local addon = require("steading.addon")
local fields = require("dev.kit.fields")
local kit = require("standard.kit")
local snapshot = require("snapshot")
local ui = require("steading.ui")
local view = require("steading.view")

local function owner_button(owner, id, shown)
  return ui.button({
    text = owner.name,
    tooltip = addon.t("raw.tooltip", { owner = owner.name }),
    selected = shown and shown.owner == owner.name,
    padding_y = 2,
    on_click = function() snapshot.take_raw(owner.name, id) end,
  })
end

local function stores(raw)
  if not raw then return kit.empty(addon.t("raw.choose")) end
  if not next(raw.stores) then return kit.empty(addon.t("raw.nothing")) end
  return {
    ui.text({ text = addon.t("raw.heading", { id = raw.id, tick = raw.tick }), style = "strong" }),
    fields.sections(raw.stores),
  }
end

return function()
  local id = view.selection()[1]
  if not id then return kit.empty(addon.t("raw.unselected")) end
  if not snapshot.owners then return kit.empty(addon.t("owners.none")) end
  local shown = snapshot.raw and snapshot.raw.id == id and snapshot.raw
  local buttons = kit.map(snapshot.owners.list, function(owner) return owner_button(owner, id, shown) end)
  return { ui.row({ gap = 4, wrap = true, buttons }), stores(shown) }
end
