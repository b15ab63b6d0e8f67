-- Naming a save, with a question before another is written over.
local addon = require("steading.addon")
local app = require("steading.app")
local menu = require("menu")
local query = require("steading.query")
local ui = require("steading.ui")

-- `taken_by` is the name of the save that the player is being asked about.
local form = addon.state("save", { then_leave = false })

local saving = {}

local function trimmed_name() return form.name:match("^%s*(.-)%s*$") end

local function ask_about(taken_by)
  form.taken_by = taken_by
  return taken_by ~= nil
end

local function write(name, overwrite)
  form.taken_by = nil
  local function on_saved()
    menu.go_to("main")
    menu.tell(addon.t("save.done", { name = name }))
    if form.then_leave then app.leave() end
  end
  menu.request(app.save, { name = name, overwrite = overwrite }, on_saved, ask_about)
end

local function rename(text)
  form.name, form.taken_by = text, nil
end

-- Only storage knows which names are taken, since another tab may have saved a moment ago.
local function submit() write(trimmed_name(), false) end

local function overwrite() write(form.taken_by, true) end

local function question()
  local lines = { addon.t("overwrite.question", { name = form.taken_by }) }
  for _, save in ipairs(app.saves()) do
    if save.name == form.taken_by and save.world then
      local key = save.world == app.status().world and "overwrite.holds" or "overwrite.holds_other"
      table.insert(lines, addon.t(key, { settlement = save.settlement, when = save.when }))
    end
  end
  return ui.text({ text = table.concat(lines, "\n"), color = "warning" })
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
  if form.taken_by then return menu.button("overwrite", { icon = "alert", on_click = overwrite }) end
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
  local body = { name_field(), form.taken_by and question() }
  return menu.inner_page(addon.t("save.title"), body, action())
end

return saving
