-- Asking why. The answer is the Stories package's one window, whoever asks.
local events = require("steading.events")
local icon_button = require("icon_button")

---@class kit.Question
---@field event? integer Asks what led to this event. It may be forgotten.
---@field text? string What is still known of the event, for when it is forgotten.
---@field decision? integer Asks what lies behind this person's latest decision.
---@field reputation? string With `about`, asks how this reputation was earned.
---@field about? integer Whose reputation.

---@class kit.WhyButtonOptions
---@field question kit.Question What to ask.
---@field label string Its name, for screen readers and tests.
---@field tooltip? string The label unless given.

---A small button that opens the Why window, by the event `<package id>/ask_why`. Stories hears only the standard
---packages, so an addon places the slot `stories.why_link` instead.
---@param options kit.WhyButtonOptions What it asks.
---@return steading.Widget
---@usage return kit.why_button({ question = { event = query.history.list({}).items[1].id }, label = "Why?" })
local function why_button(options)
  return icon_button({
    icon = "search",
    label = options.label,
    tooltip = options.tooltip,
    on_click = function() events.emit("ask_why", options.question) end,
  })
end

return why_button
