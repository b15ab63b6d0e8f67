-- Lays the slots out around the edges of the screen, and leaves the middle to the world.
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local GAP, SCROLL_BAR = 8, 8
local WIDEST_BOTTOM = 820
-- The order of a contribution that gives none.
local USUAL_ORDER = 100
-- The part of the screen's height that the added panels of one slot may take together.
local ADDED_SHARE = 0.36
-- The same for the alerts: at the edge, and where they stand over the world.
local ALERTS_SHARE, ASIDE_SHARE = 0.45, 0.3
-- In pixels. On a screen that is shorter than this, an inspector needs the whole of its side.
local ROOM_FOR_BOTH = 1300

-- Panels ordered before the usual are trusted to scroll by themselves. The rest share one scroll below them,
-- so however many there are, nothing is pushed off the screen.
local function dock(slot)
  local leading, added = {}, {}
  for _, panel in ipairs(ui.contributions(slot)) do
    local group = panel.order < USUAL_ORDER and leading or added
    group[#group + 1] = ui.slot({ key = panel.name, name = slot, only = panel.name, gap = GAP })
  end
  return { leading, #added > 0 and ui.scroll({ gap = GAP, max_height = view.size().height * ADDED_SHARE, added }) }
end

local function left_side()
  return ui.column({
    width = kit.side_width(),
    gap = GAP,
    -- Starting from no height, these get only what the corner leaves, even if that scrolls too.
    ui.column({ height = 0, grow = 1, gap = GAP, dock("hud.left") }),
    ui.slot({ name = "hud.left_corner", gap = GAP }),
  })
end

-- Alerts keep to the right edge, and step aside only for an inspector that needs the room.
local function are_alerts_aside() return view.size().height < ROOM_FOR_BOTH and #view.selection() > 0 end

local function alerts(width, align)
  return ui.column({
    key = "alerts",
    align = align,
    -- A screen reader speaks only what appears in a region that was already there, so the frame holds this one.
    live = true,
    ui.scroll({
      width = width,
      max_height = view.size().height * (are_alerts_aside() and ASIDE_SHARE or ALERTS_SHARE),
      ui.slot({ name = "hud.alerts", gap = GAP }),
    }),
  })
end

local function right_side()
  return ui.column({
    key = "right",
    width = kit.side_width(),
    gap = GAP,
    ui.column({ grow = 1, gap = GAP, dock("hud.right") }),
    not are_alerts_aside() and alerts(kit.side_width() + SCROLL_BAR, "start"),
    ui.slot({ key = "corner", name = "hud.corner", gap = GAP }),
  })
end

local function top_bar()
  return ui.panel({
    style = "wood",
    padding_y = 3,
    ui.row({
      ui.slot({ name = "hud.top", grow = 1, gap = kit.is_compact() and 10 or 16, align = "center", wrap = true }),
    }),
  })
end

local function middle()
  local room = view.size().width - 2 * kit.side_width() - 4 * GAP
  return ui.column({
    grow = 1,
    gap = GAP,
    ui.slot({ name = "hud.banner", gap = 4, align = "center" }),
    ui.column({ grow = 1, are_alerts_aside() and alerts(math.min(kit.side_width(), math.max(room, 0)), "end") }),
    ui.column({
      align = "center",
      ui.column({ width = math.min(WIDEST_BOTTOM, math.max(room, 0)), gap = GAP, dock("hud.bottom") }),
    }),
    -- At the very foot, where a large window leaves it in reach.
    ui.row({ ui.slot({ name = "hud.toolbar", grow = 1, gap = 3, justify = "center", wrap = true }) }),
  })
end

local function is_conversing()
  if #ui.contributions("hud.conversation") == 0 then return false end
  return query.dialogue.current({}) ~= nil
end

local function conversation()
  return ui.row({
    key = "conversation",
    grow = 1,
    align = "stretch",
    ui.slot({ name = "hud.conversation", align = "stretch" }),
  })
end

return function()
  local beside = is_conversing() and conversation() or { left_side(), middle() }
  return ui.column({
    grow = 1,
    padding = GAP,
    gap = GAP,
    top_bar(),
    ui.row({ grow = 1, gap = GAP, align = "stretch", beside, right_side() }),
  })
end
