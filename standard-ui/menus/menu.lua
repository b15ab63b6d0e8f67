-- Which page of the menu is open, and the pieces that every page is made of.
local addon = require("steading.addon")
local events = require("steading.events")
local shortcut = require("shortcut")
local ui = require("steading.ui")
local view = require("steading.view")

local WIDTH = 320
local WIDE = 600
local WIDEST = { width = 1040, height = 500 }
-- What a page has above and below its body.
local TITLE_AND_FOOTER = 120
local PADDING = 20
local SCREEN_MARGIN = 12

local state = addon.state("menu", { page = "main" })

-- These belong to a request, whose answer would not reach a reloaded package, so they are not kept.
local is_waiting = false
local outcome -- { text, icon, color }

local menu = {}

---@return string page The open page's name.
function menu.page() return state.page end

---Shows good news on the open page.
---@param news string
function menu.tell(news) outcome = { text = news, icon = "check", color = "good" } end

---Shows a problem on the open page. With none, it clears what was shown.
---@param problem? string
function menu.warn(problem) outcome = problem and { text = problem, icon = "alert", color = "bad" } end

---Opens a page, and emits `page_closed` so that the last one can drop whatever it was asking the player.
---@param page string
function menu.go_to(page)
  if page ~= state.page then events.emit("page_closed", { page = state.page }) end
  state.page, outcome = page, nil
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
---@param on_failure? fun(detail: any): boolean Gets what follows the problem, and returns whether it has dealt with it.
function menu.request(ask, arguments, on_success, on_failure)
  if is_waiting then return end
  function arguments.on_done(problem, detail)
    is_waiting = false
    if problem and on_failure and on_failure(detail) then return end
    menu.warn(problem)
    if not problem and on_success then on_success() end
  end
  ask(arguments)
  is_waiting = true
end

---@class menus.ButtonOptions
---@field on_click fun()
---@field text? string The locale's `<name>` unless given.
---@field icon? string
---@field style? string|false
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
    text = options.text or addon.t(name),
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

-- The column is always there, since a screen reader only speaks what appears inside a live widget that it knows.
local function outcome_line()
  return ui.column({
    key = "outcome",
    live = true,
    outcome and ui.row({
      gap = 6,
      padding_y = 4,
      justify = "center",
      ui.icon({ name = outcome.icon, size = 16, color = outcome.color }),
      ui.text({ text = outcome.text, color = outcome.color }),
    }),
  })
end

local function sheet(width, title, children)
  return ui.panel({
    key = state.page,
    width = width,
    max_height = view.size().height - 2 * SCREEN_MARGIN,
    padding = PADDING,
    gap = title and 10 or 0,
    ui.column({ title and ui.text({ text = title, style = "title", align = "center" }), outcome_line() }),
    children,
  })
end

local function footer(action, on_back)
  local back = menu.button("back", { tooltip = shortcut.tooltip("back"), on_click = on_back or menu.opener("main") })
  return ui.row({ key = "footer", justify = "between", back, action })
end

---The narrow page that the others lead back to.
---@param title string?
---@param buttons steading.Children
---@return steading.Widget
function menu.main_page(title, buttons) return sheet(WIDTH, title, ui.scroll({ gap = 8, buttons })) end

---A page whose body scrolls, with a way back.
---@param title string
---@param body steading.Children
---@param action? steading.Widget The button that the page is for.
---@return steading.Widget
function menu.inner_page(title, body, action)
  return sheet(WIDE, title, { ui.scroll({ gap = 10, max_height = 460, body }), footer(action) })
end

---The room for the body of a wide page.
---@return { width: number, height: number }
function menu.wide_size()
  local screen, around = view.size(), 2 * (SCREEN_MARGIN + PADDING)
  return {
    width = math.min(WIDEST.width, screen.width - around),
    height = math.min(WIDEST.height, screen.height - around - TITLE_AND_FOOTER),
  }
end

---A page that takes most of a small screen. The body does its own scrolling.
---@param title string
---@param body steading.Children
---@param action steading.Widget What the page is for.
---@param on_back? fun() It goes to the main page unless given.
---@return steading.Widget
function menu.wide_page(title, body, action, on_back)
  return sheet(menu.wide_size().width + 2 * PADDING, title, { body, footer(action, on_back) })
end

---A page of a fixed size, so that nothing jumps as its body changes. The body does its own scrolling.
---@param title string
---@param size { width: number, height: number } The body's.
---@param body steading.Children
---@return steading.Widget
function menu.large_page(title, size, body)
  return sheet(size.width + 2 * PADDING, title, { ui.column({ height = size.height, body }), footer() })
end

return menu
