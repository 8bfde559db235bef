-- Where Coinop means to differ from LÖVE 11.4, and why. All patterns are Lua's. Any other difference fails the sweep,
-- and so does an entry of `differences` that no longer explains one.
return {
  -- These calls are never made, because they make LÖVE read or write outside its memory.
  unsafe = {
    '^love%.graphics%.clear%(%b{}, "',
    "^mesh:setVertices%(.*, 0, 1%)",
    "^mesh:setVertices%(.*, %-[%d.]+, 1%)",
    '^shader:send%("turn", {{1,2}}',
    '^shader:send%("turn", {{1,2},[^{]',
    '^transform:setMatrix%("row", {%b{},[^{]',
    '^transform:setMatrix%("row", {%b{},%b{},[^{]',
    '^transform:setMatrix%("row", {%b{},%b{},%b{},[^{]',
    '^transform:setMatrix%("row", {%b{},%b{},%b{}}',
    "^curve:renderSegment%(%-1",
    "^chain[%w_]*:%w+%(.*, 0%)$",
    "^chain[%w_]*:%w+%(.*, %-[%d.]+%)$",
    "write%(.*2, 4%)", "append%(.*2, 4%)", 'write%(.*"", 4%)', 'append%(.*"", 4%)',
  },

  -- These have no samples. They wait, end the run, reach outside it, or need a real display or a device.
  -- LÖVE hangs at random when videos are opened one after another, so suite/cases/video.lua covers those.
  unswept = [[
    boot init run createhandlers errhand errorhandler conf threaderror wait poll_i supply openURL showMessageBox close
    maximize minimize restore step present pop captureScreenshot newVideo newVideoStream newCursor setSource setFused
    saveGamepadMappings setConstant setMaxLengths]],

  -- Each is replaced in both programs' lines before they are compared.
  masks = {
    { "DistanceJoint%f[%W]", "Joint", why = "LÖVE gives this one joint the name of its parent type." },
    { "gives ByteData", "gives Data", why = "LÖVE gives some ByteData the name of their parent type." },
    { "refreshrate=%d+", "", why = "Where a display has no refresh rate, Coinop gives 60 and not 0." },
    { '"\\000\\000\\002\\000\\000\\000\\000[^"]*', "TGA", why = "LÖVE gives a depth for a palette that is absent." },
    { "modtime=[%d.e+]+", "", why = "The two programs write the file at different times." },
  },

  -- LÖVE refuses some variants of these that have only one meaning, such as a trailing nil or "2" for 2. Coinop takes
  -- them. No other value may differ.
  lenient = [[
    colorFromBytes colorToBytes compress encode gammaToLinear getInfo getKerning getNormal getPositions getSample
    isVersionCompatible line linearToGamma newCanvas newFont newImageData newImageFont newMesh newPrismaticJoint
    newRasterizer newRevoluteJoint newSoundData newSpriteBatch newTransform newWeldJoint noise points polygon queue
    random randomNormal read replacePixels setCanvas setColors setDeprecationOutput setEffect setNewFont setSample
    send setScissor setUserData stencil update]],

  -- By the part of the sweep. The patterns are matched against the call.
  differences = {
    names = {
      { "%._%a", "%.boot$", "%.init$", "%.parseOptions?$", "%.love%.arg$", "%.callbacks$", "%.jitsetup$", "%.nogame$",
        "loaded%.utf8$", "^main%.arg%.", why = "These are private to LÖVE, or serve only its own start." },
      { "%.enet$", "%.jit%.prngstate$", "%.preload%.jit%.", "%.preload%.table%.", "%.preload%.thread%.",
        why = "ENet is not implemented. The pinned LuaJIT has its own modules built in, and OpenResty's additions." },
      { "^PulleyJoint%.[gs]et", why = "The reference lists methods that LÖVE lacks. Coinop's say so when called." },
    },
    drawing = {},
    graphics = {
      { "dpiscale=0", "dpiscale=%-", "Font%(.*, 0%)", "Font%(.*, %-[%d.]+%)", why = "A DPI scale must be positive." },
      { "newQuad%(1, 2, 3, 4, %-1, ", why = "A layer below 0 counts as 0. Neither can be drawn." },
    },
    drawables = {
      { "setLayer%(%-1%)", why = "A layer below 0 counts as 0. Neither can be drawn." },
      { '^depth_canvas:setDepthSampleMode%("less"', why = "LÖVE then refuses to draw the canvas without a shader." },
    },
    physics = {
      { "Friction%(%-", "Density%(%-", "Frequency%(%-", "DampingRatio%(%-", "setMax%a+%(%-", "newFixture%(.*, %-",
        "newRopeJoint%(.*, %-[%d.]+, true", "newMotorJoint%(.*, %-",
        why = "A negative amount counts as zero. LÖVE keeps it or fails an assertion, and a step may give NaNs." },
      { "setType%(2%)", 'setType%("%u*"%)', why = "An unknown body type is refused. LÖVE does not check it." },
      { "newChainShape%(false, {.*[e\"][,}]", why = "A coordinate must be a number." },
      { "get%a+Points%(3, 2, [^,]*%)", "get%a+Points%(3, 2, 5, 4, [^,]*%)",
        why = "LÖVE returns an odd last argument in front of the points, which shifts them all." },
      { "setContactFilter%(function, ", why = "LÖVE takes the last argument as the filter, and not the first." },
      { "^pulley_joint:getConstant", "^pulley_joint:getMaxLengths", why = "LÖVE lacks these, and Coinop's say so." },
    },
    audio = {
      { "newQueueableSource%(0", "newQueueableSource%(%-", "newDecoder%(FileData, %-?0",
        why = "A rate and a buffer's size must be positive, or nothing could be played." },
    },
    data = {
      { '%.hash%("md5"', why = "Debian's build of LÖVE computes MD5 wrongly." },
      { "^love%.getVersion%(", why = "Coinop answers as 11.5, the last release of 11." },
      { "Rasterizer%(.*, 0%)", "Rasterizer%(.*, %-[%d.]+%)", why = "A DPI scale must be positive." },
      { "newBezierCurve%(%)", why = "The degree of an empty curve is -1, which LÖVE turns into 2^64." },
    },
    system = {
      { "write%(.*%-1%)", "append%(.*%-1%)", why = "A negative size is refused before the old file is emptied." },
      { '^love%.filesystem%.%a+%(""', 'read%("data", ""',
        why = "The empty name is a folder, which LÖVE opens and then cannot read. Coinop says so at once." },
      { 'load%("CONF', why = "The game's files are found in any letter case." },
      { "setGrabbed%(true", "setVSync%(%-1", "vsync=%-1",
        why = "Coinop gives what was asked for, and LÖVE what SDL's offscreen driver could do." },
    },
  },
}
