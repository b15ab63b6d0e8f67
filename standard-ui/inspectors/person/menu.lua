-- What the inspector offers in a person's menu.
local addon = require("steading.addon")
local kit = require("standard.kit")
local view = require("steading.view")

local function tab_item(person, tab, icon)
  local function open()
    view.select({ person })
    kit.open_tab("person.tabs", addon.id .. "/" .. tab)
  end
  return kit.menu_item({ icon = icon, text = addon.t("menu." .. tab), on_click = open })
end

---@param props { person: integer }
return function(props)
  local person = props.person
  local is_following = view.following() == person
  local function follow()
    view.select({ person })
    view.follow(not is_following and person or nil)
  end
  return {
    kit.menu_item({ icon = "follow", text = addon.t(is_following and "follow.stop" or "follow"), on_click = follow }),
    tab_item(person, "why", "idea"),
    tab_item(person, "work", "hammer"),
  }
end
