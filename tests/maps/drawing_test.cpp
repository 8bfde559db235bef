#include "maps/map_folder.hpp"
#include "support/pictures.hpp"

namespace coinop {
namespace {

class MapDrawing : public MapTest {
 protected:
  // On black, with `corner` of the map at the top left.
  Bitmap picture(const TileMap& map, Size size = {12, 8}, Vec2 corner = {}, double seconds = 0) {
    return renderer.capture(size, [&](const Canvas& canvas) {
      canvas.fill(colors::black);
      map.draw(canvas.at(-corner), seconds);
    });
  }

  static int wrong_pixels(const Bitmap& picture, const std::function<Color(int, int)>& expected) {
    int wrong = 0;
    for (int y = 0; y < picture.size().height; ++y) {
      for (int x = 0; x < picture.size().width; ++x) wrong += picture.at(x, y) == expected(x, y) ? 0 : 1;
    }
    return wrong;
  }

  // 16 by 16 cells that show sheet.png over and over.
  static std::string wallpaper(std::string_view attributes = "") {
    return tmx_map(fmt::format(R"(<layer width="16" height="16" {}><data encoding="csv">{}</data></layer>)", attributes,
                               repeated(repeated("1,2,3,4,", 4) + repeated("5,6,7,8,", 4), 8)));
  }

  TestRenderer renderer;
};

TEST_F(MapDrawing, FlipsDiagonallyFirst) {
  for (std::uint32_t flips = 0; flips < 8; ++flips) {
    const std::uint32_t gid = 6 | flips << 29U;
    const auto expected = [gid](int x, int y) {
      if ((gid & x_flip) != 0) x = 3 - x;
      if ((gid & y_flip) != 0) y = 3 - y;
      if ((gid & diagonal_flip) != 0) std::swap(x, y);
      return sheet_color(4 + x, 4 + y);
    };
    const TileMap map = open(tmx_map(csv_layer(fmt::format("0,0,0,0,0,{}", gid))));
    EXPECT_EQ(wrong_pixels(picture(map, {4, 4}, {8, 4}), expected), 0) << flips;
  }
}

TEST_F(MapDrawing, CutsASheetByItsMarginAndSpacing) {
  folder.write("sheet.png", sheet_of({16, 11}).png());
  const TileMap map = open(replaced(tmx_map(csv_layer("1,2,3,4,5,6")), R"(name="sheet")", R"(margin="2" spacing="1")"));
  EXPECT_EQ(wrong_pixels(picture(map), [](int x, int y) { return sheet_color(2 + x + x / 4, 2 + y + y / 4); }), 0);
}

TEST_F(MapDrawing, HidesTheTransparentColour) {
  const Bitmap shot = picture(open(replaced(tmx_map(csv_layer("1,0,0,0,0,0")), "<image", R"(<image trans="0800c8")")));
  EXPECT_EQ(shot.at(0, 0), sheet_color(0, 0));
  EXPECT_EQ(shot.at(1, 0), colors::black);
}

TEST_F(MapDrawing, ALargeTileStandsOnItsCellEvenIfTheCellIsOutOfView) {
  const std::string large = R"(<tileset firstgid="9" tilewidth="16" tileheight="8"><tileoffset x="1" y="-2"/>
    <image source="sheet.png"/></tileset>)";
  const TileMap map = open(tmx_map(large + csv_layer("0,0,0,9,0,0")));
  EXPECT_EQ(wrong_pixels(picture(map, {2, 2}, {15, -2}), [](int x, int y) { return sheet_color(14 + x, y); }), 0);
}

TEST_F(MapDrawing, ATileCanBeFittedToTheGrid) {
  const std::string text = tmx_map(R"(<tileset firstgid="9" tilewidth="2" tileheight="1" tilerendersize="grid">
    <image source="sheet.png"/></tileset>)" +
                                   csv_layer("9,0,0,0,0,0"));
  EXPECT_EQ(wrong_pixels(picture(open(text), {4, 4}), [](int x, int) { return sheet_color(x / 2, 0); }), 0);
  const TileMap fitted = open(replaced(text, "tilerendersize", R"(fillmode="preserve-aspect-fit" tilerendersize)"));
  const auto with_bars = [](int x, int y) { return y == 0 || y == 3 ? colors::black : sheet_color(x / 2, 0); };
  EXPECT_EQ(wrong_pixels(picture(fitted, {4, 4}), with_bars), 0);
}

