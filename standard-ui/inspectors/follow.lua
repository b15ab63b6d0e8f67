-- Keeping the camera on the selection, by button and by key.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local view = require("steading.view")

local follow = {}

local function toggle()
  local selected = view.selection()[1]
  view.follow(selected ~= view.following() and selected or nil)
end

input.action({ id = "follow", title = addon.t("follow.action"), keys = { "f" }, on_press = toggle })

---The button that starts or stops following.
---@param id integer Whoever is selected.
---@return steading.Widget
function follow.button(id)
  local is_following = view.following() == id
  return kit.icon_button({
    icon = "follow",
    label = addon.t("follow"),
    tooltip = kit.with_key(addon.t(is_following and "follow.stop" or "follow.start"), "follow"),
    selected = is_following,
    on_click = toggle,
  })
end

return follow
