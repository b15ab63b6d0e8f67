-- The journal's second tab: the things that stories have left in the villagers' keeping.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local function use_button(item)
  return kit.command_button({
    subject = "items",
    verb = "use",
    arguments = { item = item.id },
    text = addon.t("item.use"),
    label = addon.t("item.use.label", { name = item.name }),
    tooltip = item.use,
    style = not item.used and "primary" or nil,
  })
end

local function card(item)
  return kit.card({
    key = item.id,
    style = "inset",
    title = item.name,
    icon = item.icon,
    actions = item.use and { ui.text({ text = item.use, style = "small" }), use_button(item) },
    ui.text(item.description),
    item.told and ui.text({ text = item.told, style = "quote" }),
    kit.fact("person", addon.t("item.holder"), kit.link(item.holder, { style = "small" })),
  })
end

return function()
  local items = kit.all(query.items.list)
  return #items > 0 and kit.map(items, card) or kit.empty(addon.t("items.none"))
end