TEST_F(MapDrawing, TheRenderOrderDecidesWhichTileIsOnTop) {
  const std::string body =
      R"(<tileset firstgid="9" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>)" +
      csv_layer("9,9,0,9,9,0");
  for (const auto& [order, color] : {std::pair{"right-down", sheet_color(0, 0)},
                                     {"right-up", sheet_color(0, 4)},
                                     {"left-down", sheet_color(4, 0)},
                                     {"left-up", sheet_color(4, 4)}}) {
    EXPECT_EQ(picture(open(tmx_map(body, fmt::format(R"(renderorder="{}")", order)))).at(4, 0), color) << order;
  }
}

TEST_F(MapDrawing, AnimatesCellsAndObjects) {
  const std::string animated = R"(<tile id="0"><animation><frame tileid="1" duration="100"/>
    <frame tileid="2" duration="100"/></animation></tile></tileset>)";
  const TileMap map =
      open(replaced(tmx_map(csv_layer("1,0,0,0,0,0") + R"(<objectgroup><object gid="1" x="4" y="4"/></objectgroup>)"),
                    "</tileset>", animated));
  for (const auto& [seconds, left] : {std::pair{0.0, 4}, {0.1, 8}, {0.2, 4}}) {
    const auto expected = [start = left](int x, int y) { return sheet_color(start + x % 4, y); };
    EXPECT_EQ(wrong_pixels(picture(map, {8, 4}, {}, seconds), expected), 0) << seconds;
  }
}

