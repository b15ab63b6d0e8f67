-- Which page of the menu is open, and the pieces that every page is made of.
local addon = require("steading.addon")
local ui = require("steading.ui")

local WIDTH = 320
local WIDE = 480

local state = addon.state("menu", { page = "main" })

-- These belong to a request, whose answer would not reach a reloaded package, so they are not kept.
local is_waiting = false
local outcome -- { text, color }

local menu = {}

---@return string page The open page's name.
function menu.page() return state.page end

---Opens a page.
---@param page string
---@param news? string Good news to show on it.
function menu.go_to(page, news)
  state.page = page
  outcome = news and { text = news, color = "good" }
end

---Makes a handler that opens a page.
---@param page string
---@return fun()
function menu.opener(page)
  return function() menu.go_to(page) end
end

---Asks `steading.app` for something, and holds the menu's buttons until the answer comes. A problem shows on the page.
---@param ask fun(arguments: table) Such as `app.save`.
---@param arguments table
---@param on_success? fun()
function menu.request(ask, arguments, on_success)
  if is_waiting then return end
  function arguments.on_done(problem)
    is_waiting = false
    outcome = problem and { text = problem, color = "bad" }
    if not problem and on_success then on_success() end
  end
  ask(arguments)
  is_waiting = true
end

---@class menus.ButtonOptions
---@field on_click fun()
---@field icon? string
---@field style? string
---@field tooltip? string The locale's `<name>.tooltip` unless given.
---@field obstacle? string Why it cannot be clicked, if it cannot.

---A button whose words are the locale's `<name>` and `<name>.tooltip`.
---@param name string
---@param options menus.ButtonOptions
---@return steading.Widget
function menu.button(name, options)
  local obstacle = is_waiting and addon.t("waiting") or options.obstacle
  return ui.button({
    key = name,
    text = addon.t(name),
    icon = options.icon,
    style = options.style,
    padding_x = 14,
    padding_y = 8,
    disabled = obstacle ~= nil,
    tooltip = obstacle or options.tooltip or addon.t(name .. ".tooltip"),
    on_click = options.on_click,
  })
end

---A control under its caption.
---@param caption string
---@param control steading.Children
---@return steading.Widget
function menu.field(caption, control)
  return ui.column({ key = caption, gap = 3, ui.text({ text = caption, style = "label" }), control })
end

local function sheet(width, title, children)
  return ui.panel({
    key = state.page,
    width = width,
    padding = 20,
    gap = 10,
    title and ui.text({ text = title, style = "title", align = "center" }),
    outcome and ui.text({ text = outcome.text, color = outcome.color, align = "center" }),
    children,
  })
end

---The narrow page that the others lead back to.
---@param title string?
---@param buttons steading.Children
---@return steading.Widget
function menu.main_page(title, buttons) return sheet(WIDTH, title, buttons) end

---A page whose body scrolls, with a way back.
---@param title string
---@param body steading.Children
---@param action? steading.Widget The button that the page is for.
---@return steading.Widget
function menu.inner_page(title, body, action)
  return sheet(WIDE, title, {
    ui.scroll({ gap = 10, max_height = 460, body }),
    ui.row({ justify = "between", menu.button("back", { on_click = menu.opener("main") }), action }),
  })
end

return menu
