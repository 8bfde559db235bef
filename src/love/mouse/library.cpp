#include <algorithm>

#include "love/core/shortcut.hpp"
#include "love/event/any_of.hpp"
#include "love/libraries.hpp"
#include "love/mouse/pointer.hpp"

namespace coinop::love {
namespace {

// In the order of SystemCursor.
constexpr auto cursor_names =
    std::to_array<std::string_view>({"arrow", "ibeam", "wait", "crosshair", "waitarrow", "sizenwse", "sizenesw",
                                     "sizewe", "sizens", "sizeall", "no", "hand"});

Functions cursor_methods() {
  return {{"getType", [](const Cursor& cursor) {
             return cursor.shape.pixels.empty() ? cursor_names.at(static_cast<int>(cursor.shape.system)) : "image";
           }}};
}

std::shared_ptr<Cursor> new_cursor(Call& call) {
  const std::shared_ptr<ImageData> image = image_data(call, 1);
  check_desktop_picture(*image, "cursor");
  const Size hot_spot{call.integer(2, 0), call.integer(3, 0)};
  if (!image->contains(hot_spot.width, hot_spot.height)) throw Error("The cursor's hot spot lies outside its image.");
  const std::span<char> bytes = image->bytes();
  return std::make_shared<Cursor>(
      CursorShape{.size = image->size, .pixels = {bytes.begin(), bytes.end()}, .hot_spot = hot_spot});
}

std::shared_ptr<Cursor> system_cursor(Pointer& pointer, std::string_view name) {
  const auto* found = std::ranges::find(cursor_names, name);
  if (found == cursor_names.end()) throw Error("Invalid system cursor type: " + std::string(name));
  const auto index = found - cursor_names.begin();
  std::shared_ptr<Cursor>& cursor = pointer.system_cursors.at(index);
  if (!cursor) cursor = std::make_shared<Cursor>(CursorShape{static_cast<SystemCursor>(index)});
  return cursor;
}

// Many games set it in every frame.
void set_cursor(Call& call, Pointer& pointer) {
  const std::shared_ptr<Cursor> cursor = call.has(1) ? call.shared<Cursor>(1) : nullptr;
  if (cursor == pointer.cursor) return;
  pointer.cursor = cursor;
  if (pointer.window.real != nullptr) pointer.window.real->set_cursor(cursor ? cursor->shape : CursorShape{});
}

bool set_relative(Pointer& pointer, bool enabled) {
  if (!pointer.window.environment.set_relative_mouse(enabled)) return false;
  pointer.is_relative = enabled;
  return true;
}

}  // namespace

const Type Cursor::kind{"Cursor", &Object::kind, cursor_methods};

Library mouse_library() {
  return {"mouse",
          {quick("getPosition", [](const Pointer& pointer) { return pointer.position; }),
           quick("getX", [](const Pointer& pointer) { return pointer.position.x; }),
           quick("getY", [](const Pointer& pointer) { return pointer.position.y; }),
           {"setPosition", [](Pointer& pointer, Vec2 to) { pointer.warp(to); }},
           {"setX", [](Pointer& pointer, float x) { pointer.warp({x, pointer.position.y}); }},
           {"setY", [](Pointer& pointer, float y) { pointer.warp({pointer.position.x, y}); }},
           {"isDown",
            [](Call& call, const Pointer& pointer) {
              return any_of_arguments(call, 1, [&](int index) { return pointer.is_down(call.integer(index)); });
            }},
           {"isVisible", [](const Pointer& pointer) { return pointer.is_visible; }},
           {"setVisible",
            [](Pointer& pointer, bool visible) {
              pointer.is_visible = visible;
              if (pointer.window.real != nullptr) show_cursor(visible);
            }},
           {"isGrabbed", [](const Pointer& pointer) { return pointer.is_grabbed; }},
           {"setGrabbed",
            [](Pointer& pointer, bool grabbed) {
              pointer.is_grabbed = grabbed;
              if (pointer.window.real != nullptr) pointer.window.real->grab_mouse(grabbed);
            }},
           {"getRelativeMode", [](const Pointer& pointer) { return pointer.is_relative; }},
           {"setRelativeMode", set_relative},
           {"isCursorSupported", [] { return true; }},
           {"newCursor", new_cursor},
           {"getSystemCursor", system_cursor},
           {"getCursor", [](const Pointer& pointer) { return pointer.cursor; }},
           {"setCursor", set_cursor}},
          {&Cursor::kind}};
}

}  // namespace coinop::love
