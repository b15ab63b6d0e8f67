-- What a player can do once nobody is left: go back to before the decline, or begin again.
local addon = require("steading.addon")
local app = require("steading.app")
local draft = require("new_world.draft")
local loading = require("pages.load")
local menu = require("menu")
local missing = require("pages.missing")
local query = require("steading.query")
local saving = require("pages.save")
local ui = require("steading.ui")

-- The latest that leaves time to act, or else the earliest from before things went wrong.
local function save_before(ending)
  local world, safe, late = app.status().world, nil, nil
  for _, save in ipairs(app.saves()) do
    if not save.problem and save.world == world and save.residents > 0 and save.tick <= ending.well_until then
      if save.tick <= ending.safe_until and (not safe or save.tick > safe.tick) then safe = save end
      if not late or save.tick < late.tick then late = save end
    end
  end
  return safe or late
end

local function pair(first, second)
  return ui.row({ gap = 6, ui.column({ grow = 1, first }), second and ui.column({ grow = 1, second }) })
end

---@param open_menu fun() Brings up the pause menu, where a page or a problem is shown.
---@return steading.Children
return function(open_menu)
  local function button(name, icon, go, options)
    options = options or {}
    options.icon = icon
    function options.on_click()
      open_menu()
      go()
    end
    return menu.button("ending." .. name, options)
  end
  local function begin_again() menu.request(app.begin_again, {}) end
  local function begin_elsewhere() menu.request(app.begin_again, { seed = tonumber(draft.random_seed()) }) end

  local ending = query.endings.get({})
  local save = ending and save_before(ending)
  local go_back = save
      and button("go_back", "reload", function() missing.open(save) end, {
        style = "primary",
        text = addon.t("ending.go_back", save),
        tooltip = addon.t("ending.go_back.tooltip", save),
      })
    or button("first_day", "reload", begin_again, { style = "primary" })
  return {
    go_back,
    pair(button("other_land", "compass", begin_elsewhere), save and button("same_land", "spring", begin_again)),
    pair(
      button("save", "save", function() saving.begin({ then_leave = false }) end),
      button("load", "load", loading.begin)
    ),
    button("new_game", "play", menu.opener("new_game")),
  }
end
