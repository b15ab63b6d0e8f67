-- The list of saves. One that cannot be opened stays in it, with the reason.
local addon = require("steading.addon")
local app = require("steading.app")
local kit = require("standard.kit")
local menu = require("menu")
local ui = require("steading.ui")

local function details(save)
  if save.problem then return ui.text({ text = save.problem, style = "small", color = "bad" }) end
  local facts = { settlement = save.settlement, residents = save.residents, when = save.when }
  return ui.text({ text = addon.t("load.details", facts), style = "small" })
end

local function saved_at(save)
  local seconds = save.saved_at and math.tointeger(save.saved_at)
  return seconds and ui.text({ text = os.date(addon.t("load.date_format"), seconds), style = "small" })
end

local function save_row(save)
  local label = addon.t("load.label", { name = save.name })
  return ui.button({
    key = save.name,
    style = "quiet",
    justify = "start",
    gap = 10,
    label = label,
    tooltip = save.problem or label,
    disabled = save.problem ~= nil,
    on_click = function() menu.request(app.load, { name = save.name }) end,
    ui.icon({ name = save.problem and "alert" or "village", size = 26, color = save.problem and "bad" or "accent" }),
    ui.column({
      grow = 1,
      ui.row({ gap = 8, ui.text({ text = save.name, style = "strong", grow = 1, lines = 1 }), saved_at(save) }),
      details(save),
    }),
  })
end

return function()
  local saves = app.saves()
  if #saves == 0 then return menu.inner_page(addon.t("load.title"), kit.empty(addon.t("load.none"))) end
  return menu.inner_page(addon.t("load.title"), {
    addon.in_world() and ui.text({ text = addon.t("unsaved"), color = "warning" }),
    ui.column({ gap = 2, kit.map(saves, save_row) }),
  })
end
