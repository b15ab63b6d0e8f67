-- Named lists of addons, any of which can be switched to in one step.
local addon = require("steading.addon")
local app = require("steading.app")
local choice = require("choice")
local kit = require("standard.kit")
local parts = require("parts")
local ui = require("steading.ui")

-- By name, the ids of the addons that are on. The game's own packages are in no list.
local lists = addon.state("lists", {}, "profile")

local typed = ""
-- The name of the list that the player is being asked about using.
local proposed

local function is_added(package) return package.origin ~= "standard" end

local function ids_of(packages)
  return kit.map(packages, function(package) return package.id end)
end

local function switches_for(name, packages)
  local listed, absent = {}, {}
  for _, id in ipairs(lists[name]) do
    listed[id] = true
    if not packages.by_id[id] then table.insert(absent, id) end
  end
  local function those(is_enabled)
    return kit.map(
      packages.all,
      function(package)
        return is_added(package)
          and package.enabled == is_enabled
          and (listed[package.id] or false) ~= is_enabled
          and package
      end
    )
  end
  return those(false), those(true), absent
end

local function typed_name() return typed:match("^%s*(.-)%s*$") end

local function keep(packages)
  local name = typed_name()
  if name == "" then return end
  lists[name] =
    ids_of(kit.map(packages.all, function(package) return is_added(package) and package.enabled and package end))
  typed = ""
  choice.tell(addon.t("lists.kept", { name = name }))
end

local function question(name, packages)
  local on, off, absent = switches_for(name, packages)
  local function use()
    proposed = nil
    app.enable_many({ on = ids_of(on), off = ids_of(off), on_done = choice.warn })
  end
  local function name_of(package) return package.name end
  return {
    ui.text({ text = addon.t("lists.question", { name = name }), style = "heading" }),
    ui.scroll({
      key = "question",
      gap = 10,
      live = true,
      kit.map(on, parts.grant),
      parts.names_under("lists.off", kit.map(off, name_of)),
      parts.names_under("lists.absent", absent),
    }),
    ui.row({
      key = "answers",
      gap = 8,
      padding_y = 6,
      parts.button("cancel", { on_click = function() proposed = nil end }),
      parts.button("lists.confirm", { icon = "check", style = "primary", on_click = use }),
    }),
  }
end

local function row(name, packages)
  local on, off, absent = switches_for(name, packages)
  local is_in_use = #on + #off == 0
  local function button(action, options)
    options.label = addon.t(action .. ".label", { name = name })
    return parts.button(action, options)
  end
  return ui.row({
    key = name,
    gap = 6,
    ui.column({
      grow = 1,
      ui.text({ text = name, style = "strong", lines = 1 }),
      ui.text({
        text = addon.t(is_in_use and "lists.size.in_use" or "lists.size", { count = #lists[name], absent = #absent }),
        style = "small",
      }),
    }),
    button("lists.use", {
      obstacle = is_in_use and addon.t("lists.in_use") or nil,
      on_click = function() proposed = name end,
    }),
    button("lists.delete", { on_click = function() lists[name] = nil end }),
  })
end

local function names()
  local all = {}
  for name in pairs(lists) do
    table.insert(all, name)
  end
  table.sort(all)
  return all
end

---@param packages addons.Packages
---@return steading.Children
return function(packages)
  if proposed and lists[proposed] then return question(proposed, packages) end
  local rows = kit.map(names(), function(name) return row(name, packages) end)
  return {
    ui.text({ text = addon.t("lists.title"), style = "heading" }),
    ui.scroll({ key = "lists", grow = 1, gap = 6, #rows > 0 and rows or kit.empty(addon.t("lists.none")) }),
    ui.row({
      key = "new",
      gap = 6,
      ui.input({
        grow = 1,
        label = addon.t("lists.name"),
        placeholder = addon.t("lists.name"),
        value = typed,
        on_change = function(text) typed = text end,
        on_submit = function(text)
          typed = text
          keep(packages)
        end,
      }),
      parts.button(lists[typed_name()] and "lists.replace" or "lists.keep", {
        key = "keep",
        icon = "save",
        obstacle = typed_name() == "" and addon.t("lists.unnamed") or nil,
        on_click = function() keep(packages) end,
      }),
    }),
  }
end
