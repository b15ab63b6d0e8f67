-- The settings that running packages offer.
local addon = require("steading.addon")
local app = require("steading.app")
local controls = require("controls")
local form = require("form")
local kit = require("standard.kit")
local numbers = require("numbers")
local ui = require("steading.ui")

local function default_in_words(setting)
  local default = setting.default
  for _, option in ipairs(setting.options or {}) do
    if option.value == default then return option.text end
  end
  if setting.type == "boolean" then return addon.t(default and "on" or "off") end
  if setting.type ~= "string" then return numbers.write(default) end
  return default == "" and addon.t("blank") or default
end

local function row(setting)
  local problem = controls.problem(setting)
  return form.row({
    key = setting.name,
    title = setting.title,
    description = setting.description,
    warning = problem,
    control = controls.view(setting),
    reset = form.reset_button({
      title = setting.title,
      default = default_in_words(setting),
      is_default = setting.value == setting.default and not problem,
      on_click = function() controls.change(setting, nil) end,
    }),
  })
end

return function()
  local settings = app.settings()
  return {
    #settings == 0 and kit.empty(addon.t("options.none")),
    form.by_package(settings, row),
    not addon.in_world() and ui.text({ text = addon.t("options.more"), style = "small", align = "center" }),
  }
end
