-- The two ways of getting by, side by side, and the notice of a power cut.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local MOST_NOTICES = 12

local pages = {}

local function switch(name, value)
  return ui.checkbox({
    label = addon.t(name),
    tooltip = addon.t(name .. ".tooltip"),
    value = value,
    on_change = function(on) command.of(addon.id)[name]({ on = on }) end,
  })
end

local function gauge(name, icon, points, color)
  return kit.meter({
    name = addon.t(name),
    icon = icon,
    value = points / 100,
    reading = addon.t("points", { points = points }),
    color = color,
    tooltip = addon.t(name .. ".tooltip"),
  })
end

local function side(title, children)
  return ui.panel({
    style = "inset",
    width = 0,
    grow = 1,
    padding = 12,
    gap = 10,
    ui.text({ text = title, style = "heading" }),
    children,
  })
end

local function by_the_book(block)
  return side(addon.t("book"), {
    gauge("standing", "scales", block.record.standing, "cool"),
    kit.note("ration", addon.t("rations", block.rations)),
    kit.note("cell", addon.t("grid." .. block.grid.phase, block.grid)),
    kit.note("coin", addon.t("charge", block.rations)),
    switch("pay_charge", block.rations.is_paying),
  })
end

local function offer_button(offer)
  local good = query.catalog.get({ kind = "goods", id = offer.good })
  local _, rejection = check.of(addon.id).buy({ good = offer.good })
  return ui.button({
    key = offer.good,
    icon = good.icon,
    justify = "start",
    text = addon.t("offer", { name = good.name, amount = offer.amount, credits = offer.credits }),
    disabled = rejection ~= nil,
    tooltip = rejection and rejection.message or addon.t("offer.tooltip"),
    on_click = function() command.of(addon.id).buy({ good = offer.good }) end,
  })
end

local function by_the_back_door(block)
  local risk = { percent = math.floor(block.record.visit_chance * 100 + 0.5) }
  return side(addon.t("back_door"), {
    gauge("attention", "eye", block.record.attention, "bad"),
    kit.note("eye", addon.t(block.record.is_flagged and "visit.due" or "visit.chance", risk)),
    switch("tap", block.grid.is_tapped),
    kit.map(block.offers, offer_button),
  })
end

local function notice_row(event)
  return ui.row({
    key = event.id,
    gap = 8,
    align = "start",
    ui.text({ text = addon.t("notice.date", kit.date_of(event.day)), style = "small", width = 72 }),
    kit.linked_text(event.parts, { grow = 1 }),
  })
end

local function notices()
  local events = query.history.list({ kind = addon.id .. "/*", limit = MOST_NOTICES }).items
  return kit.section(
    addon.t("notices"),
    #events > 0 and kit.map(events, notice_row) or kit.empty(addon.t("notices.none"))
  )
end

---The view of the window's one tab.
function pages.dealings()
  local block = query.of(addon.id).block({})
  return block and { ui.row({ gap = 10, align = "stretch", by_the_book(block), by_the_back_door(block) }), notices() }
end

---The view of the card that shows while a cut is coming or on.
function pages.cut_notice()
  local block = query.of(addon.id).block({})
  if not block or block.grid.phase == "up" or kit.has_ended() then return nil end
  return kit.card({
    title = addon.t("cut.title"),
    icon = "cell",
    ui.text(addon.t("grid." .. block.grid.phase, block.grid)),
    switch("tap", block.grid.is_tapped),
  })
end

return pages
