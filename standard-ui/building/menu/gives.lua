-- What a kind of building is good for. It is read from the kind's definition, so a pack's buildings are told too.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local function line(icon, text)
  return ui.row({ gap = 6, ui.icon({ name = icon, size = 16, color = "muted" }), ui.text({ text = text, grow = 1 }) })
end

-- `pairs` keeps no order, and lines should not trade places.
local function sorted_ids(by_id)
  local ids = {}
  for id in pairs(by_id or {}) do
    ids[#ids + 1] = id
  end
  table.sort(ids)
  return ids
end

local function amounts(stacks)
  return table.concat(kit.map(stacks, function(stack) return stack.text end), addon.t("separator"))
end

local function recipe_line(recipe)
  local words = { outputs = amounts(recipe.outputs), inputs = amounts(recipe.inputs) }
  return line(
    recipe.outputs[1] and recipe.outputs[1].icon or "tools",
    addon.t(#recipe.inputs > 0 and "gives.recipe" or "gives.yield", words)
  )
end

local function store_lines(definition)
  return kit.map(sorted_ids(definition.stores), function(id)
    local ware = query.catalog.get({ kind = "goods", id = id }) or query.catalog.get({ kind = "groups", id = id })
    return ware and line(ware.icon, addon.t("gives.store", { name = ware.name, capacity = definition.stores[id] }))
  end)
end

local function source_lines(definition)
  local provided = {}
  for _, means in ipairs(definition.provides) do
    provided[means] = true
  end
  return kit.map(
    query.catalog.list({ kind = "sources", limit = 200 }).items,
    function(source)
      return provided[source.requires] and line(source.icon, addon.t("gives.source", { name = source.name }))
    end
  )
end

local function benefit_lines(definition)
  return kit.map(sorted_ids(definition.benefits), function(id)
    local domain = query.catalog.get({ kind = "domains", id = id })
    return domain
      and line(domain.icon, addon.t("gives.benefit", { name = domain.name, count = definition.benefits[id] }))
  end)
end

---@param kind steading.BuildingKind
---@return steading.Children
return function(kind)
  local definition = query.catalog.get({ kind = "buildings", id = kind.id })
  if not definition then return nil end
  return {
    kit.section(addon.t("gives"), {
      definition.beds and line("sleep", addon.t("gives.beds", { count = definition.beds })),
      definition.hearth and line("campfire", addon.t("gives.hearth")),
      definition.animals and line("sheep", addon.t("gives.animals", { count = definition.animals })),
      kit.map(kind.recipes, recipe_line),
      store_lines(definition),
      source_lines(definition),
      benefit_lines(definition),
    }),
    definition.by_water and line("water", addon.t("gives.by_water")),
  }
end
