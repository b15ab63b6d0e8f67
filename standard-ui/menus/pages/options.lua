-- The options of packages' rules, for the open world or a new one, and the open world's storyteller and difficulty.
local addon = require("steading.addon")
local app = require("steading.app")
local command = require("steading.command")
local controls = require("standard.kit.settings.controls")
local events = require("steading.events")
local form = require("standard.kit.settings.form")
local kit = require("standard.kit")
local menu = require("menu")
local query = require("steading.query")
local setting_row = require("standard.kit.settings.row")
local storytelling = require("storytelling")

-- By an option's id, what the player has chosen for a new world.
local chosen = addon.state("new_options", {})

local options = {}

events.on(addon.id .. "/page_closed", controls.forget_drafts)

local function rows(listed, set)
  for _, option in ipairs(listed) do
    option.name, option.package_name = option.id, addon.name_of(option.package) or option.package
    function option.apply(value) set(option, value) end
  end
  return form.by_package(listed, setting_row)
end

local function set_in_world(option, value)
  if value == nil then value = option.default end
  local _, rejection = command.options.set({ id = option.id, value = value })
  if rejection then error(rejection.message) end
end

---The button that leads to the open world's options, if it has any.
---@return steading.Widget?
function options.button()
  local told = query.storytelling.get({})
  if query.options.list({ limit = 0 }).total + #told.storytellers + #told.difficulties == 0 then return nil end
  return menu.button("world_options", { icon = "scales", on_click = menu.opener("options") })
end

---The page of the open world's options.
---@return steading.Widget
function options.page()
  local told = query.storytelling.get({})
  local now = { storyteller = told.storyteller_id, difficulty = told.difficulty_id }
  return menu.inner_page(addon.t("world_options"), {
    storytelling.fields(told, now, command.storytelling.set),
    rows(kit.all(query.options.list), set_in_world),
  })
end

---The part of the New game page that sets options.
---@return steading.Children rows
---@return table<string, boolean|number|string> values For `app.new_world`.
---@return string? obstacle Why a world cannot start with them.
function options.of_new_world()
  ---@type table[] Each is given the rest of a `kit.Setting`.
  local listed = app.world_options()
  local values, obstacle = {}, nil
  for _, option in ipairs(listed) do
    values[option.id] = chosen[option.id]
    option.value = option.default
    if values[option.id] ~= nil then option.value = values[option.id] end
    local problem = controls.problem({ name = option.id })
    obstacle = obstacle or problem and addon.t("option.wrong", { title = option.title, problem = problem })
  end
  return rows(listed, function(option, value) chosen[option.id] = value end), values, obstacle
end

return options
