-- What is done when strangers come unasked.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local POLICIES = { "open", "ask", "closed" }

return function()
  local chosen = query.settlers.get({}).policy_id
  local function button(policy)
    return ui.button({
      text = addon.t("strangers." .. policy),
      tooltip = addon.t("strangers." .. policy .. ".meaning"),
      padding_y = 3,
      selected = policy == chosen,
      on_click = function() command.settlers.set_policy({ policy = policy }) end,
    })
  end
  return ui.row({
    gap = 6,
    wrap = true,
    ui.text({ text = addon.t("strangers"), style = "strong" }),
    kit.map(POLICIES, button),
  })
end
