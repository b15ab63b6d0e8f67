-- The two chronicles side by side, with a row for each moment so that what they share stays level.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local SIDES = { "here", "there" }

local chronicles = {}

-- Starting from no width, the halves come out equal whatever they hold.
local function side_by_side(key, draw)
  local halves = kit.map(SIDES, function(side) return ui.column({ width = 0, grow = 1, gap = 3, draw(side) }) end)
  return ui.row({ key = key, gap = 10, align = "start", halves })
end

local function line(event, style)
  return ui.row({
    gap = 6,
    align = "start",
    kit.event_mark(event.kind),
    kit.linked_text(event.parts or { { text = event.text } }, { style = style, grow = 1 }),
  })
end

local function marked_line(event, side)
  if event.shared then return line(event, "small") end
  return ui.panel({
    style = "inset",
    padding = 5,
    gap = 1,
    line(event, "body"),
    ui.text({ text = addon.t(side .. ".only"), style = "label", color = "accent" }),
  })
end

-- Each side is cut to its latest events. Before a cut, it would seem that nothing had happened there.
local function first_tick_of_both(comparison, limit)
  local first = 0
  for _, side in ipairs(SIDES) do
    local events = comparison[side].events
    if #events == limit then first = math.max(first, events[1].tick) end
  end
  return first
end

-- Newest first. Events of the same minute make one moment.
local function moments_of(comparison, limit)
  local first_tick, moments, by_time = first_tick_of_both(comparison, limit), {}, {}
  for _, side in ipairs(SIDES) do
    for _, event in ipairs(comparison[side].events) do
      if not by_time[event.when] then
        by_time[event.when] = { tick = event.tick, when = event.when, here = {}, there = {} }
        if event.tick >= first_tick then table.insert(moments, by_time[event.when]) end
      end
      table.insert(by_time[event.when][side], event)
    end
  end
  table.sort(moments, function(one, other) return one.tick > other.tick end)
  return moments
end

local function moment_row(moment)
  local function events_of(side)
    return kit.map(moment[side], function(event) return marked_line(event, side) end)
  end
  return kit.section(moment.when, side_by_side("events", events_of))
end

---The name of each side, over its residents and buildings.
---@param comparison table As `app.comparison` gives it.
---@return steading.Widget
function chronicles.headings(comparison)
  return side_by_side("headings", function(side)
    local counts = { residents = comparison[side].residents, buildings = comparison[side].buildings }
    return {
      ui.text({ text = addon.t(side), tooltip = addon.t(side .. ".tooltip"), style = "heading" }),
      ui.text({ text = addon.t("counts", counts), style = "small" }),
    }
  end)
end

---The first event that each has and the other has not.
---@param comparison table
---@return steading.Widget
function chronicles.parting(comparison)
  if not comparison.parted then return kit.empty(addon.t("parting.none")) end
  local function first_of(side)
    local event = comparison[side].first
    if not event then return ui.text({ text = addon.t("parting.nothing"), style = "quote", color = "muted" }) end
    return { ui.text({ text = event.when, style = "small" }), line(event, "strong") }
  end
  return ui.panel({ style = "inset", padding = 8, kit.section(addon.t("parting"), side_by_side("first", first_of)) })
end

---What has happened in each, newest first.
---@param comparison table
---@param limit integer The one that the comparison was asked for with.
---@return steading.Children
function chronicles.events(comparison, limit)
  local moments = moments_of(comparison, limit)
  return #moments > 0 and kit.map(moments, moment_row) or kit.empty(addon.t("events.none"))
end

return chronicles
