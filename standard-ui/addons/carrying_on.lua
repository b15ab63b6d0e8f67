-- Offers to bring the open world into line with the packages that have been switched since it was opened.
local addon = require("steading.addon")
local app = require("steading.app")
local choice = require("choice")
local events = require("steading.events")
local parts = require("parts")
local ui = require("steading.ui")

-- What the player has been told that the world would lose.
local losses

events.on("app.content_changed", function() losses = nil end)

-- Packages start afresh if it works, so only a refusal is ever heard.
local function refused(problem, lost)
  losses = lost
  if not lost then choice.warn(problem and addon.t("carry_on.refused", { problem = problem })) end
end

local function carry_on() app.carry_on({ drop_missing = losses ~= nil, on_done = refused }) end

local function offer()
  if not losses then return parts.button("carry_on", { icon = "reload", style = "primary", on_click = carry_on }) end
  return {
    parts.marked(parts.BAD, addon.t("carry_on.losses", { losses = table.concat(losses, ", ") })),
    parts.button("carry_on.drop", { icon = "alert", on_click = carry_on }),
  }
end

---@return steading.Widget?
return function()
  if not app.status().content_changed then return nil end
  return ui.column({
    key = "carry_on",
    gap = 4,
    live = true,
    parts.marked(parts.WARNING, addon.t("carry_on.text")),
    app.comparison({ limit = 1 }) and parts.marked(parts.WARNING, addon.t("carry_on.what_if")),
    offer(),
  })
end
