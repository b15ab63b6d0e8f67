-- Cards for what has come of quests and of the settlement's name abroad. Each opens the page that says more.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local TICKS_PER_DAY = 28800
local SHOWN_FOR = TICKS_PER_DAY
local MOST_CARDS, MOST_LINES = 2, 4

-- By kind of event, the tab that says more.
local TABS = { ["item.passed"] = "items", ["faction.revealed"] = "factions", ["watch.challenged"] = "deeds" }

-- Newest first: { topic, title, event, tab, subject }. A topic has only its latest card.
local state = addon.state("news", { cards = {} })

local function dismiss(topic)
  state.cards = kit.map(state.cards, function(news) return news.topic ~= topic and news end)
end

local function tell(news)
  dismiss(news.topic)
  table.insert(state.cards, 1, news)
  state.cards[MOST_CARDS + 1] = nil
end

-- An event does not name its quest, but the quest's journal names the event.
local function quest_of(event)
  for _, quest in ipairs(kit.all(query.quests.list)) do
    for _, entry in ipairs(quest.journal) do
      if entry.event == event.id then return quest end
    end
  end
end

events.on("quest.*", function(event)
  local quest = quest_of(event)
  if not quest then return end
  local title = addon.t("news." .. event.kind, { name = quest.name })
  tell({ topic = quest.id, title = title, event = event, tab = "quests", subject = quest.id })
end)

for kind, tab in pairs(TABS) do
  events.on(
    kind,
    function(event) tell({ topic = kind, title = addon.t("news." .. kind), event = event, tab = tab }) end
  )
end

local function card(news)
  local function read()
    dismiss(news.topic)
    kit.open_window(news.tab, news.subject)
  end
  return kit.notice({
    key = news.event.id,
    mark = kit.event_mark(news.event.kind, 22),
    title = news.title,
    actions = {
      ui.button({
        text = addon.t("news.read"),
        label = addon.t("news.read.label", { title = news.title }),
        tooltip = addon.t("news.read." .. news.tab),
        padding_x = 8,
        padding_y = 1,
        on_click = read,
      }),
      kit.icon_button({
        icon = "close",
        label = addon.t("news.dismiss", { title = news.title }),
        on_click = function() dismiss(news.topic) end,
      }),
    },
    kit.linked_text(news.event.parts, { lines = MOST_LINES }),
  })
end

local function is_fresh(news) return query.clock.now().tick - news.event.tick < SHOWN_FOR end

-- A quest often begins with an item, and is the greater news of the two.
local function foremost(cards)
  return kit.map(cards, function(news) return news.tab == "quests" and news end)[1] or cards[1]
end

-- On a small screen two would crowd out every other alert, so one waits for the other to be put away.
return function()
  local fresh = kit.map(state.cards, function(news) return is_fresh(news) and news end)
  return kit.map(kit.is_compact() and { foremost(fresh) } or fresh, card)
end
