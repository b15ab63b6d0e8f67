-- The short-lived answer to an order: a mark on the land, or a few words under the bar.
local shapes = require("world.shapes")
local time = require("steading.time")
local ui = require("steading.ui")

local MARK_SECONDS, NOTICE_SECONDS = 1.2, 4

local feedback = {}

-- By "mark" and "notice": what shows, and the function that stops its timer.
local shown, stop_timer = {}, {}

local function show(what, value, seconds)
  if stop_timer[what] then stop_timer[what]() end
  shown[what] = value
  stop_timer[what] = time.after(seconds, function() shown[what] = nil end)
end

---Marks where an order leads.
---@param given { order: string, x: number, y: number }
function feedback.accept(given)
  shown.notice = nil
  show("mark", shapes.target(given, shapes.color_of(given.order)), MARK_SECONDS)
end

---Says why something was not done.
---@param reason string
---@param spot? { x: number, y: number } Where it was asked for.
function feedback.refuse(reason, spot)
  show("notice", { text = reason, icon = "ban", color = "bad" }, NOTICE_SECONDS)
  if spot then show("mark", shapes.cross(spot), MARK_SECONDS) end
end

---Says that something was done, where nothing else would show it.
---@param text string
function feedback.confirm(text) show("notice", { text = text, icon = "check", color = "good" }, NOTICE_SECONDS) end

---Takes what a command gives, and tells the player if it was refused.
---@param _ table? Its result.
---@param rejection? steading.Rejection
function feedback.report(_, rejection)
  if rejection then feedback.refuse(rejection.message) end
end

---The view of the mark.
function feedback.mark() return shown.mark and ui.shapes({ shapes = shown.mark }) end

---The view of the words.
function feedback.notice()
  local notice = shown.notice
  local words = notice
    and ui.panel({
      key = notice.text,
      style = "tag",
      padding_x = 10,
      padding_y = 4,
      max_width = 420,
      ui.row({ gap = 6, ui.icon({ name = notice.icon, size = 16, color = notice.color }), ui.text(notice.text) }),
    })
  -- A screen reader speaks only what appears in a region that was already there.
  return ui.column({ live = true, words })
end

return feedback
