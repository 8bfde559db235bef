local window = love.window

local function flags() return select(3, window.getMode()) end

test("conf.lua gives the mode", function()
  local mode, width, height = flags(), window.getDesktopDimensions()
  mode.refreshrate = nil
  same(mode, {
    borderless = false, centered = true, depth = 0, display = 1, fullscreen = false, fullscreentype = "desktop",
    highdpi = false, minheight = 1, minwidth = 1, msaa = 0, resizable = false, stencil = true, usedpiscale = true,
    vsync = 1, x = (width - 160) / 2, y = (height - 120) / 2,
  })
  same({ window.getSafeArea() }, { 0, 0, 160, 120 })
  same({ window.getTitle(), window.isOpen(), window.getDPIScale() }, { "Untitled", true, 1 })
end)

test("setMode starts from the defaults, and updateMode from the mode", function()
  assert(window.setMode(100.7, 90, { vsync = false, resizable = 1, minwidth = 200, x = 5, y = 6 }))
  same({ window.getSafeArea() }, { 0, 0, 200, 90 })
  same({ window.getPosition() }, { 5, 6, 1 })
  window.updateMode(300, 200, { borderless = true })
  same({ flags().borderless, flags().resizable, window.getVSync(), flags().x },
    { true, true, 0, (window.getDesktopDimensions() - 300) / 2 })
  window.setMode(-5, 20, { display = 7 })
  same({ window.getSafeArea() }, { 0, 0, 1, 20 })
  same({ flags().borderless, flags().resizable, window.getVSync(), flags().display }, { false, false, 1, 1 })
end)

test("a size of nothing, or full screen, is the desktop's", function()
  window.setMode(0, 0)
  same({ window.getSafeArea() }, { 0, 0, window.getDesktopDimensions() })
  window.setMode(50, 20)
  assert(window.setFullscreen(true))
  same({ window.getSafeArea() }, { 0, 0, window.getDesktopDimensions() })
  same({ window.getFullscreen() }, { true, "desktop" })
  window.setFullscreen(false)
end)

test("wrong settings are named", function()
  fails("Invalid window setting: foo", window.setMode, 9, 9, { foo = 1 })
  fails("Invalid fullscreen type 'x', expected one of: 'exclusive', 'desktop'", window.setFullscreen, true, "x")
  fails("Expected at least one argument", window.updateMode)
  fails("Invalid display index: 5", window.getDisplayName, 5)
  fails("Must have at least one messagebox button.", window.showMessageBox, "a", "b", {})
  same({ window.getDesktopDimensions(5) }, { 0, 0 })
end)

test("the title and icon are kept", function()
  local icon = love.image.newImageData(4, 4)
  window.setTitle("Zoë")
  same({ window.setIcon(icon), window.getIcon(), window.getTitle() }, { true, icon, "Zoë" })
end)

coinop_test("sizes are kept within limits", function()
  window.setMode(1e18, 0 / 0 + 1)
  same({ window.getSafeArea() }, { 0, 0, window.getDesktopDimensions() })
  window.setMode(1e18, 2)
  same({ window.getSafeArea() }, { 0, 0, 8192, 2 })
  window.setMode(160, 120)
  fails("at most 1024 pixels", window.setIcon, love.image.newImageData(1025, 1))
end)

coinop_test("a message box takes its default when nobody can answer", function()
  same(window.showMessageBox("Save?", "", { "No", "Yes", enterbutton = 2 }), 2)
end)

test("a closed window opens again", function()
  window.close()
  same(window.isOpen(), false)
  window.setMode(160, 120)
  same(window.isOpen(), true)
end)
