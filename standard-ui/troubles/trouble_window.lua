-- The window that a banner opens.
local addon = require("steading.addon")
local kit = require("standard.kit")
local record = require("trouble_record")
local ui = require("steading.ui")
local view = require("steading.view")

local WIDTH, HEIGHT_SHARE = 460, 0.7

local shown = addon.state("window", { is_open = false })

local window = {}

local function toggle() shown.is_open = not shown.is_open end

---Opens it, brings it to the front, or closes it. Call it from a handler.
window.toggle = kit.raising("window", toggle)

---The view of the window, while it is open.
function window.view()
  if not shown.is_open then return nil end
  local screen = view.size()
  return ui.window({
    title = addon.t("title"),
    width = math.min(WIDTH, screen.width),
    max_height = screen.height * HEIGHT_SHARE,
    on_close = toggle,
    ui.scroll({ gap = 12, record() }),
  })
end

return window
