-- Naming a save, with a question before another is written over.
local addon = require("steading.addon")
local app = require("steading.app")
local menu = require("menu")
local query = require("steading.query")
local ui = require("steading.ui")

local form = addon.state("save", { then_leave = false, is_asking = false })

local saving = {}

local function trimmed_name() return form.name:match("^%s*(.-)%s*$") end

local function is_taken(name)
  for _, save in ipairs(app.saves()) do
    if save.name == name then return true end
  end
  return false
end

local function write()
  local name = trimmed_name()
  form.is_asking = false
  menu.request(app.save, { name = name }, function()
    menu.go_to("main")
    menu.tell(addon.t("save.done", { name = name }))
    if form.then_leave then app.leave() end
  end)
end

local function rename(text)
  form.name, form.is_asking = text, false
end

local function submit()
  form.is_asking = is_taken(trimmed_name())
  if not form.is_asking then write() end
end

local function name_field()
  return menu.field(
    addon.t("save.name"),
    ui.input({
      label = addon.t("save.name"),
      tooltip = addon.t("save.name.tooltip"),
      value = form.name,
      autofocus = true,
      on_change = rename,
      on_submit = function(text)
        rename(text)
        submit()
      end,
    })
  )
end

local function action()
  if form.is_asking then return menu.button("overwrite", { icon = "alert", on_click = write }) end
  return menu.button(form.then_leave and "save_and_leave" or "save", {
    icon = "save",
    style = "primary",
    obstacle = trimmed_name() == "" and addon.t("save.unnamed") or nil,
    on_click = submit,
  })
end

---Opens the page, with the name that was last used or else the settlement's.
---@param options { then_leave: boolean }
function saving.begin(options)
  rename(form.name or query.settlements.list({ limit = 1 }).items[1].name)
  form.then_leave = options.then_leave
  menu.go_to("save")
end

---@return steading.Widget
function saving.page()
  local question = form.is_asking and addon.t("overwrite.question", { name = trimmed_name() })
  local body = { name_field(), question and ui.text({ text = question, color = "warning" }) }
  return menu.inner_page(addon.t("save.title"), body, action())
end

return saving
