-- What the stories offer in a person's menu.
local addon = require("steading.addon")
local favourites = require("favourites")
local kit = require("standard.kit")
local view = require("steading.view")
local window = require("window")

---@param props { person: integer }
return function(props)
  local person = props.person
  local function show_family()
    view.select({ person })
    window.open("family")
  end
  return {
    kit.menu_item({ icon = "family", text = addon.t("family"), on_click = show_family }),
    kit.menu_item({
      icon = "star",
      text = addon.t(favourites.has(person) and "menu.unstar" or "menu.star"),
      on_click = function() favourites.toggle(person) end,
    }),
  }
end
