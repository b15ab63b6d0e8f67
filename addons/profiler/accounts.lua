-- Where one package's time has gone.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local function line(style, name, ...)
  local function cell(text) return ui.text({ text = text, style = style, align = "end", width = 84 }) end
  return ui.row({ gap = 8, ui.text({ text = name, style = style, grow = 1, lines = 1 }), kit.map({ ... }, cell) })
end

local function account_line(account)
  local total, slowest = ("%.1f"):format(account.milliseconds), ("%.1f"):format(account.slowest)
  return line("code", account.name, account.calls, total, slowest)
end

---@param cost steading.dev.profile.result
---@return steading.Widget
return function(cost)
  local title = addon.t("accounts", { id = cost.id })
  return ui.panel({
    style = "inset",
    padding = 8,
    gap = 2,
    height = 140,
    line("small", title, addon.t("calls"), addon.t("milliseconds"), addon.t("slowest")),
    #cost.accounts == 0 and kit.empty(addon.t("accounts.none")),
    ui.scroll({ key = cost.id, kit.map(cost.accounts, account_line) }),
  })
end
