-- One entry of the reference, in full.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local function field(about)
  return ui.column({
    ui.text({
      style = "code",
      parts = { { text = about.name, color = "link" }, { text = "  " .. about.type, color = "muted" } },
    }),
    about.notes ~= "" and ui.column({ padding_x = 16, ui.text({ text = about.notes, style = "small" }) }),
  })
end

local function fields(title, list) return #list > 0 and kit.section(title, kit.map(list, field)) end

local function code(text) return ui.panel({ style = "inset", ui.text({ text = text, style = "code" }) }) end

---@param article steading.Article
---@return steading.Widget
return function(article)
  return ui.scroll({
    key = article.name,
    label = article.name,
    grow = 1,
    gap = 8,
    ui.text({ text = article.usage, style = "heading" }),
    ui.text(article.description),
    article.example ~= "" and code(article.example),
    fields(addon.t("takes"), article.takes),
    fields(addon.t("gives"), article.gives),
  })
end
