-- The small pieces that the page is made of.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

---@alias addons.Mark { icon: string, color: string } An icon goes with each colour, so that colour never tells alone.

local parts = {
  GOOD = { icon = "check", color = "good" },
  WARNING = { icon = "alert", color = "warning" },
  BAD = { icon = "alert", color = "bad" },
  PLAIN = { icon = "right", color = "muted" },
}

---A line of words, led by a mark.
---@param mark addons.Mark
---@param text string
---@param style? string A text style.
---@return steading.Widget
function parts.marked(mark, text, style)
  return ui.row({
    gap = 6,
    ui.icon({ name = mark.icon, size = 14, color = mark.color }),
    ui.text({ text = text, style = style, grow = 1 }),
  })
end

---@class addons.ButtonOptions
---@field on_click fun()
---@field key? string
---@field label? string
---@field icon? string
---@field style? string|false
---@field obstacle? string

---A button whose words are the locale's `<name>` and `<name>.tooltip`. An `obstacle` says why it is disabled.
---@param name string
---@param options addons.ButtonOptions
---@return steading.Widget
function parts.button(name, options)
  return ui.button({
    key = options.key or name,
    text = addon.t(name),
    label = options.label,
    tooltip = options.obstacle or addon.t(name .. ".tooltip"),
    disabled = options.obstacle ~= nil,
    icon = options.icon,
    style = options.style,
    on_click = options.on_click,
  })
end

---A line for each thing that a package is allowed to do.
---@param package table
---@return steading.Children
function parts.permissions(package)
  if #package.permissions == 0 then return parts.marked(parts.GOOD, addon.t("permissions.none")) end
  local mark = { icon = "shield", color = "warning" }
  return kit.map(package.permissions, function(permission) return parts.marked(mark, permission.description) end)
end

---What switching a package on would allow it.
---@param package table
---@return steading.Widget
function parts.grant(package)
  return ui.column({
    key = package.id,
    kit.section(addon.t("enable.grants", { name = package.name }), {
      parts.permissions(package),
      package.has_content and parts.marked({ icon = "crate", color = "cool" }, addon.t("content.some")),
    }),
  })
end

---Some names under the locale's `caption`, or nothing if there are none.
---@param caption string
---@param names string[]
---@return steading.Widget?
function parts.names_under(caption, names)
  if #names == 0 then return nil end
  return kit.section(addon.t(caption), kit.map(names, function(name) return parts.marked(parts.PLAIN, name) end))
end

return parts
