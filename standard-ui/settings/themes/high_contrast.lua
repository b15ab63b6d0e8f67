-- White on black, with every edge drawn. Every colour of text has a contrast of 7:1 or more on every background.
local addon = require("steading.addon")

local BLACK, WHITE, YELLOW = "#000000", "#ffffff", "#ffe94d"

local function outlined(border) return { fill = BLACK, border = border, shade = "dark" } end

-- What is chosen is dark on light, which needs no eye for colour.
local CHOSEN = { fill = YELLOW, border = WHITE, shade = "light" }

return {
  id = "high_contrast",
  title = addon.t("theme.high_contrast"),
  colors = {
    ink = { light = BLACK, dark = WHITE },
    muted = { light = "#262626", dark = "#e0e0e0" },
    link = { light = "#002a80", dark = "#8fe3ff" },
    accent = { light = "#472c00", dark = YELLOW },
    good = { light = "#073f00", dark = "#8dff8a" },
    warning = { light = "#542600", dark = "#ffc56b" },
    bad = { light = "#700000", dark = "#ffb0a6" },
    cool = { light = "#00345c", dark = "#a8d4ff" },
    line = { light = "#4d4d4d", dark = "#8c8c8c" },
  },
  backgrounds = {
    parchment = outlined(WHITE),
    wood = outlined(WHITE),
    inset = outlined("#a6a6a6"),
    tag = outlined(WHITE),
    error = outlined("#ff8a7a"),
    normal = outlined(WHITE),
    normal_selected = CHOSEN,
    primary = { fill = "#002400", border = "#8dff8a", shade = "dark" },
    primary_selected = CHOSEN,
    quiet_selected = CHOSEN,
    tab = outlined("#a6a6a6"),
    tab_selected = CHOSEN,
    field = outlined(WHITE),
    title_bar = outlined(WHITE),
    track = outlined(WHITE),
    veil = { fill = "#000000d0" },
  },
}
