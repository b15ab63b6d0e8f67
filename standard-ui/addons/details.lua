-- All about one package, over the buttons that act on it.
local addon = require("steading.addon")
local app = require("steading.app")
local choice = require("choice")
local dependencies = require("dependencies")
local kit = require("standard.kit")
local overlaps = require("overlaps")
local parts = require("parts")
local requests = require("requests")
local rules = require("rules")
local status = require("status")
local ui = require("steading.ui")

local CAPTION_WIDTH = 84
local RELOADABLE = { running = true, failed = true, suspended = true }

local function fact(name, text)
  if not text or text == "" then return nil end
  return ui.row({
    key = name,
    tooltip = addon.t(name .. ".tooltip"),
    ui.text({ text = addon.t(name), style = "label", width = CAPTION_WIDTH }),
    ui.text({ text = text, grow = 1 }),
  })
end

local function facts(package, in_world)
  local cost = app.cost(package.id)
  return ui.column({
    key = "facts",
    gap = 2,
    fact("version", package.version),
    fact("authors", table.concat(package.authors, ", ")),
    fact("licence", package.license),
    fact("homepage", package.homepage),
    fact("content", addon.t(package.has_content and "content.some" or "content.none")),
    fact("rules", rules.has_some(package) and addon.t("rules.some")),
    fact("rules.cost", in_world and not in_world.suspended and rules.cost_in_words(in_world.running_cost)),
    fact("time", cost and addon.t("time.value", cost)),
    fact("memory", cost and addon.t("memory.value", cost)),
  })
end

local function error_panel(package, in_world)
  local text = in_world and in_world.error or package.error
  if not text then return nil end
  return ui.panel({ key = "error", style = "error", padding = 8, ui.text({ text = text, style = "code" }) })
end

-- Both ways share a key, so that the keyboard keeps its place when the button turns round.
local function switch_button(package, packages)
  return parts.button(package.enabled and "disable" or "enable", {
    key = "switch",
    icon = package.enabled and "pause" or "play",
    style = not package.enabled and "primary",
    obstacle = requests.switch_obstacle(package, packages),
    on_click = function() requests.switch(package, packages) end,
  })
end

local function actions(package, packages)
  local id = package.id
  return ui.row({
    key = "actions",
    gap = 6,
    wrap = true,
    switch_button(package, packages),
    parts.button("reload", {
      icon = "reload",
      obstacle = not RELOADABLE[package.status] and addon.t("reload.idle") or nil,
      on_click = function() app.reload(id) end,
    }),
    parts.button("export", {
      icon = "save",
      on_click = function() app.export_package({ id = id, on_done = choice.warn }) end,
    }),
    parts.button("uninstall", {
      icon = "close",
      obstacle = package.origin ~= "installed" and addon.t("uninstall.fixed", { origin = package.origin }) or nil,
      on_click = function()
        app.refresh_saves({ on_done = choice.warn })
        choice.select(id, "uninstall")
      end,
    }),
  })
end

local function wake_button(package)
  if package.status ~= "paused" then return nil end
  local function ask() choice.select(package.id, "enable") end
  return ui.row({ key = "wake", parts.button("wake", { icon = "play", style = "primary", on_click = ask }) })
end

---@param package table
---@param packages addons.Packages
---@return steading.Children
return function(package, packages)
  local in_world = packages.rules[package.id]
  return {
    ui.text({ text = package.name, style = "heading", lines = 2 }),
    ui.column({ key = "status", live = true, parts.marked(status(package, packages)) }),
    ui.scroll({
      key = "about " .. package.id,
      grow = 1,
      gap = 10,
      wake_button(package),
      error_panel(package, in_world),
      package.description and ui.text({ text = package.description, style = "story" }),
      facts(package, in_world),
      overlaps(package, packages),
      kit.section(addon.t("permissions"), parts.permissions(package)),
      kit.section(addon.t("dependencies"), dependencies(package, packages)),
    }),
    actions(package, packages),
  }
end
