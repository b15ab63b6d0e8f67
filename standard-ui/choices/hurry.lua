-- The speed that runs until something needs the player, and the notice of what that was.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local time = require("steading.time")
local ui = require("steading.ui")

local stops_for_incidents = addon.setting({
  id = "stop_for_incidents",
  title = addon.t("stop_for_incidents"),
  description = addon.t("stop_for_incidents.description"),
  type = "boolean",
  default = true,
})

local hurry = {}

---Runs the world until something needs the player.
function hurry.start() time.hurry({ except = stops_for_incidents() and {} or { "incident.began" } }) end

local function toggle()
  if time.is_hurrying() then return time.set_speed(0) end
  hurry.start()
end

input.action({ id = "hurry", title = addon.t("hurry"), keys = { "shift+space" }, on_press = toggle })

---The view of the bar's button.
function hurry.button()
  return kit.icon_button({
    icon = "fast",
    label = addon.t("hurry"),
    tooltip = kit.with_key(addon.t(time.is_hurrying() and "hurry.running" or "hurry.tooltip"), "hurry"),
    selected = time.is_hurrying(),
    on_click = toggle,
  })
end

---The view of what stopped it. A choice speaks for itself, on its card.
function hurry.notice()
  local stop = time.stopped_by()
  local event = stop and stop.event
  if not stop or event and event.kind == "choice.asked" then return nil end
  return kit.notice({
    key = event and event.id or stop.alert,
    mark = event and kit.event_mark(event.kind, 22) or ui.icon({ name = "alert", size = 22, color = "warning" }),
    title = addon.t("stopped"),
    actions = {
      event and kit.why_link(event.id),
      ui.button({
        text = addon.t("hurry.on"),
        tooltip = kit.with_key(addon.t("hurry.tooltip"), "hurry"),
        padding_y = 2,
        on_click = hurry.start,
      }),
    },
    event and kit.linked_text(event.parts) or { ui.text(stop.text), kit.links(stop.about, { style = "small" }) },
  })
end

return hurry
