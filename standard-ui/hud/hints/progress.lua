-- Which hints the player has had. It is kept with the player, so that none comes twice, in any game.
local addon = require("steading.addon")

-- `step` is the opening hint that shows. `seen` holds the ids of the later ones that have been put away.
return addon.state("hints", { step = 1, seen = {}, is_skipped = false }, "profile")
