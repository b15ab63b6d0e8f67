-- What is wrong just now: a card for each alert, and the bar's button that lists them all.
local addon = require("steading.addon")
local dismissed = require("alerts.dismissed")
local kit = require("standard.kit")
local query = require("steading.query")
local show = require("alerts.show")
local ui = require("steading.ui")

local MOST_CARDS = 3

-- By level. They differ in more than colour.
local LOOKS = {
  { icon = "clock", color = "accent", text = "body" },
  { icon = "alert", color = "warning", text = "body" },
  { icon = "alert", color = "bad", text = "strong", panel = "error" },
}

local alerts = {}
local is_listing_all = false

local function toggle_list() is_listing_all = not is_listing_all end

local function dismiss_button(alert)
  return kit.icon_button({
    icon = "close",
    label = addon.t("alert.dismiss", { title = alert.text }),
    tooltip = addon.t("alert.dismiss.tooltip"),
    on_click = function() dismissed.add(alert) end,
  })
end

local function card(alert)
  local look = LOOKS[alert.level]
  return ui.panel({
    -- A new key makes a new card, which a screen reader speaks.
    key = ("%s %d"):format(alert.key, alert.level),
    style = look.panel,
    padding = 3,
    ui.row({
      ui.button({
        label = alert.text,
        tooltip = addon.t("alert.tooltip", { level = addon.t("alert.level." .. alert.level), count = #alert.about }),
        style = "quiet",
        grow = 1,
        justify = "start",
        padding_x = 5,
        padding_y = 2,
        on_click = function() show(alert) end,
        ui.icon({ name = look.icon, size = 20, color = look.color }),
        ui.text({ text = alert.text, style = look.text, grow = 1 }),
      }),
      not dismissed.has(alert) and dismiss_button(alert),
    }),
  })
end

local function more_button(count)
  local text = addon.t("alert.more", { count = count })
  return ui.button({ text = text, tooltip = addon.t("alert.more.tooltip"), padding_y = 2, on_click = toggle_list })
end

---The view of the worst few alerts that have not been put away, or of them all if the player has asked.
function alerts.cards()
  local all = query.alerts.list({}).items
  if is_listing_all then return #all > 0 and kit.map(all, card) or ui.panel({ kit.empty(addon.t("alert.none")) }) end
  local fresh = kit.map(all, function(alert) return not dismissed.has(alert) and alert end)
  return {
    kit.map(fresh, function(alert, rank) return rank <= MOST_CARDS and card(alert) end),
    #fresh > MOST_CARDS and more_button(#fresh - MOST_CARDS),
  }
end

---The view of the bar's count of alerts.
function alerts.button()
  local listed = query.alerts.list({ limit = 1 })
  local worst = listed.items[1]
  return ui.button({
    label = addon.t("alert.button"),
    tooltip = addon.t("alert.button.tooltip", { count = listed.total }),
    style = "quiet",
    gap = 4,
    padding_x = 4,
    selected = is_listing_all,
    on_click = toggle_list,
    ui.icon({ name = "alert", size = 20, color = worst and LOOKS[worst.level].color or "muted" }),
    ui.text({ text = listed.total, style = "strong" }),
  })
end

return alerts
