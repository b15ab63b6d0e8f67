-- A page of the build menu: the kinds of one family, beside all that is known of the chosen one.
local addon = require("steading.addon")
local costs = require("menu.costs")
local gives = require("menu.gives")
local kinds_where = require("menu.kinds")
local kit = require("standard.kit")
local site_tool = require("tools.site")
local ui = require("steading.ui")

local LIST_WIDTH = 178

-- Family -> the id of the kind that the player last looked at.
local chosen = addon.state("chosen", {})

local function chosen_among(kinds, family)
  for _, kind in ipairs(kinds) do
    if kind.id == chosen[family] then return kind end
  end
  return kinds[1]
end

local function kind_button(kind, is_chosen)
  return ui.button({
    key = kind.id,
    label = kind.name,
    tooltip = addon.t("kind.tooltip", { description = kind.description, count = kind.standing }),
    style = "quiet",
    justify = "start",
    padding_x = 6,
    padding_y = 3,
    selected = is_chosen,
    on_click = function() chosen[kind.family] = kind.id end,
    ui.icon({ name = kind.icon, size = 20, color = "accent" }),
    ui.text({ text = kind.name, style = is_chosen and "strong" or "body", grow = 1, lines = 1 }),
    kind.standing > 0 and ui.text({ text = addon.t("kind.count", { count = kind.standing }), style = "small" }),
  })
end

local function details(kind, take)
  return ui.column({
    grow = 1,
    gap = 6,
    ui.row({
      ui.text({ text = kind.name, style = "heading", grow = 1 }),
      ui.slot({ name = "encyclopedia.link", props = { kind = "buildings", id = kind.id } }),
    }),
    ui.scroll({
      key = kind.id,
      grow = 1,
      gap = 8,
      ui.text({ text = kind.description, style = "story" }),
      gives(kind),
      kit.section(addon.t("costs"), costs(kind)),
    }),
    ui.button({
      text = addon.t("site.place"),
      icon = "locate",
      tooltip = addon.t("site.place.tooltip", { width = kind.width, depth = kind.depth }),
      style = "primary",
      on_click = function() take(site_tool(kind)) end,
    }),
  })
end

---@param take fun(tool: building.Tool)
---@param family string
---@return steading.Children
return function(take, family)
  local kinds = kinds_where(function(kind) return kind.family == family and not kind.is_road end)
  local shown = chosen_among(kinds, family)
  local buttons = kit.map(kinds, function(kind) return kind_button(kind, kind == shown) end)
  return { ui.scroll({ key = family, width = LIST_WIDTH, min_width = LIST_WIDTH, buttons }), details(shown, take) }
end
