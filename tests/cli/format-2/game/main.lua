-- Prints what its recording gives it. It draws nothing.
local love = require("love")
local travel, presses = 0, 0

function love.load(args) print(args[1], os.date(), love.filesystem.read("slots/best")) end
function love.mousemoved(x, y) travel = travel + x + 2 * y end
function love.keypressed() presses = presses + 1 end
function love.quit() print(travel, presses) end
