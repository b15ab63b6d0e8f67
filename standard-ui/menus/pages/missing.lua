-- Opening a save, and what the player may do when it needs addons that are not switched on.
local addon = require("steading.addon")
local app = require("steading.app")
local kit = require("standard.kit")
local menu = require("menu")
local time = require("steading.time")
local ui = require("steading.ui")

-- It is kept, since switching an addon that rewords or translates the menus reloads them.
local asked = addon.state("missing", { is_switching = false }) -- and the `save`, with its `losses`

local missing = {}

---Opens a save, or this page if something would be lost.
---@param save table As `app.saves` gives it.
function missing.open(save)
  menu.request(app.load, { name = save.name }, nil, function(losses)
    if not losses then return false end
    asked.save, asked.losses = save, losses
    menu.go_to("missing")
    return true
  end)
end

local function finish_switching()
  if not asked.is_switching then return end
  asked.is_switching = false
  missing.open(asked.save)
end

-- The answer to a request does not reach a package that has been reloaded.
if asked.is_switching then time.after(0, finish_switching) end

-- What it would take to have the addons that the save was played with, and no others that change the game.
local function switches_for(save)
  local wanted, absent, on, off = {}, {}, {}, {}
  local function want(id, is_needed)
    if wanted[id] then return end
    wanted[id] = true
    local package = app.package(id)
    if not package then return is_needed and table.insert(absent, id) end
    for _, dependency in ipairs(package.dependencies) do
      if dependency.kind == "requires" then want(dependency.id, is_needed) end
    end
    if not package.enabled then table.insert(on, package) end
  end
  for _, package in ipairs(save.packages) do
    want(package.id, package.needed)
  end
  for _, package in ipairs(app.packages()) do
    if package.changes_play and not wanted[package.id] then table.insert(off, package) end
  end
  return on, off, absent
end

local function ids_of(packages)
  return kit.map(packages, function(package) return package.id end)
end

local function line(text) return ui.text({ text = addon.t("missing.item", { item = text }) }) end

local function section(name, lines)
  if #lines == 0 then return nil end
  return ui.column({ key = name, kit.section(addon.t(name), lines) })
end

-- Switching a package on grants its permissions, so they are shown.
local function with_permissions(package)
  return ui.column({
    key = package.id,
    line(package.name),
    kit.map(package.permissions, function(each) return ui.text({ text = each.description, style = "small" }) end),
  })
end

local function switch_button(on, off, absent)
  local function switch()
    asked.is_switching = true
    menu.request(app.enable_many, { on = ids_of(on), off = ids_of(off) }, finish_switching, function()
      asked.is_switching = false
      return false
    end)
  end
  return menu.button("missing.switch", {
    icon = "check",
    style = "primary",
    obstacle = #on + #off == 0 and addon.t(#absent > 0 and "missing.switch.absent" or "missing.switch.none") or nil,
    on_click = switch,
  })
end

---@return steading.Widget
function missing.page()
  if not asked.save then return menu.inner_page(addon.t("load.title"), kit.empty(addon.t("missing.forgotten"))) end
  local on, off, absent = switches_for(asked.save)
  local function drop() menu.request(app.load, { name = asked.save.name, drop_missing = true }) end
  return menu.inner_page(
    addon.t("missing.title"),
    {
      ui.text(addon.t("missing.text", { name = asked.save.name })),
      section("missing.on", kit.map(on, with_permissions)),
      section("missing.off", kit.map(off, function(package) return line(package.name) end)),
      section("missing.absent", kit.map(absent, line)),
      section("missing.losses", kit.map(asked.losses, line)),
      ui.text({ text = addon.t("missing.kept", { losses = #asked.losses }), style = "small" }),
    },
    ui.row({
      gap = 8,
      menu.button("missing.drop", { icon = "alert", on_click = drop }),
      switch_button(on, off, absent),
    })
  )
end

---A line that names a save's addons, if it has any.
---@param save table
---@return steading.Widget?
function missing.packages_of(save)
  if #save.packages == 0 then return nil end
  local is_whole = true
  local names = kit.map(save.packages, function(saved)
    local package = app.package(saved.id)
    if not saved.needed or (package and package.enabled) then return package and package.name or saved.id end
    is_whole = false
    return package and addon.t("load.addon.off", { name = package.name })
      or addon.t("load.addon.absent", { name = saved.id })
  end)
  local text = addon.t("load.addons", { names = table.concat(names, ", ") })
  return ui.text({ text = text, style = "small", color = not is_whole and "warning" or nil, lines = 2 })
end

return missing
