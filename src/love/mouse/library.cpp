
#include "love/libraries.hpp"
#include "love/mouse/mouse_state.hpp"

namespace coinop::love {
namespace {

// These are in the order of SystemCursor.
constexpr EnumNames cursor_names{
    "system cursor type", "arrow ibeam wait crosshair waitarrow sizenwse sizenesw sizewe sizens sizeall no hand"};

Functions cursor_methods() {
  return {{"getType", [](const Cursor& cursor) {
             return cursor.shape.pixels.empty() ? cursor_names.at(static_cast<int>(cursor.shape.system)) : "image";
           }}};
}

std::shared_ptr<Cursor> new_cursor(Call& call) {
  const std::shared_ptr<ImageData> image = image_data(call, 1);
  check_icon_or_cursor(*image, "cursor");
  const Size hot_spot{call.integer(2, 0), call.integer(3, 0)};
  if (!image->contains(hot_spot.width, hot_spot.height)) throw Error("The cursor's hot spot lies outside its image.");
  const std::span<char> bytes = image->bytes();
  return std::make_shared<Cursor>(
      CursorShape{.size = image->size, .pixels = {bytes.begin(), bytes.end()}, .hot_spot = hot_spot});
}

std::shared_ptr<Cursor> system_cursor(MouseState& mouse, std::string_view name) {
  const std::optional<int> index = cursor_names.find(name);
  if (!index) fail("Invalid system cursor type: {}", name);
  std::shared_ptr<Cursor>& cursor = mouse.system_cursors.at(*index);
  if (!cursor) cursor = std::make_shared<Cursor>(CursorShape{static_cast<SystemCursor>(*index)});
  return cursor;
}

// Many games set the same cursor in every frame, and creating one is slow.
void set_cursor(Call& call, MouseState& mouse) {
  const std::shared_ptr<Cursor> cursor = call.has(1) ? call.shared<Cursor>(1) : nullptr;
  if (cursor == mouse.cursor) return;
  mouse.cursor = cursor;
  if (mouse.window.real != nullptr) mouse.window.real->set_cursor(cursor ? cursor->shape : CursorShape{});
}

bool set_relative(MouseState& mouse, bool enabled) {
  if (!mouse.window.environment.set_relative_mouse(enabled)) return false;
  mouse.is_relative = enabled;
  return true;
}

}  // namespace

const Type Cursor::kind{"Cursor", &Object::kind, cursor_methods};

Library mouse_library() {
  return {"mouse",
          {fast("getPosition", [](const MouseState& mouse) { return mouse.position; }),
           fast("getX", [](const MouseState& mouse) { return mouse.position.x; }),
           fast("getY", [](const MouseState& mouse) { return mouse.position.y; }),
           {"setPosition", [](MouseState& mouse, Vec2 to) { mouse.warp(to); }},
           {"setX", [](MouseState& mouse, float x) { mouse.warp({x, mouse.position.y}); }},
           {"setY", [](MouseState& mouse, float y) { mouse.warp({mouse.position.x, y}); }},
           {"isDown",
            [](Call& call, const MouseState& mouse) {
              return call.any_of(1, [&](int index) { return mouse.is_down(call.integer(index)); });
            }},
           {"isVisible", [](const MouseState& mouse) { return mouse.is_visible; }},
           {"setVisible",
            [](MouseState& mouse, bool visible) {
              mouse.is_visible = visible;
              if (mouse.window.real != nullptr) show_cursor(visible);
            }},
           {"isGrabbed", [](const MouseState& mouse) { return mouse.is_grabbed; }},
           {"setGrabbed",
            [](MouseState& mouse, bool grabbed) {
              mouse.is_grabbed = grabbed;
              if (mouse.window.real != nullptr) mouse.window.real->grab_mouse(grabbed);
            }},
           {"getRelativeMode", [](const MouseState& mouse) { return mouse.is_relative; }},
           {"setRelativeMode", set_relative},
           {"isCursorSupported", [] { return true; }},
           {"newCursor", new_cursor},
           {"getSystemCursor", system_cursor},
           {"getCursor", [](const MouseState& mouse) { return mouse.cursor; }},
           {"setCursor", set_cursor}},
          {&Cursor::kind}};
}

}  // namespace coinop::love
