-- Every key of every running package.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local menu = require("menu")
local ui = require("steading.ui")

local function key_name(key) return addon.t("key", { key = key, capitalised = (key:gsub("^%l", string.upper)) }) end

local function key_cap(combination)
  local name = combination:gsub("[^+]+", key_name)
  return ui.panel({ style = "inset", padding_x = 8, padding_y = 1, ui.text({ text = name, style = "strong" }) })
end

local function action_row(action)
  if #action.keys == 0 then return nil end
  return ui.row({
    key = action.name,
    gap = 4,
    ui.text({ text = action.title, grow = 1 }),
    kit.map(action.keys, key_cap),
  })
end

return function()
  local rows = kit.map(input.actions(), action_row)
  return menu.inner_page(addon.t("keys"), ui.column({ gap = 4, rows }))
end
