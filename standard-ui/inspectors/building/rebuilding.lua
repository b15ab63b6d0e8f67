-- Upgrading a building, or turning it to another use.
local addon = require("steading.addon")
local kit = require("standard.kit")
local orders = require("orders")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")
local words = require("words")

-- The other use that the player is weighing: { building, kind }.
local choice = {}

-- The new site has an id of its own, which the command does not give. It is the latest.
local function select_new_site()
  local site = query.projects.list({ sort = "id", descending = true, limit = 1 }).items[1]
  view.select({ site and site.id })
end

local function rebuild_button(building, kind, name, icon)
  local facts = { name = kind.name, materials = words.amounts(kind.materials), hours = math.ceil(kind.labour_hours) }
  return orders.button({
    subject = "buildings",
    verb = "rebuild",
    arguments = { building = building.id, kind = kind.id },
    icon = icon,
    text = addon.t(name, facts),
    tooltip = addon.t("rebuild.tooltip", facts),
    warning = addon.t("rebuild.warning", facts),
    on_done = select_new_site,
  })
end

local function other_uses(building)
  local kinds, options = {}, {}
  for _, kind in ipairs(query.buildings.kinds({ limit = 200 }).items) do
    if kind.suits_land and not kind.is_road and kind.id ~= building.kind then
      kinds[kind.id] = kind
      table.insert(options, { value = kind.id, text = kind.name })
    end
  end
  table.sort(options, function(first, second) return first.text < second.text end)
  table.insert(options, 1, { value = "", text = addon.t("rebuild.unchosen") })
  return kinds, options
end

---@param building steading.Building
---@return steading.Widget
return function(building)
  local kinds, options = other_uses(building)
  local upgrade = kinds[building.upgrades_to]
  local chosen = choice.building == building.id and kinds[choice.kind]
  return kit.section(addon.t("rebuild"), {
    upgrade and rebuild_button(building, upgrade, "rebuild.upgrade", "up"),
    ui.select({
      label = addon.t("rebuild.choice"),
      tooltip = addon.t("rebuild.choice.tooltip"),
      value = chosen and chosen.id or "",
      options = options,
      on_change = function(kind) choice = { building = building.id, kind = kind } end,
    }),
    chosen and rebuild_button(building, chosen, "rebuild.repurpose", "reload"),
  })
end
