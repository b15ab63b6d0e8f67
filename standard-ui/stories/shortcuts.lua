-- The buttons under a person's name that open the Stories window at them.
local addon = require("steading.addon")
local bookmark = require("truth.bookmark")
local kit = require("standard.kit")
local window = require("window")

return function(props)
  return {
    kit.icon_button({
      icon = "family",
      label = addon.t("shortcut.family"),
      tooltip = kit.with_key(addon.t("shortcut.family"), "family"),
      on_click = function() window.open("family") end,
    }),
    kit.icon_button({ icon = "people", label = addon.t("shortcut.web"), on_click = function() window.open("web") end }),
    kit.icon_button({
      icon = "talk",
      label = addon.t("shortcut.truth"),
      on_click = function() bookmark.open({ about = props.person }) end,
    }),
  }
end
