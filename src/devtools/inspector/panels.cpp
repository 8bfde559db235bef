#include "devtools/inspector/panels.hpp"

#include <imgui.h>

#include <algorithm>
#include <exception>
#include <utility>

#include "devtools/inspector/reported_values.hpp"

namespace coinop {
namespace {

// The panels are also shown after a failure, when the game may be in no state to report.
Data report_if_possible(const Session* session) {
  try {
    return session == nullptr ? Data::table() : session->report();
  } catch (const std::exception& error) {
    return Data::table({{"error", error.what()}});
  }
}

}  // namespace

bool Panels::consume(const Event& event, const Transform& to_pixels) {
  if (event.kind == Event::Kind::mouse) pointer_ = to_pixels * event.amount;
  if (!gui_ && !wants_mouse()) return false;
  Gui& gui = gui_ ? *gui_ : gui_.emplace();
  const std::tuple button(event.button.device, event.button.code);
  const bool is_pointed_at = wants_mouse() && gui.covers(pointer_);
  bool is_ours = false;
  switch (event.kind) {
    case Event::Kind::mouse:
      gui.send(Event::mouse(pointer_));
      return is_pointed_at || taken_.contains({Device::mouse, Button(Mouse::left).code});
    // ImGui repeats a held key itself.
    case Event::Kind::repeat: return taken_.contains(button);
    case Event::Kind::compose: return wants_text();
    case Event::Kind::text: is_ours = wants_text(); break;
    case Event::Kind::wheel: is_ours = is_pointed_at; break;
    case Event::Kind::button:
      // A release is consumed only if its press was.
      is_ours = event.value == 0 ? taken_.erase(button) > 0 : takes_press(event.button, is_pointed_at);
      if (is_ours && event.value > 0) taken_.insert(button);
      // A click on the game ends the editing of a field.
      if (!is_ours && event.button == Mouse::left && (wants_mouse() || event.value == 0)) gui.send(event);
      break;
    default: break;
  }
  if (is_ours && event == Event::press(Key::escape) && controls_.shows_console) {
    controls_.shows_console = false;
  } else if (is_ours) {
    gui.send(event);
  }
  return is_ours;
}

bool Panels::takes_press(Button button, bool is_pointed_at) const {
  if (button.device != Device::keyboard) return button.device == Device::mouse && is_pointed_at;
  const auto key = static_cast<Key>(button.code);
  return wants_text() && (key < Key::f1 || key > Key::f12);
}

void Panels::borrow_mouse(Window& window) {
  if (!wants_mouse()) return window.capture_mouse(std::exchange(borrowed_, {}));
  const MouseCapture undone = window.release_mouse();
  borrowed_ = {borrowed_.is_relative || undone.is_relative, borrowed_.is_hidden || undone.is_hidden,
               borrowed_.is_grabbed || undone.is_grabbed};
}

void Panels::draw(const Canvas& window, const Rect& room, const Session* session) {
  if (!is_visible()) return;
  Gui& gui = gui_ ? *gui_ : gui_.emplace();
  std::optional<ReportedValues> reported;
  Debuggee& game = Debuggee::lua_game != nullptr ? *Debuggee::lua_game : reported.emplace(report_if_possible(session));
  gui.waits_for_field = controls_.shows_console;
  gui.run(window, [&] { show_windows(gui, room, game); });
}

void Panels::show_windows(const Gui& gui, const Rect& room, Debuggee& game) {
  const float em = ImGui::GetFontSize();
  const Rect area = room.grown(-0.6F * em);
  const float side = std::min(26 * em, 0.6F * area.width);
  // The user may move the windows, and they return to their places when the game's window changes its size.
  const ImGuiCond when = std::exchange(room_, room) == room ? ImGuiCond_FirstUseEver : ImGuiCond_Always;
  const float console_height = std::min(14 * em, 0.4F * area.height);

  if (controls_.shows_inspector) {
    ImGui::SetNextWindowPos({area.right() - side, area.y}, when);
    ImGui::SetNextWindowSize({side, area.height}, when);
    constexpr ImGuiWindowFlags flags = ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoFocusOnAppearing;
    if (ImGui::Begin("Inspector", &controls_.shows_inspector, flags)) inspector_.show_tree(game);
    ImGui::End();
  }
  if (controls_.shows_console) {
    const float width = area.width - side - 0.6F * em;
    ImGui::SetNextWindowPos({area.x, area.bottom() - console_height}, when);
    ImGui::SetNextWindowSize({width < 20 * em ? area.width : width, console_height}, when);
    if (ImGui::Begin("Console", &controls_.shows_console, ImGuiWindowFlags_NoCollapse))
      console_.show(game, ImGui::IsWindowAppearing() || (gui.has_typing() && !ImGui::IsAnyItemActive()));
    ImGui::End();
  }
  if (!inspector_.has_pins()) return;
  ImGuiWindowFlags flags =
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing;
  if (!wants_mouse()) flags |= ImGuiWindowFlags_NoInputs;
  const float right = controls_.shows_inspector ? area.right() - side - 0.6F * em : area.right();
  ImGui::SetNextWindowPos({right, area.y}, ImGuiCond_Always, {1, 0});
  if (ImGui::Begin("Pins", nullptr, flags)) inspector_.show_pins(game, wants_mouse());
  ImGui::End();
}

}  // namespace coinop
