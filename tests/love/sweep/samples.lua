-- One correct call of each form of each function, with every optional argument given. A key is a module or one of the
-- objects in objects.lua, which the arguments may name too. Getters need no sample: calls.lua finds them.

local place = "3, 2, 0.25, 2, 1.5, 1, 2, 0.125, 0.25"
local spring = "setFrequency(3) setDampingRatio(0.5) "
local motor = "setMotorEnabled(true) setMotorSpeed(3) "
local limits = "setLimits(-2, 3) setLowerLimit(-2) setUpperLimit(3) setLimitsEnabled(true) "
local neighbours = "setNextVertex(3, 30) setPreviousVertex(2, -30) "
local shape = "testPoint(1, 1, 0.5, 3, 2) rayCast(-40, 1, 40, 2, 1, 1, 1, 0.125, 2) computeAABB(1, 2, 0.5, 2) "
  .. "computeMass(2) "
local fixture = "rayCast(-40, 2, 60, 16, 1, 1) getBoundingBox(1) "

local function placed(calls) return (calls:gsub("PLACE", place)) end

return {
  drawing = {
    ["love.graphics"] = placed([[
      arc("fill", 16, 15, 12, 0.5, 2, 3) arc("line", "open", 16, 15, 12, 0.5, 2, 3) circle("fill", 16, 15, 12, 5)
      ellipse("fill", 16, 15, 12, 7, 5) rectangle("fill", 3, 4, 20, 17, 6, 4, 2) rectangle("line", 3, 4, 20, 17)
      line(2, 3, 20, 9, 11, 28) line({2, 3, 20, 9}) polygon("fill", 2, 3, 20, 9, 11, 28)
      polygon("line", {2, 3, 20, 9, 11, 28}) points(2.5, 3.5, 20.5, 9.5) points({2.5, 3.5, 20.5, 9.5})
      points({{2.5, 3.5, 0.5, 0.25, 0.75, 0.5}}) clear(0.5, 0.25, 0.75, 0.5, true, true) clear(false, 2, 0.5)
      clear({0.5, 0.25, 0.75, 0.5}, true, true) discard(false, false) discard({false}, false) flushBatch()
      draw(image, PLACE) draw(image, quad, PLACE) draw(image, transform) draw(image, quad, transform)
      draw(mesh, PLACE) draw(batch, 3, 2) draw(text, 3, 2) drawInstanced(mesh, 2, PLACE) drawLayer(layers, 3, PLACE)
      drawLayer(layers, 3, quad, PLACE) drawLayer(layers, 3, transform) stencil(action, "replace", 2, true)
      print("ab", PLACE) print("ab", other_font, 3, 2) print("ab", transform) print({{1, 0.5, 0.25, 0.5}, "ab"}, 3, 2)
      printf("a b", 3, 2, 14, "right", 0.25, 2, 1.5, 1, 2, 0.125, 0.25) printf("a b", other_font, 3, 2, 25, "right")
      printf("a b", transform, 14, "center") printf({{1, 0.5, 0.25}, "ab"}, 3, 2, 25)]]),
  },
  graphics = {
    ["love.graphics"] = [[
      applyTransform(transform) replaceTransform(transform) origin() push("all", transform) reset() rotate(0.5)
      scale(2, 3) shear(0.5, 0.25) translate(3, 2) transformPoint(3, 2) inverseTransformPoint(3, 2)
      setColor(0.5, 0.25, 0.75, 0.5) setColor({0.5, 0.25, 0.75, 0.5}) setBackgroundColor(0.5, 0.25, 0.75, 0.5)
      setBackgroundColor({0.5, 0.25, 0.75, 0.5}) setBlendMode("add", "premultiplied")
      setColorMask(true, false, true, false) setDefaultFilter("nearest", "linear", 2)
      setDefaultMipmapFilter("nearest", 0.5) setDepthMode("less", true) setFont(other_font) setNewFont(ttf, 9)
      setFrontFaceWinding("cw") setLineJoin("bevel") setLineStyle("rough") setLineWidth(3) setMeshCullMode("back")
      setPointSize(3) setScissor(1, 2, 9, 8) intersectScissor(1, 2, 9, 8) setShader(shader)
      setStencilTest("equal", 2) setWireframe(true) setCanvas(canvas, 2) setCanvas(canvas, other_canvas)
      setCanvas(layered_canvas, 2, 2) setCanvas({canvas, other_canvas, stencil = true, depth = true})
      setCanvas({{layered_canvas, layer = 2, mipmap = 2}}) setCanvas({canvas, depthstencil = depth_canvas})
      newCanvas(8, 6, {format = "rgba16", msaa = 1, dpiscale = 2, mipmaps = "manual", readable = true, type = "2d"})
      newCanvas(8, 6, 3, {type = "volume"}) newImage(pixels, {mipmaps = true, linear = true, dpiscale = 2})
      newImage(png) newImage(blocks) newArrayImage({pixels, pixels}, {mipmaps = true})
      newCubeImage(cube_pixels, {mipmaps = true}) newVolumeImage({pixels, pixels}, {linear = true})
      newFont(ttf, 9, "mono", 2) newFont(9, "mono", 2) newFont(fnt, pixels, 2) newFont(rasterizer)
      newImageFont(strip, "12", 2, 2) newMesh(3, "strip", "static")
      newMesh({{1, 2, 0.5, 0.25, 1, 0.5, 0.25, 0.75}}, "strip", "static")
      newMesh({{"VertexPosition", "float", 2}}, {{1, 2}}, "strip", "static")
      newMesh({{"VertexPosition", "float", 2}}, 3, "strip") newMesh({{"VertexPosition", "float", 2}}, bytes, "strip")
      newParticleSystem(image, 5) newQuad(1, 2, 3, 4, 8, 9) newQuad(1, 2, 3, 4, image) newQuad(1, 2, 3, 4, 2, 8, 9)
      newQuad(1, 2, 3, 4, 2, layers) newShader(code, vertex_code) validateShader(false, code, vertex_code)
      newSpriteBatch(image, 5, "static") newText(font, "ab") newText(font, {{1, 0.5, 0.25}, "ab"})]],
  },
  drawables = {
    image = [[
      setFilter("nearest", "linear", 2) setMipmapFilter("nearest", 0.5) setWrap("repeat", "clampzero", "clamp")
      replacePixels(small_pixels, 1, 1, 2, 3, true) getWidth(2) getHeight(2) getDimensions(2) getDepth(2)
      getPixelWidth(2) getPixelHeight(2) getPixelDimensions(2) typeOf("Texture") type() release()]],
    layers = "replacePixels(small_pixels, 1, 1, 2, 3, false)",
    canvas = "newImageData(1, 1, 1, 2, 3, 4) renderTo(action, 1) generateMipmaps()",
    layered_canvas = "newImageData(2, 2, 1, 1, 2, 3)",
    depth_canvas = 'setDepthSampleMode("less")',
    quad = "setViewport(2, 1, 3, 4, 16, 9) setLayer(2)",
    batch = placed([[
      add(PLACE) add(quad, PLACE) add(transform) add(quad, transform) set(2, PLACE) set(2, quad, PLACE) clear() flush()
      setColor(0.5, 0.25, 0.75, 0.5) setColor({0.5, 0.25, 0.75, 0.5}) setDrawRange(2, 1) setTexture(canvas)
      attachAttribute("Extra", other_mesh)]]),
    layered_batch = placed("addLayer(3, PLACE) addLayer(3, quad, 3, 2) setLayer(1, 3, PLACE) setLayer(1, 3, quad, 3)"),
    mesh = [[
      attachAttribute("Extra", other_mesh, "pervertex", "Extra") detachAttribute("Extra") flush() getVertex(2)
      getVertexAttribute(2, 1) isAttributeEnabled("VertexColor") setAttributeEnabled("VertexColor", false)
      setDrawMode("strip") setDrawRange(2, 3) setTexture(image) setVertex(2, 20, 3, 0.5, 0.25, 1, 0.5, 0.25, 0.75)
      setVertex(2, {20, 3, 0.5, 0.25, 1, 0.5, 0.25, 0.75}) setVertexAttribute(2, 1, 20, 3)
      setVertexAttribute(2, 3, 1, 0.5, 0.25, 0.75) setVertexMap(1, 2, 4) setVertexMap({1, 2, 4})
      setVertexMap(indices, "uint16", 3) setVertices({{20, 3}, {25, 20}}, 1, 1) setVertices(bytes, 1, 1)]],
    particles = [[
      clone() emit(3) moveTo(3, 2) pause() reset() start() stop() update(0.5) setBufferSize(5)
      setColors(1, 0.5, 0.25, 0.75, 0.5, 1, 0.75, 0.25) setColors({1, 0.5, 0.25, 0.75}, {0.5, 1, 0.75})
      setDirection(2) setEmissionArea("uniform", 3, 2, 0.5, true) setAreaSpread("uniform", 3, 2) setEmissionRate(3)
      setEmitterLifetime(3) setInsertMode("bottom") setLinearAcceleration(1, 2, 3, 4) setLinearDamping(1, 2)
      setOffset(3, 2) setParticleLifetime(1, 2) setPosition(3, 2) setQuads(quad, quad) setQuads({quad})
      setRadialAcceleration(1, 2) setRelativeRotation(true) setRotation(1, 2) setSizeVariation(0.5) setSizes(2, 3)
      setSpeed(1, 2) setSpin(1, 2) setSpinVariation(0.5) setSpread(2) setTangentialAcceleration(1, 2)
      setTexture(canvas)]],
    text = placed([[
      add("ba", PLACE) add({{1, 0.5, 0.25, 0.5}, "ba"}, transform) addf("b a", 14, "right", PLACE) clear() set("b")
      setf("b a", 14, "right") setFont(other_font) getWidth(1) getHeight(1) getDimensions(1)]]),
    font = [[
      getWidth("ab") getWrap("a b c", 14) getWrap({{1, 1, 1}, "a b c"}, 14) getKerning("a", "v") getKerning(97, 118)
      hasGlyphs("ab", 97) setFallbacks(other_font) setFilter("nearest", "linear", 2) setLineHeight(2)
      getAscent() getDescent() getBaseline()]],
    shader = [[
      hasUniform("amount") send("amount", 2) send("count", 3) send("flag", true) send("pair", 0.5, 1)
      send("tint", {0.5, 0.25, 0.75, 0.5}) send("extra", image) send("turn", "column", {1, 2, 0.5, 0.25})
      send("turn", {{1, 2}, {0.5, 0.25}}) send("pair", bytes, 8, 4) sendColor("tint", {0.5, 0.25, 0.75, 0.5})]],
  },
  physics = {
    ["love.physics"] = [[
      getDistance(fixture, other_fixture) setMeter(64) newWorld(1, 2, false) newBody(world, 3, 2, "dynamic")
      newFixture(body, circle, 2) newCircleShape(5) newCircleShape(3, 2, 5) newRectangleShape(9, 6)
      newRectangleShape(3, 2, 9, 6, 0.5) newEdgeShape(1, 2, 9, 7) newPolygonShape(2, 3, 20, 9, 11, 28)
      newPolygonShape({2, 3, 20, 9, 11, 28}) newChainShape(true, 2, 3, 20, 9, 11, 28)
      newChainShape(false, {2, 3, 20, 9}) newDistanceJoint(body, other_body, 11, 21, 91, 42, true)
      newFrictionJoint(body, other_body, 11, 21, true) newFrictionJoint(body, other_body, 11, 21, 91, 42, true)
      newGearJoint(axle, other_axle, 2, true) newMotorJoint(body, other_body, 0.5, true) newMouseJoint(body, 11, 21)
      newPrismaticJoint(body, other_body, 11, 21, 3, 4, true)
      newPrismaticJoint(body, other_body, 11, 21, 91, 42, 3, 4, true, 0.5)
      newPulleyJoint(body, other_body, 11, 2, 91, 3, 11, 21, 91, 42, 2, false)
      newRevoluteJoint(body, other_body, 11, 21, true) newRevoluteJoint(body, other_body, 11, 21, 91, 42, true, 0.5)
      newRopeJoint(body, other_body, 11, 21, 91, 42, 99, true) newWeldJoint(body, other_body, 11, 21, true)
      newWeldJoint(body, other_body, 11, 21, 91, 42, true, 0.5) newWheelJoint(body, other_body, 11, 21, 3, 4, true)
      newWheelJoint(body, other_body, 11, 21, 91, 42, 3, 4, true)]],
    world = [[
      update(0.25, 4, 2) queryBoundingBox(1, 2, 30, 40, answer) rayCast(1, 2, 30, 40, answer) setGravity(3, 2)
      setCallbacks(answer, answer, answer, answer) setContactFilter(answer) setSleepingAllowed(false)
      translateOrigin(3, 2) destroy()]],
    body = [[
      applyAngularImpulse(30, true) applyTorque(30, true) applyForce(3, 2, true) applyForce(3, 2, 5, 4, true)
      applyLinearImpulse(3, 2, true) applyLinearImpulse(3, 2, 5, 4, true) getLinearVelocityFromLocalPoint(3, 2)
      getLinearVelocityFromWorldPoint(3, 2) getLocalPoint(3, 2) getLocalPoints(3, 2, 5, 4) getLocalVector(3, 2)
      getWorldPoint(3, 2) getWorldPoints(3, 2, 5, 4) getWorldVector(3, 2) isTouching(other_body) resetMassData()
      setActive(false) setAngle(2) setAngularDamping(2) setAngularVelocity(2) setAwake(false) setBullet(true)
      setFixedRotation(true) setGravityScale(2) setInertia(300) setLinearDamping(2) setLinearVelocity(3, 2) setMass(2)
      setMassData(3, 2, 2, 300) setPosition(3, 2) setSleepingAllowed(false) setTransform(3, 2, 0.5) setType("static")
      setUserData("x") setX(3) setY(2) destroy()]],
    fixture = fixture .. [[
      setCategory(2, 3) setCategory({2, 3}) setMask(2, 3) setMask({2, 3}) setDensity(2) setFilterData(2, 3, 4)
      setFriction(2) setGroupIndex(2) setRestitution(0.5) setSensor(true) setUserData("x") testPoint(11, 21)
      destroy()]],
    chain_fixture = fixture,
    circle = shape .. "setPoint(3, 2) setRadius(4)",
    polygon = shape .. "validate()",
    edge = shape .. neighbours,
    chain = shape .. neighbours .. "getChildEdge(2) getPoint(2)",
    contact = "setEnabled(false) setFriction(2) setRestitution(0.5) setTangentSpeed(2) resetFriction() "
      .. "resetRestitution()",
    distance_joint = spring .. 'setLength(50) getReactionForce(60) getReactionTorque(60) setUserData("x") destroy()',
    friction_joint = "setMaxForce(3) setMaxTorque(3)",
    gear_joint = "setRatio(2)",
    motor_joint = "setAngularOffset(2) setLinearOffset(3, 2) setMaxForce(3) setMaxTorque(3) setCorrectionFactor(0.5)",
    mouse_joint = spring .. "setMaxForce(3) setTarget(3, 2)",
    prismatic_joint = motor .. limits .. "getMotorForce(60) setMaxMotorForce(3)",
    pulley_joint = "",
    revolute_joint = motor .. limits .. "getMotorTorque(60) setMaxMotorTorque(3)",
    rope_joint = "setMaxLength(50)",
    weld_joint = spring,
    wheel_joint = motor .. "getMotorTorque(60) setMaxMotorTorque(3) setSpringFrequency(3) setSpringDampingRatio(0.5)",
  },
  audio = {
    ["love.audio"] = [[
      newSource(wav, "static") newSource(decoder, "static") newSource(samples) newQueueableSource(8000, 16, 1, 4)
      play(source, other_source) play({source}) pause(source, other_source) pause({source}) stop(source, other_source)
      stop({source}) setDistanceModel("linear") setDopplerScale(2) setMixWithSystem(true) setVolume(0.5)
      setOrientation(1, 2, 3, 4, 5, 6) setPosition(1, 2, 3) setVelocity(1, 2, 3) getEffect("hall", {})
      setEffect("hall", {type = "reverb", gain = 0.5, highlimit = true}) setEffect("hall", false)
      setEffect("hall", {type = "chorus", waveform = "sine"})]],
    source = [[
      clone() play() pause() stop() seek(2, "seconds") seek(4000, "samples") tell("samples") getDuration("samples")
      setAirAbsorption(2) setAttenuationDistances(2, 9) setCone(1, 2, 0.5, 0.25) setDirection(1, 2, 3) setPitch(2)
      setPosition(1, 2, 3) setVelocity(1, 2, 3) setLooping(true) setRelative(true) setRolloff(2) setVolume(0.5)
      setVolumeLimits(0.25, 0.5) setFilter({type = "lowpass", volume = 0.5, highgain = 0.25}) getFilter({})
      setEffect("hall", true) setEffect("hall", {type = "lowpass", volume = 0.5}) getEffect("hall", {})]],
    queue = "queue(samples, 4, 8) queue(pointer, 4, 8, 8000, 16, 1)",
    ["love.sound"] = "newDecoder(wav, 512) newSoundData(9, 8000, 8, 1) newSoundData(wav) newSoundData(decoder)",
    samples = "getSample(2) setSample(2, 0.5) clone()",
    stereo_samples = "getSample(2, 1) setSample(2, 1, 0.5)",
    decoder = "clone() decode() seek(0.0625)",
  },
  data = {
    love = 'isVersionCompatible("11.3") isVersionCompatible(11, 3, 0) setDeprecationOutput(false)',
    ["love.data"] = [[
      compress("string", "zlib", "some text", 1) compress("data", "lz4", file_data) decompress("string", packed)
      decompress("data", "zlib", packed_text) encode("string", "base64", "some text", 4)
      encode("data", "hex", file_data) decode("string", "hex", "4142") getPackedSize("<i4") hash("md5", "some text")
      hash("sha1", file_data) newByteData(4) newByteData("some text") newByteData(file_data, 2, 3)
      newDataView(file_data, 2, 3) pack("string", "<i2fz", 3, 0.5, "ab") unpack("<i1i1", "abcd", 2)
      unpack("<i1", file_data, 2)]],
    bytes = "clone()",
    view = "clone()",
    packed = "clone()",
    file_data = "clone()",
    ["love.math"] = [[
      colorFromBytes(51, 102, 153, 204) colorFromBytes({51, 102, 153, 204}) colorToBytes(0.5, 0.25, 0.75, 0.5)
      colorToBytes({0.5, 0.25, 0.75, 0.5}) gammaToLinear(0.5, 0.25, 0.75, 0.5) gammaToLinear({0.5, 0.25, 0.75, 0.5})
      linearToGamma(0.5, 0.25, 0.75, 0.5) linearToGamma({0.5, 0.25, 0.75, 0.5}) isConvex(2, 3, 20, 9, 11, 28)
      isConvex({2, 3, 20, 9, 11, 28}) triangulate(2, 3, 20, 9, 11, 28, 1, 20) triangulate({2, 3, 20, 9, 11, 28})
      newBezierCurve(2, 3, 20, 9) newBezierCurve({2, 3, 20, 9}) newRandomGenerator(3, 2) noise(0.3, 0.4, 0.6, 0.7)
      newTransform(3, 2, 0.25, 2, 1.5, 1, 2, 0.125, 0.25) random(3, 90) randomNormal(2, 3) setRandomSeed(3, 2)
      setRandomState("0x00000000000000ff") compress("some text", "zlib", 1) decompress(packed)
      decompress(packed_text, "zlib")]],
    curve = [[
      evaluate(0.5) getControlPoint(2) getSegment(0.25, 0.5) insertControlPoint(3, 2, 2) removeControlPoint(2)
      render(1) renderSegment(0.25, 0.75, 2) rotate(0.5, 3, 2) scale(2, 3, 2) setControlPoint(2, 3, 2)
      translate(3, 2)]],
    generator = 'random(3, 90) randomNormal(2, 3) setSeed(3, 2) setState("0x00000000000000ff")',
    transform = placed([[
      apply(transform) clone() inverse() inverseTransformPoint(3, 2) transformPoint(3, 2) reset() rotate(0.5)
      scale(2, 3) shear(0.5, 0.25) translate(3, 2) setTransformation(PLACE)
      setMatrix("column", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16)
      setMatrix({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16})
      setMatrix("row", {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}, {13, 14, 15, 16}})]]),
    ["love.image"] = [[
      newImageData(2, 1, "rgba8", "abcdefgh") newImageData(4, 4, "rgba8", bytes) newImageData(png) isCompressed(dds)
      newCompressedData(dds) newCubeFaces(cube_pixels)]],
    pixels = [[
      clone() encode("tga", "out.tga") getPixel(3, 2) setPixel(3, 2, 0.5, 0.25, 0.75, 0.5)
      setPixel(3, 2, {0.5, 0.25, 0.75, 0.5}) mapPixel(shade, 1, 2, 3, 4) paste(small_pixels, 3, 2, 1, 1, 2, 3)]],
    blocks = "clone() getWidth(1) getHeight(1) getDimensions(1)",
    ["love.font"] = [[
      newRasterizer(ttf, 9, "mono", 2) newRasterizer(ttf) newTrueTypeRasterizer(ttf, 9, "mono", 2)
      newTrueTypeRasterizer(9, "mono", 2) newBMFontRasterizer(fnt, pixels, 2) newBMFontRasterizer(fnt, {pixels}, 2)
      newImageRasterizer(strip, "12", 2, 2) newGlyphData(rasterizer, "a") newGlyphData(rasterizer, 97)]],
    rasterizer = 'getGlyphData("a") getGlyphData(97) hasGlyphs("ab", 97) getAscent() getDescent() getAdvance()',
    glyph = "clone()",
  },
  system = {
    ["love.filesystem"] = [[
      write("new.txt", "some text", 4) write("new.txt", file_data, 4) append("new.txt", "some text", 4)
      createDirectory("folder") remove("new.txt") getDirectoryItems("nowhere") getInfo("old.txt", "file", {})
      getInfo("old.txt", {}) getRealDirectory("none") lines("old.txt") load("conf.lua") read("old.txt", 4)
      read("data", "old.txt", 4) newFile("old.txt", "r") newFileData("some text", "name.txt") newFileData("old.txt")
      newFileData(bytes, "name.txt") mount("none.zip", "there", true) mount(file_data, "there", true)
      mount(bytes, "name.zip", "there", true) unmount("none.zip") setCRequirePath("?.so") setRequirePath("?.lua")
      setSymlinksEnabled(false) setIdentity("coinop-sweep", true) exists("old.txt") isFile("old.txt")
      isDirectory("old.txt") isSymlink("old.txt") getSize("old.txt") getLastModified("none")]],
    closed_file = 'open("r") read(4) lines()',
    file = 'read(4) read("data", 4) seek(3) tell() lines() close()',
    new_file = 'write("some text", 4) write(file_data, 4) setBuffer("full", 64) flush()',
    ["love.event"] = 'push("name", 1, "two", true) quit(3) clear() poll() pump()',
    ["love.thread"] = 'newThread("return\\n") newThread(file_data) newChannel() getChannel("name")',
    thread = 'start(1, "two", true) wait()',
    channel = "push(2) push({1, a = true}) pop() peek() demand(0.5) hasRead(1) clear() performAtomic(answer, 2)",
    ["love.timer"] = "sleep(0.001)",
    ["love.keyboard"] = [[
      isDown("a", "b") isDown({"a", "b"}) isScancodeDown("a", "b") isScancodeDown({"a"}) getKeyFromScancode("a")
      getScancodeFromKey("a") setKeyRepeat(true) setTextInput(false, 1, 2, 3, 4)]],
    ["love.mouse"] = [[
      isDown(1, 2) isDown({1, 2}) setCursor() setGrabbed(false) setPosition(3, 2) setX(3) setY(2) setVisible(true)
      setRelativeMode(false)]],
    ["love.touch"] = "",
    ["love.joystick"] = [[
      getGamepadMappingString("0123456789abcdef0123456789abcde0")
      setGamepadMapping("0123456789abcdef0123456789abcdef", "a", "hat", 1, "u")
      setGamepadMapping("0123456789abcdef0123456789abcdef", "leftx", "axis", 2)
      loadGamepadMappings("0123456789abcdef0123456789abcdef,Pad,a:b0,\n")]],
    ["love.system"] = 'setClipboardText("text") vibrate(0.5)',
    ["love.window"] = [[
      fromPixels(3, 2) toPixels(3, 2) setTitle("Title") setIcon(pixels) setDisplaySleepEnabled(true)
      requestAttention(true) setFullscreen(false, "desktop") setPosition(3, 2, 1) setVSync(1) getMode({})
      setMode(40, 30, {resizable = true, vsync = 1, minwidth = 2, borderless = true, display = 1})
      updateMode(40, 30, {resizable = true}) updateMode({resizable = true})]],
  },
}
