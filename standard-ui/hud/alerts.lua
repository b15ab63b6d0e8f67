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
  { kind = "person.failing", icon = "alert", color = "bad" },
  { kind = "goods.ran_out", icon = "crate", color = "warning" },
  { kind = "project.finished", icon = "flag", color = "good" },
}

-- Event kind -> { parts, tick, count }, with the words and time of the latest.
local groups = addon.state("alerts", {})
-- A piece of news -> the tick at which it was told.
local told = addon.state("told", {})

local function is_fresh(group, tick) return group ~= nil and tick - group.tick < SHOWN_FOR end

local function forget_old_news(now)
  for news, tick in pairs(told) do
    if now - tick >= QUIET_FOR then told[news] = nil end
  end
end

local function raise(event, kind)
  forget_old_news(event.tick)
  if told[event.text] then return end
  told[event.text] = event.tick
  local earlier = is_fresh(groups[kind], event.tick) and groups[kind].count or 0
  groups[kind] = { parts = event.parts, tick = event.tick, count = earlier + 1 }
end

for _, alert in ipairs(KINDS) do
  events.on(alert.kind, raise)
end

local function card(alert)
  local group = groups[alert.kind]
  if not group or not is_fresh(group, query.clock.now().tick) then return nil end
  local title = addon.t("alert." .. alert.kind, { count = group.count })
  return ui.panel({
    key = alert.kind,
    padding = 8,
    ui.row({
      gap = 8,
      ui.icon({ name = alert.icon, size = 26, color = alert.color }),
      ui.column({
        grow = 1,
        ui.text({ text = title, style = "strong", color = alert.color }),
        kit.linked_text(group.parts, { lines = 3 }),
      }),
      kit.icon_button({
        icon = "close",
        label = addon.t("alert.dismiss", { title = title }),
        on_click = function() groups[alert.kind] = nil end,
      }),
    }),
  })
end

return function() return kit.map(KINDS, card) end