TEST_F(MapDrawing, TurnsAndStretchesTileObjects) {
  const TileMap map = open(tmx_map(R"(<objectgroup><object gid="1" width="8" height="4" rotation="90"/>
    <object gid="2" y="8" visible="0"/><object width="9" height="9"/></objectgroup>)"));
  EXPECT_EQ(wrong_pixels(picture(map, {4, 8}), [](int x, int y) { return sheet_color(y / 2, 3 - x); }), 0);
}

TEST_F(MapDrawing, TintsFadesAndHidesLayers) {
  const auto first_pixel = [&](std::string_view attributes) {
    return picture(open(tmx_map(csv_layer("2,0,0,0,0,0", attributes)))).at(0, 0);
  };
  EXPECT_EQ(first_pixel(R"(tintcolor="#ff0000")"), Color::hex(0x200000));
  EXPECT_NEAR(first_pixel(R"(opacity="0.5")").b, 100, 1);
  EXPECT_EQ(first_pixel(R"(visible="0")"), colors::black);
  const TileMap hidden = open(tmx_map(csv_layer("2,0,0,0,0,0", R"(visible="0")")));
  EXPECT_EQ(
      renderer.capture({4, 4}, [&](const Canvas& canvas) { hidden.draw(canvas, hidden.layer("ground")); }).at(0, 0),
      sheet_color(4, 0));
}

TEST_F(MapDrawing, RepeatsAnImageAlongOneAxis) {
  const TileMap map =
      open(tmx_map(R"(<imagelayer repeatx="1" offsetx="3" offsety="2"><image source="sheet.png"/></imagelayer>)"));
  const auto expected = [](int x, int y) {
    return y < 2 || y >= 10 ? colors::black : sheet_color((x + 13) % 16, y - 2);
  };
  EXPECT_EQ(wrong_pixels(picture(map, {40, 12}, {-1600, 0}), expected), 0);
}

TEST_F(MapDrawing, ParallaxCountsFromTheOriginToTheCentreOfTheView) {
  const TileMap map = open(replaced(wallpaper(R"(parallaxx="0.5" parallaxy="0")"), "<map",
                                    R"(<map parallaxoriginx="14" parallaxoriginy="4")"));
  EXPECT_EQ(picture(map, {12, 8}, {8, 0}).at(0, 0), sheet_color(8, 0));
  EXPECT_EQ(picture(map, {12, 8}, {18, 5}).at(0, 0), sheet_color(13, 0));
}

TEST_F(MapDrawing, DrawsOnlyWhatTheCanvasCanReach) {
  const TileMap map =
      open(replaced(wallpaper(), "</map>", R"(<objectgroup><object gid="1" x="60" y="60"/></objectgroup></map>)"));
  DrawList list;
  const auto records = [&](Canvas::Painter paint) {
    list.record({.game = {12, 8}}, Random(), paint);
    return list.record_count();
  };
  const std::size_t blank = records([](const Canvas&) {});
  EXPECT_EQ(records([&](const Canvas& canvas) { map.draw(canvas.at({-8, -8})); }), blank + 6);
}

// Each frame must be the wallpaper itself, moved by the whole number of display pixels nearest to the camera.
TEST_F(MapDrawing, AtFourTimesZoomASlowCameraShowsNoSeamsAndNoJerks) {
  const TileMap map = open(wallpaper());
  const Size window{64, 48};
  // The zoom is the game's own, then the window's.
  for (const View& view : {View{.game = window}, View{.game = {16, 12}, .viewport = Rect::at({}, window.vec())}}) {
    for (int frame = 0; frame < 60; ++frame) {
      const Vec2 camera = Vec2{0.07F, 0.03F} * static_cast<float>(frame) + Vec2{14.001F, 7.001F};
      const Bitmap shot = renderer.capture(view, window, [&](const Canvas& canvas) {
        map.draw(canvas.scaled(view.game == window ? 4.0F : 1.0F).at(-camera).snapped());
      });
      const auto left = static_cast<int>(std::lround(camera.x * 4));
      const auto top = static_cast<int>(std::lround(camera.y * 4));
      const auto expected = [&](int x, int y) { return sheet_color((x + left) / 4 % 16, (y + top) / 4 % 8); };
      ASSERT_EQ(wrong_pixels(shot, expected), 0) << "frame " << frame;
    }
  }
}

TEST_F(MapDrawing, NoNeighbourInTheSheetBleedsInAtAnyZoom) {
  Bitmap sheet({16, 8}, colors::black);
  for (int i = 0; i < 16; ++i) sheet.at(4 + i % 4, i / 4) = colors::white;
  folder.write("sheet.png", sheet.png());
  std::string cells;
  for (std::uint32_t i = 0; i < 256; ++i) cells += fmt::format("{},", 2 | i % 7 << 29U);
  const std::string path = folder.write(
      "map",
      tmx_map(R"(<layer width="16" height="16" offsetx="0.3"><data encoding="csv">)" + cells + "</data></layer>"));
  for (const bool smooth : {false, true}) {
    const TileMap map = TileMap::open(path, {.smooth = smooth});
    for (int step = 0; step < 24; ++step) {
      const auto along = static_cast<float>(step);
      const Bitmap shot = renderer.capture({40, 40}, [&](const Canvas& canvas) {
        map.draw(canvas.scaled(1 + along / 6).at(Vec2{-1, -1} * (1 + along / 8)));
      });
      ASSERT_EQ(wrong_pixels(shot, [](int, int) { return colors::white; }), 0) << smooth << " " << step;
    }
  }
}

TEST_F(MapDrawing, ALayerWithoutParallaxNeverTrembles) {
  const TileMap map = open(wallpaper(R"(parallaxx="0" parallaxy="0" offsetx="-16" offsety="-16")"));
  const auto shot = [&](float camera) {
    return renderer.capture({33, 21},
                            [&](const Canvas& canvas) { map.draw(canvas.scaled(3).at({-camera, -camera}).snapped()); });
  };
  const Bitmap first = shot(0);
  EXPECT_NE(first.at(0, 0), first.at(3, 0));
  for (int frame = 1; frame < 40; ++frame) ASSERT_TRUE(shot(static_cast<float>(frame) * 77.31F) == first) << frame;
}

}  // namespace
}  // namespace coinop
