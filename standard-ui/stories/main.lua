-- The Stories window, the Why window, and the ways into them from the rest of the interface.
local addon = require("steading.addon")
local events = require("steading.events")
local favourites = require("favourites")
local input = require("steading.input")
local kit = require("standard.kit")
local since = require("since")
local subject = require("subject")
local trail = require("why.trail")
local ui = require("steading.ui")
local window = require("window")

local TABS = {
  { id = "truth", view = require("truth.tab"), key = "t" },
  { id = "family", view = require("family.tree"), key = "g" },
  { id = "web", view = require("web.graph") },
  { id = "since", view = since.village, key = "n" },
}

ui.declare_slot({ name = window.TABS, description = "The tabs of the Stories window. Give each a title." })
for index, tab in ipairs(TABS) do
  ui.contribute({ slot = window.TABS, id = tab.id, title = addon.t(tab.id), order = index * 10, view = tab.view })
  if tab.key then
    local function toggle() window.toggle(tab.id) end
    input.action({ id = tab.id, title = addon.t(tab.id .. ".toggle"), keys = { tab.key }, on_press = toggle })
  end
end

ui.contribute({ slot = "windows", id = "window", view = window.view })
ui.contribute({ slot = "windows", id = "why", view = require("why.window") })
ui.contribute({ slot = "hud.toolbar", id = "button", order = 40, view = window.button })
ui.contribute({ slot = "hud.person_menu", id = "menu", order = 30, view = require("person_menu") })
ui.contribute({ slot = "hud.alerts", id = "cards", order = 16, view = require("favourite_cards") })

local function ask_why_of_selection()
  local person = subject.selected()
  if person then trail.begin({ decision = person }) end
end

input.action({ id = "why", title = addon.t("why.action"), keys = { "y" }, on_press = ask_why_of_selection })

-- The packages that load before this one cannot place its slots, so they ask by an event, with `kit.why_button`.
for _, sender in ipairs({ "standard.hud", "standard.inspectors", "standard.steward" }) do
  events.on(sender .. "/ask_why", trail.begin)
end

ui.declare_slot({
  name = "stories.why_link",
  description = "Place this to show a button that opens the Why window at an event.",
  props = { event = "The event's id. It may be forgotten." },
})
ui.contribute({ slot = "stories.why_link", id = "why_link", view = trail.link })

-- These slots are those of optional packages. While one is switched off, what it would have shown is not seen.
ui.contribute({ slot = "chronicle.entry", id = "entry_causes", view = trail.link })
ui.contribute({ slot = "person.actions", id = "star", order = 10, view = favourites.button })
ui.contribute({ slot = "person.actions", id = "shortcuts", order = 20, view = require("shortcuts") })
ui.contribute({ slot = "person.life", id = "person_news", view = since.person })
ui.contribute({ slot = "village.summary", id = "village_news", order = 20, view = since.reminder })
ui.contribute({ slot = "village.first_residents", id = "favourites", view = favourites.list })

kit.close_on_escape(addon.t("close_window"))
