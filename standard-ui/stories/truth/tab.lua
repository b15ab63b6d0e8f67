-- Truth and belief: the stories that are going round, or the one that is open.
local addon = require("steading.addon")
local bookmark = require("truth.bookmark")
local kit = require("standard.kit")
local query = require("steading.query")
local story_page = require("truth.story")
local ui = require("steading.ui")

local place = bookmark.place

local function tally(story)
  local knowing, mistaken = 0, 0
  for _, version in ipairs(story.versions) do
    knowing = knowing + version.believers
    mistaken = mistaken + (version.is_true and 0 or version.believers)
  end
  return { when = story.when, knowing = knowing, mistaken = mistaken }
end

local function story_row(story)
  local commonest, facts = story.versions[1], tally(story)
  return ui.row({
    key = story.event,
    gap = 8,
    ui.icon({
      name = facts.mistaken > 0 and "alert" or "talk",
      size = 16,
      color = facts.mistaken > 0 and "warning" or "muted",
    }),
    ui.column({
      grow = 1,
      kit.linked_text(commonest.parts, { style = "story" }),
      ui.text({ text = addon.t("truth.tally", facts), style = "small" }),
    }),
    ui.button({
      text = addon.t("truth.open"),
      label = addon.t("truth.open.label", { text = commonest.text }),
      tooltip = addon.t("truth.open.tooltip"),
      padding_y = 2,
      on_click = function() place.event = story.event end,
    }),
  })
end

local function narrowing()
  local thing = place.about and query.things.get({ id = place.about })
  return {
    ui.checkbox({
      label = addon.t("truth.distorted"),
      tooltip = addon.t("truth.distorted.tooltip"),
      value = place.distorted == true,
      on_change = function(value) place.distorted = value end,
    }),
    thing and ui.button({
      icon = "close",
      text = addon.t("truth.about", { name = thing.name }),
      tooltip = addon.t("truth.about.tooltip"),
      padding_y = 2,
      on_click = function() place.about = nil end,
    }),
  }
end

return function()
  if place.event then return story_page(place.event) end
  local page = kit.page({
    name = "stories",
    list = query.beliefs.list,
    filter = { about = place.about, distorted = place.distorted },
    subject = ("%s %s"):format(place.about, place.distorted),
    size = 9,
  })
  local words = { previous = addon.t("truth.previous"), next = addon.t("truth.next"), no_more = addon.t("no_more") }
  return {
    ui.row({ gap = 8, justify = "between", wrap = true, narrowing(), kit.pager(page, words) }),
    page.total > 0 and kit.map(page.items, story_row)
      or kit.empty(addon.t(place.distorted and "truth.none.distorted" or "truth.none")),
  }
end
