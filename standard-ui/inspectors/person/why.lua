-- What lay behind someone's latest decision, and the options that they weighed.
local addon = require("steading.addon")
local causes = require("causes")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local why_not = require("person.why_not")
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

local function job_cause(id)
  local event = query.history.get({ id = id })
  return kit.section(addon.t("why.cause"), event and causes.event(event) or words.aside(addon.t("why.forgotten")))
end

local function influences(lines)
  return kit.section(addon.t("why.influences"), kit.map(lines, function(line) return causes.line(line, "story") end))
end

return function(props)
  local why = query.people.why({ id = props.person })
  if not why or #why.options == 0 then return kit.empty(addon.t("why.none")) end
  return {
    #why.influences > 0 and influences(why.influences),
    why.cause and job_cause(why.cause),
    why_not(props.person),
    ui.row({
      ui.text({ text = addon.t("why.options"), style = "label", grow = 1 }),
      causes.button({ decision = props.person }, why.options[1].action),
    }),
    kit.map(why.options, option_row),
  }
end
