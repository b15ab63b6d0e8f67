-- What the player is told before a package is switched or uninstalled, and the buttons that answer.
local addon = require("steading.addon")
local choice = require("choice")
local kit = require("standard.kit")
local parts = require("parts")
local requests = require("requests")
local shelf = require("shelf")
local ui = require("steading.ui")

local function names_under(caption, packages)
  if #packages == 0 then return nil end
  local lines = kit.map(packages, function(package) return parts.marked(parts.PLAIN, package.name) end)
  return kit.section(addon.t(caption), lines)
end

local function grant(package)
  return ui.column({
    key = package.id,
    kit.section(addon.t("enable.grants", { name = package.name }), {
      parts.permissions(package),
      package.has_content and parts.marked({ icon = "crate", color = "cool" }, addon.t("content.some")),
    }),
  })
end

local function enabling(package, packages)
  local all = shelf.to_enable(package, packages)
  local others = kit.map(all, function(each) return each ~= package and each end)
  return { names_under("enable.others", others), kit.map(all, grant) }
end

local function disabling(package, packages)
  return {
    ui.text(addon.t("disable.text")),
    package.origin == "standard" and parts.marked(parts.WARNING, addon.t("disable.standard")),
    names_under("disable.others", shelf.dependents(package, packages)),
  }
end

local function uninstalling(package, packages)
  return { ui.text(addon.t("uninstall.text")), names_under("uninstall.others", shelf.dependents(package, packages)) }
end

local QUESTIONS = {
  enable = { explain = enabling, act = requests.enable, icon = "check", style = "primary" },
  disable = { explain = disabling, act = requests.disable, icon = "pause" },
  uninstall = { explain = uninstalling, act = requests.uninstall, icon = "alert" },
}

---@param name "enable"|"disable"|"uninstall"
---@param package table
---@param packages addons.Packages
---@return steading.Children
return function(name, package, packages)
  local question = QUESTIONS[name]
  local function confirm() question.act(package, packages) end
  return {
    ui.text({ text = addon.t(name .. ".question", { name = package.name }), style = "heading" }),
    ui.scroll({ key = "question", gap = 10, live = true, question.explain(package, packages) }),
    -- The harmless answer comes first, where the keyboard lands. They follow the words, clear of a double click.
    ui.row({
      key = "answers",
      gap = 8,
      padding_y = 6,
      parts.button("cancel", { on_click = choice.settle }),
      parts.button(name .. ".confirm", { icon = question.icon, style = question.style, on_click = confirm }),
    }),
  }
end
