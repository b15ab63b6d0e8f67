-- All that is known of one widget.
local addon = require("steading.addon")
local choice = require("dev.kit.choice")
local dev = require("steading.dev")
local fields = require("dev.kit.fields")
local kit = require("standard.kit")
local ui = require("steading.ui")

local function place(origin)
  if not origin.file then return addon.t("unplaced") end
  return ("%s:%d"):format(origin.file, origin.line)
end

local function caller_line(caller) return ui.text({ text = place(caller), style = "code" }) end

local function child_row(id, number)
  local child = dev.widget(id)
  if not child then return nil end
  local props = child.props
  return choice({
    key = id,
    label = addon.t("child", { number = number, kind = child.kind }),
    tooltip = place(child),
    on_click = function() dev.inspect(id) end,
  }, {
    ui.text({ text = child.kind, style = "code", color = "link", width = 80 }),
    ui.text({ text = props.text or props.label or props.name or place(child), style = "code", lines = 1, grow = 1 }),
  })
end

-- A list, since a widget may have thousands.
local function children(ids)
  return ui.list({
    label = addon.t("children"),
    max_height = 160,
    count = #ids,
    row = function(index) return child_row(ids[index], index) end,
  })
end

---@param widget steading.dev.widget.result
---@return steading.Children
return function(widget)
  return {
    ui.column({
      live = true,
      ui.text({ text = "ui." .. widget.kind, style = "heading" }),
      ui.text({ text = place(widget), style = "code", color = "link" }),
    }),
    ui.scroll({
      key = widget.id,
      grow = 1,
      gap = 8,
      ui.column({
        fields.line(addon.t("package"), widget.package),
        fields.line(addon.t("contribution"), widget.contribution),
        fields.line(addon.t("slot"), widget.slot),
      }),
      #widget.callers > 0 and kit.section(addon.t("callers"), kit.map(widget.callers, caller_line)),
      #widget.children > 0 and kit.section(addon.t("children"), children(widget.children)),
      next(widget.props) ~= nil and kit.section(addon.t("props"), fields.lines(widget.props)),
    }),
  }
end
