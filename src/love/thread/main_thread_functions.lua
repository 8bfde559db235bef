-- The modules that only the main thread may use, with their functions. In any other thread, each name is a stub that
-- raises an error.
return {
  graphics = [[
    applyTransform arc captureScreenshot circle clear discard draw drawInstanced drawLayer ellipse flushBatch
    getBackgroundColor getBlendMode getCanvas getCanvasFormats getColor getColorMask getDPIScale getDefaultFilter
    getDepthMode getDimensions getFont getFrontFaceWinding getHeight getImageFormats getLineJoin getLineStyle
    getLineWidth getMeshCullMode getPixelDimensions getPixelHeight getPixelWidth getPointSize getRendererInfo
    getScissor getShader getStackDepth getStats getStencilTest getSupported getSystemLimits getTextureTypes
    getWidth intersectScissor inverseTransformPoint isActive isGammaCorrect isWireframe line newArrayImage
    newCanvas newCubeImage newFont newImage newImageFont newMesh newParticleSystem newQuad newShader
    newSpriteBatch newText newVideo newVolumeImage origin points polygon pop present print printf push rectangle
    replaceTransform reset rotate scale setBackgroundColor setBlendMode setCanvas setColor setColorMask
    setDefaultFilter setDepthMode setFont setFrontFaceWinding setLineJoin setLineStyle setLineWidth
    setMeshCullMode setNewFont setPointSize setScissor setShader setStencilTest setWireframe shear stencil
    transformPoint translate validateShader]],
  joystick = [[
    getGamepadMappingString getJoystickCount getJoysticks loadGamepadMappings saveGamepadMappings
    setGamepadMapping]],
  keyboard = [[
    getKeyFromScancode getScancodeFromKey hasKeyRepeat hasScreenKeyboard hasTextInput isDown isScancodeDown
    setKeyRepeat setTextInput]],
  mouse = [[
    getCursor getPosition getRelativeMode getSystemCursor getX getY isCursorSupported isDown isGrabbed isVisible
    newCursor setCursor setGrabbed setPosition setRelativeMode setVisible setX setY]],
  touch = "getPosition getPressure getTouches",
  window = [[
    close fromPixels getDPIScale getDesktopDimensions getDisplayCount getDisplayName getDisplayOrientation
    getFullscreen getFullscreenModes getIcon getMode getPosition getSafeArea getTitle getVSync hasFocus
    hasMouseFocus isDisplaySleepEnabled isMaximized isMinimized isOpen isVisible maximize minimize
    requestAttention restore setDisplaySleepEnabled setFullscreen setIcon setMode setPosition setTitle setVSync
    showMessageBox toPixels updateMode]],
}
