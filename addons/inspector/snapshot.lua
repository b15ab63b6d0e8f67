-- The readings that copy the whole world. They are too dear for a view, so they are taken on request and kept here.
local dev = require("steading.dev")
local query = require("steading.query")

---@class inspector.Snapshot
---@field owners? { tick: integer, list: table[] }
---@field audit? { tick: integer, failures: string[] }
---@field raw? { tick: integer, owner: string, id: integer, stores: table }
local snapshot = {}

---Reads each owner's hash and size.
function snapshot.take_owners() snapshot.owners = { tick = query.clock.now().tick, list = dev.owners() } end

---Checks the world's invariants.
function snapshot.take_audit() snapshot.audit = { tick = query.clock.now().tick, failures = dev.audit() } end

---Reads what one owner stores about one id.
---@param owner string
---@param id integer
function snapshot.take_raw(owner, id)
  snapshot.raw =
    { tick = query.clock.now().tick, owner = owner, id = id, stores = dev.raw({ owner = owner, id = id }) }
end

return snapshot
