-- A small card for the alerts, which opens something when clicked.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

---@class orders.Notice
---@field key integer
---@field icon steading.Icon
---@field title string
---@field detail? steading.Children A line under the title.
---@field story? steading.Children A sentence, across the whole card.
---@field is_grave? boolean
---@field button string The words on its button.
---@field tooltip string
---@field on_open fun()
---@field on_dismiss? fun() With none, it cannot be put away.

---@param notice orders.Notice
---@return steading.Widget
return function(notice)
  return kit.notice({
    key = notice.key,
    mark = ui.icon({ name = notice.icon, size = 22, color = notice.is_grave and "bad" or "accent" }),
    title = notice.title,
    detail = notice.detail,
    actions = {
      ui.button({
        text = notice.button,
        label = addon.t("notice.open", { action = notice.button, title = notice.title }),
        tooltip = notice.tooltip,
        padding_y = 2,
        on_click = notice.on_open,
      }),
      notice.on_dismiss and kit.icon_button({
        icon = "close",
        label = addon.t("notice.dismiss", { title = notice.title }),
        on_click = notice.on_dismiss,
      }),
    },
    notice.story,
  })
end
