-- The button and the form that give someone or something another name.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local ui = require("steading.ui")
local words = require("words")

---@class inspectors.Renaming
---@field id integer Who or what is renamed.
---@field fields string[] The names to ask for. The locale labels each under `rename.<field>`.
---@field check fun(names: table<string, string>): any, { message: string }?
---@field apply fun(names: table<string, string>)

local renaming = {}

-- While a form is open: { id, names }.
local draft = nil

local function close() draft = nil end

events.on("view.selected", close)

---The button that opens or closes the form.
---@param id integer
---@param names table<string, string> As they are now, by field.
---@return steading.Widget
function renaming.button(id, names)
  local is_open = draft ~= nil and draft.id == id
  return kit.icon_button({
    icon = "quill",
    label = addon.t("rename"),
    tooltip = addon.t("rename.tooltip"),
    selected = is_open,
    on_click = function() draft = not is_open and { id = id, names = names } or nil end,
  })
end

local function name_field(names, field, is_first, submit)
  local label = addon.t("rename." .. field)
  return ui.input({
    key = field,
    label = label,
    placeholder = label,
    tooltip = label,
    value = names[field],
    autofocus = is_first,
    on_change = function(text) names[field] = text end,
    on_submit = function(text)
      names[field] = text
      submit()
    end,
  })
end

---The form, while it is open. It says what is wrong with a name before it is sent.
---@param subject inspectors.Renaming
---@return steading.Widget?
function renaming.form(subject)
  if not draft or draft.id ~= subject.id then return nil end
  local names = draft.names
  local _, rejection = subject.check(names)
  local function submit()
    if not subject.check(names) then return end
    subject.apply(names)
    close()
  end
  return ui.column({
    gap = 4,
    kit.map(subject.fields, function(field, index) return name_field(names, field, index == 1, submit) end),
    rejection and words.trouble(rejection.message),
    ui.row({
      gap = 6,
      justify = "end",
      ui.button({ text = addon.t("order.keep"), tooltip = addon.t("order.keep.tooltip"), on_click = close }),
      ui.button({
        text = addon.t("rename.confirm"),
        tooltip = rejection and rejection.message or addon.t("rename.confirm.tooltip"),
        style = "primary",
        disabled = rejection ~= nil,
        on_click = submit,
      }),
    }),
  })
end

return renaming
