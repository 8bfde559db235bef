// What a game that owns its window may do with it.
#include <algorithm>
#include <utility>

#include "platform/window_parts.hpp"

namespace coinop {
namespace {

static_assert(static_cast<int>(SystemCursor::hand) == SDL_SYSTEM_CURSOR_HAND, "SystemCursor follows SDL's order");

SDL_Rect display_bounds(int display) {
  SDL_Rect bounds{};
  SDL_GetDisplayBounds(display, &bounds);
  return bounds;
}

UniqueCPtr<SDL_Surface, SDL_FreeSurface> surface_of(Size size, std::span<const char> rgba) {
  UniqueCPtr<SDL_Surface, SDL_FreeSurface> surface(
      SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGBA32));
  if (surface) std::ranges::copy(rgba, static_cast<char*>(surface->pixels));
  return surface;
}

bool has_flag(SDL_Window* window, Uint32 flag) { return (SDL_GetWindowFlags(window) & flag) != 0; }

}  // namespace

void Window::hold() {
  parts_->is_held = true;
  parts_->awaited_mode.reset();
}

void Window::release() {
  parts_->is_held = false;
  const std::optional<WindowMode> mode = std::exchange(parts_->awaited_mode, std::nullopt);
  if (mode && (mode != parts_->mode || is_hidden())) set_mode(*mode);
}

void Window::show() {
  if (is_hidden()) SDL_ShowWindow(parts_->window.get());
}

void Window::free_mouse() {
  set_relative_mouse(false);
  show_cursor(true);
  if (has_flag(parts_->window.get(), SDL_WINDOW_MOUSE_GRABBED)) grab_mouse(false);
}

void Window::set_mode(const WindowMode& mode) {
  (parts_->is_held ? parts_->awaited_mode : parts_->mode) = mode;
  if (parts_->is_held) return;
  const SDL_Rect display = display_bounds(mode.place.display);
  parts_->fit_offscreen_surface(mode.fullscreen ? Size{display.w, display.h} : mode.size);
  SDL_Window* window = parts_->window.get();
  const bool stays_full =
      mode.fullscreen && has_flag(window, SDL_WINDOW_FULLSCREEN) && place().display == mode.place.display;
  if (!stays_full) {
    SDL_SetWindowFullscreen(window, 0);
    if (is_maximized()) SDL_RestoreWindow(window);
    SDL_SetWindowBordered(window, mode.borderless ? SDL_FALSE : SDL_TRUE);
    SDL_SetWindowResizable(window, mode.resizable ? SDL_TRUE : SDL_FALSE);
    SDL_SetWindowMinimumSize(window, mode.min_size.width, mode.min_size.height);
  }
  SDL_SetWindowSize(window, mode.size.width, mode.size.height);
  move(mode.place);
  SDL_ShowWindow(window);
  if (mode.fullscreen && mode.fullscreen_kind == Fullscreen::desktop) {
    SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
  } else if (mode.fullscreen) {
    const SDL_DisplayMode wanted{0, mode.size.width, mode.size.height, 0, nullptr};
    SDL_DisplayMode closest{};
    const bool is_offered = SDL_GetClosestDisplayMode(mode.place.display, &wanted, &closest) != nullptr;
    if (is_offered) SDL_SetWindowDisplayMode(window, &closest);
    SDL_SetWindowFullscreen(window, is_offered ? SDL_WINDOW_FULLSCREEN : SDL_WINDOW_FULLSCREEN_DESKTOP);
  }
  set_vsync(mode.vsync);
}

void Window::set_vsync(int frames) {
  parts_->vsync = frames;
  if (SDL_GL_SetSwapInterval(frames) != 0 && frames != 0) SDL_GL_SetSwapInterval(1);
}

int Window::vsync() const { return parts_->vsync; }

Size Window::size() const {
  Size size;
  SDL_GetWindowSize(parts_->window.get(), &size.width, &size.height);
  return size;
}

WindowPlace Window::place() const {
  WindowPlace place{.display = std::max(SDL_GetWindowDisplayIndex(parts_->window.get()), 0)};
  SDL_GetWindowPosition(parts_->window.get(), &place.x, &place.y);
  const SDL_Rect bounds = display_bounds(place.display);
  return {place.x - bounds.x, place.y - bounds.y, place.display};
}

void Window::move(WindowPlace place) {
  if (parts_->is_held) return;
  const SDL_Rect bounds = display_bounds(place.display);
  SDL_SetWindowPosition(parts_->window.get(), bounds.x + place.x, bounds.y + place.y);
}

void Window::hide() {
  if (!parts_->is_held) SDL_HideWindow(parts_->window.get());
}

void Window::maximize() {
  if (!parts_->is_held) SDL_MaximizeWindow(parts_->window.get());
}

void Window::minimize() {
  if (!parts_->is_held) SDL_MinimizeWindow(parts_->window.get());
}

void Window::restore() {
  if (!parts_->is_held) SDL_RestoreWindow(parts_->window.get());
}

bool Window::is_hidden() const { return has_flag(parts_->window.get(), SDL_WINDOW_HIDDEN); }

bool Window::is_maximized() const { return has_flag(parts_->window.get(), SDL_WINDOW_MAXIMIZED); }

void Window::request_attention(bool until_focused) {
  if (parts_->is_held) return;
  SDL_FlashWindow(parts_->window.get(), until_focused ? SDL_FLASH_UNTIL_FOCUSED : SDL_FLASH_BRIEFLY);
}

void Window::set_icon(Size size, std::span<const char> rgba) {
  if (const auto surface = surface_of(size, rgba)) SDL_SetWindowIcon(parts_->window.get(), surface.get());
}

void Window::set_cursor(const CursorShape& shape) {
  SDL_Cursor* cursor = nullptr;
  if (shape.pixels.empty()) {
    cursor = SDL_CreateSystemCursor(static_cast<SDL_SystemCursor>(shape.system));
  } else if (const auto surface = surface_of(shape.size, shape.pixels)) {
    cursor = SDL_CreateColorCursor(surface.get(), shape.hot_spot.width, shape.hot_spot.height);
  }
  if (cursor != nullptr) SDL_SetCursor(cursor);
  parts_->cursor.reset(cursor);
}

void Window::grab_mouse(bool grabbed) { SDL_SetWindowGrab(parts_->window.get(), grabbed ? SDL_TRUE : SDL_FALSE); }

void Window::warp_mouse(int x, int y) {
  if (!parts_->is_held) SDL_WarpMouseInWindow(parts_->window.get(), x, y);
}

}  // namespace coinop
