-- The flags that are set, and the means to set or clear one.
local addon = require("steading.addon")
local dev = require("steading.dev")
local kit = require("standard.kit")
local ui = require("steading.ui")

local LONGEST_NAME = 100

local typed = ""

local function typed_name()
  local name = typed:match("^%s*(%S+)%s*$")
  return name and #name <= LONGEST_NAME and name or nil
end

local function set()
  local name = typed_name()
  if not name then return end
  dev.set_flag({ flag = name, value = true })
  typed = ""
end

local function flag_row(flag)
  return ui.row({
    key = flag,
    ui.text({ text = flag, style = "code", grow = 1 }),
    kit.icon_button({
      icon = "close",
      label = addon.t("flags.clear", { flag = flag }),
      on_click = function() dev.set_flag({ flag = flag, value = false }) end,
    }),
  })
end

return function()
  local flags = dev.flags({})
  table.sort(flags)
  return {
    ui.row({
      gap = 6,
      ui.input({
        label = addon.t("flags.name"),
        placeholder = addon.t("flags.name"),
        style = "code",
        grow = 1,
        value = typed,
        on_change = function(text) typed = text end,
        on_submit = set,
      }),
      ui.button({
        text = addon.t("flags.set"),
        tooltip = addon.t(typed_name() and "flags.set.tooltip" or "flags.set.unnamed", { longest = LONGEST_NAME }),
        disabled = not typed_name(),
        on_click = set,
      }),
    }),
    #flags == 0 and kit.empty(addon.t("flags.none")),
    ui.column({ kit.map(flags, flag_row) }),
  }
end
