-- What the player is told before a package is switched or uninstalled, and the buttons that answer.
local addon = require("steading.addon")
local app = require("steading.app")
local choice = require("choice")
local kit = require("standard.kit")
local parts = require("parts")
local requests = require("requests")
local shelf = require("shelf")
local ui = require("steading.ui")

local function names_under(caption, packages)
  return parts.names_under(caption, kit.map(packages, function(package) return package.name end))
end

local function saves_needing(package)
  return kit.map(app.saves(), function(save)
    for _, saved in ipairs(save.packages or {}) do
      if saved.id == package.id and saved.needed then return save.name end
    end
  end)
end

local function enabling(package, packages)
  local all = shelf.to_enable(package, packages)
  local others = kit.map(all, function(each) return each ~= package and each end)
  return { names_under("enable.others", others), kit.map(all, parts.grant) }
end

local function disabling(package, packages)
  return {
    ui.text(addon.t("disable.text")),
    package.origin == "standard" and parts.marked(parts.WARNING, addon.t("disable.standard")),
    names_under("disable.others", shelf.dependents(package, packages)),
  }
end

local function uninstalling(package, packages)
  return {
    ui.text(addon.t("uninstall.text")),
    names_under("uninstall.others", shelf.dependents(package, packages)),
    parts.names_under("uninstall.saves", saves_needing(package)),
  }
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
