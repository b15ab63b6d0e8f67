-- The few events that are worth an interruption. Those of one kind share a card.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local TICKS_PER_DAY = 28800
local SHOWN_FOR = TICKS_PER_DAY
-- The same news of the same person or place is not told again for this long.
local QUIET_FOR = 3 * TICKS_PER_DAY

-- Gravest first.
local KINDS = {
  { kind = "person.died", icon = "grave", color = "bad" },
  { kind = "person.failing", icon = "alert", color = "bad", ended_by = "person.died" },
  { kind = "goods.ran_out", icon = "crate", color = "warning", ended_by = "goods.restocked" },
  { kind = "project.finished", icon = "flag", color = "good" },
}

-- "<event kind> <subject's id>" -> { kind, parts, tick, is_over }
local told = addon.state("told", {})

local function name_of(kind, event)
  local subject = kind:find("^person%.") and event.people[1] or event.place
  return ("%s %d"):format(kind, subject or event.id)
end

local function forget_old_news(now)
  for name, news in pairs(told) do
    if now - news.tick >= QUIET_FOR then told[name] = nil end
  end
end

local function tell(event, kind)
  forget_old_news(event.tick)
  local name = name_of(kind, event)
  told[name] = told[name] or { kind = kind, parts = event.parts, tick = event.tick }
end

local function withdraw(kind, event)
  local news = told[name_of(kind, event)]
  if news then news.is_over = true end
end

for _, alert in ipairs(KINDS) do
  events.on(alert.kind, tell)
  if alert.ended_by then events.on(alert.ended_by, function(event) withdraw(alert.kind, event) end) end
end

-- Newest first.
local function current_news(kind)
  local current = {}
  for _, news in pairs(told) do
    local is_open = news.kind == kind and not news.is_over
    if is_open and query.clock.now().tick - news.tick < SHOWN_FOR then current[#current + 1] = news end
  end
  table.sort(current, function(first, second) return first.tick > second.tick end)
  return current
end

local function dismiss(group)
  for _, news in ipairs(group) do
    news.is_over = true
  end
end

local function card(alert)
  local group = current_news(alert.kind)
  if #group == 0 then return nil end
  local title = addon.t("alert." .. alert.kind, { count = #group })
  return ui.panel({
    key = alert.kind,
    padding = 8,
    ui.row({
      gap = 8,
      ui.icon({ name = alert.icon, size = 26, color = alert.color }),
      ui.column({
        grow = 1,
        ui.text({ text = title, style = "strong", color = alert.color }),
        kit.linked_text(group[1].parts, { lines = 3 }),
      }),
      kit.icon_button({
        icon = "close",
        label = addon.t("alert.dismiss", { title = title }),
        on_click = function() dismiss(group) end,
      }),
    }),
  })
end

return function() return kit.map(KINDS, card) end
