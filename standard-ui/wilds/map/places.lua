-- The list of known places, beside the map.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local KINDS = {
  { id = "towns", list = query.towns.list, icon = "village" },
  { id = "sites", list = query.sites.list },
  { id = "routes", list = query.routes.list, icon = "trail" },
  { id = "regions", list = query.regions.list, icon = "map" },
}

local function detail_of(place, kind)
  if kind.id == "towns" then return addon.t("places.town", { size = place.size, hours = place.hours_away }) end
  local what = place.kind_name or place.land_name or place.quality_text
  return addon.t("places.detail", { what = what, risk = place.risk.text })
end

local function place_row(place, kind, choose)
  return ui.button({
    key = place.id,
    style = "quiet",
    justify = "start",
    padding_x = 4,
    padding_y = 1,
    gap = 6,
    label = place.name,
    tooltip = addon.t("places.tooltip", { name = place.name }),
    selected = view.selection()[1] == place.id,
    on_click = function() choose(place.id) end,
    ui.icon({ name = place.icon or kind.icon, size = 20, color = "accent" }),
    ui.column({
      grow = 1,
      ui.text({ text = place.name, style = "strong", lines = 1 }),
      ui.text({ text = detail_of(place, kind), style = "small" }),
    }),
  })
end

---@param choose fun(id: integer) What a click on a row does.
---@return steading.Widget
return function(choose)
  -- Each makes its widget only if it comes into view.
  local rows = {}
  for _, kind in ipairs(KINDS) do
    local places = kit.all(kind.list)
    table.sort(places, function(first, second) return first.name < second.name end)
    rows[#rows + 1] = function() return ui.text({ text = addon.t("places." .. kind.id), style = "label" }) end
    if #places == 0 then rows[#rows + 1] = function() return kit.empty(addon.t("places.no_" .. kind.id)) end end
    for _, place in ipairs(places) do
      rows[#rows + 1] = function() return place_row(place, kind, choose) end
    end
  end
  local function row(index) return rows[index]() end
  return ui.list({ label = addon.t("places"), grow = 1, gap = 2, count = #rows, row = row })
end
