-- One quiet card for the civic events that have lately begun, however many there are.
-- A package hears only of its own settlement's events, so those of the towns are read off the board.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local TICKS_PER_DAY = 28800
local SHOWN_FOR = TICKS_PER_DAY // 2
local MOST_READ = 4

-- The id of the latest event that the player has read of, or put away.
local seen = addon.state("news", { event = 0 }, "save")

-- Whatever is older than this has had its time on screen. Remembering it spares the view from watching the clock.
local stale = 0

local function is_fresh(notice)
  if notice.status ~= "active" or notice.event <= math.max(seen.event, stale) then return false end
  local began = query.history.get({ id = notice.event })
  if began and query.clock.now().tick - began.tick < SHOWN_FOR then return true end
  stale = notice.event
  return false
end

return function()
  local latest = query.notices.list({ open = true, limit = MOST_READ }).items
  local fresh = kit.map(latest, function(notice) return is_fresh(notice) and notice end)
  local notice = fresh[1]
  if not notice then return nil end

  local function dismiss() seen.event = notice.event end
  local function read()
    dismiss()
    kit.open_window("notices")
  end
  return kit.notice({
    mark = ui.icon({ name = notice.icon, size = 22, color = "accent" }),
    title = notice.name,
    detail = ui.text({ text = addon.t("news.where", { where = notice.where, others = #fresh - 1 }), style = "small" }),
    tooltip = notice.bulletin,
    actions = {
      ui.button({
        text = addon.t("news.read"),
        label = addon.t("news.read.label"),
        tooltip = kit.with_key(addon.t("news.read.label"), "wards"),
        padding_x = 8,
        padding_y = 1,
        on_click = read,
      }),
      kit.icon_button({ icon = "close", label = addon.t("news.dismiss"), on_click = dismiss }),
    },
  })
end
