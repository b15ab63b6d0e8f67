-- Embers on charcoal, for playing at night. Every colour of text has a contrast of 4.5:1 or more on every background.
local addon = require("steading.addon")

local function dark(fill, border) return { fill = fill, border = border, shade = "dark" } end

return {
  id = "dark",
  title = addon.t("theme.dark"),
  -- Every background is dark, so the light shades are never seen on one.
  colors = {
    ink = { dark = "#f1e8d6" },
    muted = { dark = "#cdbfa6" },
    link = { dark = "#f4c978" },
    accent = { dark = "#eebb58" },
    good = { dark = "#aad57e" },
    warning = { dark = "#f7b66c" },
    bad = { dark = "#ffab9a" },
    cool = { dark = "#a2cbec" },
    line = { dark = "#6a5f52" },
  },
  backgrounds = {
    parchment = dark("#1d1a18", "#0b0908"),
    wood = dark("#17120e", "#080605"),
    inset = { fill = "#ffffff0c", border = "#ffffff1c" },
    tag = dark("#120f0de8", "#120f0d00"),
    error = dark("#2e1512", "#d0604c"),
    normal = dark("#332d27", "#766650"),
    normal_selected = dark("#49300e", "#eebb58"),
    primary = dark("#223c16", "#7fae56"),
    primary_selected = dark("#182c0f", "#aad57e"),
    quiet_selected = { fill = "#d9a23c1c", border = "#eebb58" },
    tab = { fill = "#ffffff0e" },
    tab_selected = dark("#49300e", "#eebb58"),
    field = dark("#0f0d0c", "#8a7960"),
    title_bar = dark("#30261c", "#0b0908"),
    track = { fill = "#00000070", border = "#ffffff30" },
    veil = { fill = "#050403b8" },
  },
}
