-- What has happened since the player last looked, at one person or at the village.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local subject = require("subject")
local telling = require("telling")
local trail = require("why.trail")
local ui = require("steading.ui")
local window = require("window")

local function newest_event()
  local event = query.history.list({ limit = 1 }).items[1]
  return event and event.id
end

-- The newest event at the time that they last looked: at the village, and at each person, by their id as text.
local seen = addon.state("seen", { village = newest_event(), people = {} }, "save")
local looking = addon.state("looking", {})

local since = {}

-- A look ends when the selection moves on, so the news stays up for as long as it is being read.
events.on("view.selected", function()
  local person = subject.selected()
  if looking.at and looking.at ~= person then seen.people[tostring(looking.at)] = newest_event() end
  looking.at = person
end)

local function news_row(event)
  return telling(event, trail.button({ event = event.id }, addon.t("since.why", { text = event.text })))
end

local function read(name, filter, size)
  local key = ("%s %s"):format(filter.about, filter.after)
  local page = kit.page({ name = name, list = query.history.list, filter = filter, subject = key, size = size })
  local words =
    { previous = addon.t(name .. ".previous"), next = addon.t(name .. ".next"), no_more = addon.t("no_more") }
  return page.total > 0 and { kit.pager(page, words), kit.map(page.items, news_row) }
end

---The view of what has befallen a person since they were last selected. Nothing, if it was only talk.
---@param props { person: integer }
function since.person(props)
  local after = seen.people[tostring(props.person)]
  local news = after and read("since.person", { about = props.person, after = after, notable = true }, 2)
  return news and ui.panel({ style = "inset", padding = 6, kit.section(addon.t("since"), news) })
end

local function catch_up() seen.village = newest_event() end

---The view of the village's news.
function since.village()
  local news = read("since.village", { after = seen.village, notable = true }, 10)
  if not news then return kit.empty(addon.t("since.none")) end
  return {
    ui.row({
      justify = "end",
      ui.button({
        icon = "check",
        text = addon.t("since.read"),
        tooltip = addon.t("since.read.tooltip"),
        on_click = catch_up,
      }),
    }),
    news,
  }
end

---The view of the village panel's count of news.
function since.reminder()
  local count = query.history.list({ after = seen.village, notable = true, limit = 0 }).total
  return ui.button({
    style = "quiet",
    justify = "start",
    padding_x = 4,
    padding_y = 0,
    label = addon.t("since.reminder.label"),
    tooltip = kit.with_key(addon.t("since.reminder.label"), "since"),
    on_click = function() window.open("since") end,
    ui.icon({ name = "eye", size = 16, color = count > 0 and "accent" or "muted" }),
    ui.text({ text = addon.t("since.reminder", { count = count }), style = "small", lines = 1 }),
  })
end

return since
