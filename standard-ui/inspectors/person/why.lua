-- The options that someone weighed when they last made up their mind.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local words = require("words")

local function option_row(option, rank)
  return ui.column({
    key = rank,
    gap = 2,
    tooltip = addon.t("why.tooltip", { percent = words.percent(option.score) }),
    ui.row({
      gap = 6,
      ui.text({ text = option.action, style = "strong", grow = 1 }),
      option.chosen and ui.text({ text = addon.t("why.chosen"), style = "label", color = "good" }),
    }),
    ui.text({ text = option.reason, style = "small" }),
    ui.progress({
      value = option.score,
      height = 5,
      color = option.chosen and "good" or "muted",
      label = option.action,
    }),
  })
end

return function(props)
  local options = query.people.why({ id = props.person }).options
  if #options == 0 then return kit.empty(addon.t("why.none")) end
  return kit.map(options, option_row)
end
