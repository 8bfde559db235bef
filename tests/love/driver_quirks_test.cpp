// A LÖVE game on graphics drivers other than the one at hand.
#include "love/lua_game.hpp"
#include "support/glslang.hpp"

namespace coinop {
namespace {

using LuaDrivers = LuaGame;

TEST_F(LuaDrivers, EveryShaderThatReachesTheDriverIsStrictGlsl) {
  home.write("game/tests/start.lua", R"(it("starts", function(game) game.step(1) end))");
  home.write("game/main.lua", R"lua(
    local g = love.graphics
    g.newShader("vec4 position(mat4 to_clip, vec4 place) { return to_clip * place + love_ScreenSize; }")
    g.newShader("vec4 effect(vec4 c, Image texture, vec2 uv, vec2 p) { return Texel(texture, uv + p, 1.0) * c; }")
    g.newShader("vec4 effect(vec4 c, Image t, vec2 uv, vec2 p) { return c * gl_PointCoord.x; }")
    if love.getVersion() == 0 then
      g.newShader("void effects(vec4 c, Image t, vec2 uv, vec2 p) { love_Canvases[1] = gammaToLinear(c); }")
    else
      g.newShader("#pragma language glsl3\nvoid effect() { love_Canvases[1] = unGammaCorrectColor(VaryingColor); }")
      g.newShader("#pragma language glsl3\nvec4 position(mat4 m, vec4 p) { return p * love_VertexID; }")
      for _, language in ipairs({ "glsl1", "glsl3" }) do
        assert(g.validateShader(true, "#pragma language " .. language .. "\nvoid effect() {}"))
      end
      g.drawLayer(g.newArrayImage({ love.image.newImageData(1, 1) }), 1)
      g.draw(g.newMesh({ { 0, 0 }, { 1, 0 }, { 0, 1 } }))
    end)lua");
  const TempFolder shaders;
  for (const std::string conf : {"'11.5'", "'11.5' t.gammacorrect = true", "'0.10.2'", "'0.9.2'"}) {
    home.write("game/conf.lua", "function love.conf(t) t.version = " + conf + " end");
    const TempFolder::Outcome outcome = home.run("MESA_SHADER_DUMP_PATH='" + shaders.path() + "' coinop test game");
    ASSERT_EQ(outcome.status, 0) << conf << outcome.out << outcome.errors;
  }
  // Mesa names each file after its stage, and glslangValidator goes by the ending.
  shaders.run(
      R"(for file in VS_*; do mv "$file" "$file.vert"; done; for file in FS_*; do mv "$file" "$file.frag"; done)");
  for (const std::string mark :
       {"'define LOVE_GAMMA_CORRECT'", "'uniform ArrayImage'", "love_Upward", "'void effects'"})
    EXPECT_EQ(shaders.run("grep -q " + mark + " *.frag").status, 0) << "no shader has " << mark;
  EXPECT_EQ(glsl_errors(shaders), "");
}

// Has a golden image that no two renderers draw quite alike, and a test that allows no difference.
class LuaTestsRenderer : public LuaGame {
 protected:
  LuaTestsRenderer() {
    home.write("game/conf.lua", "function love.conf(t) t.window.width, t.window.height = 64, 64 end");
    home.write("game/main.lua", R"lua(
      local noise = love.graphics.newShader(
        "vec4 effect(vec4 c, Image t, vec2 uv, vec2 p) { return vec4(fract(sin(p * 91.7) * 43758.5), 0.0, 1.0); }")
      function love.draw() love.graphics.setShader(noise) love.graphics.rectangle("fill", 0, 0, 64, 64) end)lua");
    home.write("game/tests/look.lua", R"(it("looks right", function(game)
      game.step(1)
      expect(game).to_look_like("noise", { channel = 0, pixels = 0 })
    end))");
    EXPECT_EQ(home.run("coinop test game --update-golden").status, 0);
  }
};

TEST_F(LuaTestsRenderer, IsTheSoftwareOneThoughACardComesFirst) {
  home.write("vendors/10_card.json",
             R"({"file_format_version": "1.0.0", "ICD": {"library_path": ")" MOCK_CARD R"("}})");
  const std::string with_card = "__EGL_VENDOR_LIBRARY_DIRS=$PWD/vendors:/usr/share/glvnd/egl_vendor.d ";
  // Any other run draws on the card, which here cannot draw.
  EXPECT_THAT(home.run(with_card + "coinop game --headless --frames 1").errors, HasSubstr("cannot start OpenGL"));
  const TempFolder::Outcome outcome = home.run(with_card + "coinop test game");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  EXPECT_NE(home.run(with_card + "SDL_HINT_EGL_DEVICE=0 coinop test game").status, 0);
}

TEST_F(LuaTestsRenderer, IsTheSameWhicheverDriverMesaIsToldToUse) {
  const TempFolder::Outcome outcome = home.run("GALLIUM_DRIVER=softpipe coinop test game");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
}

}  // namespace
}  // namespace coinop
