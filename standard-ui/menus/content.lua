-- Offers to carry the open world on under content that has changed.
local addon = require("steading.addon")
local app = require("steading.app")
local events = require("steading.events")
local kit = require("standard.kit")
local ui = require("steading.ui")

local is_dismissed = false
local refusal, losses

local content = {}

-- The last answer was about other content.
events.on("app.content_changed", function()
  is_dismissed, refusal, losses = false, nil, nil
end)

-- Packages start afresh if it works, so only a refusal is ever heard.
local function carry_on()
  app.carry_on({
    drop_missing = losses ~= nil,
    on_done = function(problem, lost)
      refusal, losses = not lost and problem or nil, lost
    end,
  })
end

local function what_if_warning()
  local comparison = app.comparison({ limit = 1 })
  if not comparison then return nil end
  local waiting = comparison.running and comparison.waiting or 0
  return ui.text({ text = addon.t("carry_on.what_if", { waiting = waiting }), color = "warning" })
end

local function offer(style, actions)
  return kit.card({
    key = "content",
    style = style,
    icon = "crate",
    title = addon.t("content"),
    actions = actions,
    ui.column({
      live = true,
      refusal and ui.text({ text = addon.t("carry_on.refused", { problem = refusal }), color = "bad" }),
      losses
        and ui.text({ text = addon.t("carry_on.losses", { losses = table.concat(losses, ", ") }), color = "bad" }),
      not (refusal or losses) and ui.text(addon.t("content.text")),
      what_if_warning(),
    }),
    ui.button({
      text = addon.t(losses and "carry_on.drop" or "carry_on"),
      tooltip = addon.t(losses and "carry_on.drop.tooltip" or "carry_on.tooltip"),
      icon = losses and "alert" or "reload",
      on_click = carry_on,
    }),
  })
end

---The offer as it shows over the world, until it is dismissed.
---@return steading.Widget?
function content.notice()
  if is_dismissed or not app.status().content_changed then return nil end
  local dismiss = kit.icon_button({
    icon = "close",
    label = addon.t("content.dismiss"),
    tooltip = addon.t("content.dismiss.tooltip"),
    on_click = function() is_dismissed = true end,
  })
  return offer("parchment", dismiss)
end

---The offer as it shows in the menu, for as long as it stands.
---@return steading.Widget?
function content.reminder() return app.status().content_changed and offer("inset") or nil end

return content
