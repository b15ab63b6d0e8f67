local app = require("steading.app")
local test = require("steading.test")
local ui = require("steading.ui")

-- These lie on a panel and take its shade, or bear no words.
local OVERLAYS = { "inset", "quiet", "quiet_selected", "tab" }
local WORDLESS = { track = true, veil = true, line = true }
-- The engine lays this over the top of every opaque background.
local GLOSS = "#ffffff1c"

local function over(color, beneath)
  local alpha = (tonumber(color:sub(8, 9), 16) or 255) / 255
  local mixed = {}
  for index = 1, 3 do
    local channel = tonumber(color:sub(2 * index, 2 * index + 1), 16) / 255
    mixed[index] = alpha * channel + (1 - alpha) * beneath[index]
  end
  return mixed
end

-- As WCAG 2 defines it.
local function luminance(color)
  local sum = 0
  for index, weight in ipairs({ 0.2126, 0.7152, 0.0722 }) do
    local channel = color[index]
    sum = sum + weight * (channel <= 0.04045 and channel / 12.92 or ((channel + 0.055) / 1.055) ^ 2.4)
  end
  return sum
end

local function assert_legible(least, ground, shade, where)
  for name, shades in pairs(ui.theme().colors) do
    local ratio = (luminance(over(shades[shade], ground)) + 0.05) / (luminance(ground) + 0.05)
    ratio = math.max(ratio, 1 / ratio)
    assert(WORDLESS[name] or ratio >= least, ("%s on %s is %.2f:1"):format(name, where, ratio))
  end
end

local function assert_contrast(least)
  local backgrounds = ui.theme().backgrounds
  for name, background in pairs(backgrounds) do
    if background.shade and not WORDLESS[name] then
      -- Snow is the worst that can show through.
      local ground = over(background.fill, { 1, 1, 1 })
      local glossy = #background.fill == #"#rrggbb" and over(GLOSS, ground) or ground
      assert_legible(least, ground, background.shade, name)
      assert_legible(least, glossy, background.shade, "the top of " .. name)
    end
  end
  for _, panel in ipairs({ "parchment", "wood", "error" }) do
    local ground = over(GLOSS, over(backgrounds[panel].fill, { 1, 1, 1 }))
    for _, name in ipairs(OVERLAYS) do
      local overlay = backgrounds[name]
      assert_legible(
        least,
        over(overlay.fill, ground),
        overlay.shade or backgrounds[panel].shade,
        name .. " on " .. panel
      )
    end
  end
end

before_each(function() test.click("Settings") end)

it("the dark theme has a contrast of 4.5:1 on every background", function()
  test.type("Theme", "Dark")
  assert_contrast(4.5)
end)

it("the high-contrast theme has a contrast of 7:1 on every background", function()
  test.type("Theme", "High contrast")
  assert_contrast(7)
end)

it("the scale runs from 75% to 200%", function()
  test.type("Interface scale", "75%")
  assert(app.display().scale == 0.75)
  test.type("Interface scale", "200%")
  assert(app.display().scale == 2)
end)

it(
  "a language is offered only if there is more than one",
  function() assert((test.text():find("Language", 1, true) ~= nil) == (#app.display().languages > 1)) end
)
