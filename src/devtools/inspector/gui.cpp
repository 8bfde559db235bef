// Version 1.87 of Dear ImGui changed how it is given keys. A build with the system's libraries may have either kind.
#include "devtools/inspector/gui.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "devtools/inspector/widgets.hpp"
#include "devtools/overlay/style.hpp"
#include "platform/desktop.hpp"
#include "text/font_file.hpp"

namespace coinop {
namespace {

constexpr int most_gui_frames = 16;

struct GuiKey {
  Key key;
  ImGuiKey code;
};
// The keys that edit text.
constexpr std::array<GuiKey, 18> gui_keys{{{Key::left, ImGuiKey_LeftArrow},
                                           {Key::right, ImGuiKey_RightArrow},
                                           {Key::up, ImGuiKey_UpArrow},
                                           {Key::down, ImGuiKey_DownArrow},
                                           {Key::home, ImGuiKey_Home},
                                           {Key::end, ImGuiKey_End},
                                           {Key::insert, ImGuiKey_Insert},
                                           {Key::del, ImGuiKey_Delete},
                                           {Key::backspace, ImGuiKey_Backspace},
                                           {Key::enter, ImGuiKey_Enter},
                                           {Key::keypad_enter, ImGuiKey_Enter},
                                           {Key::escape, ImGuiKey_Escape},
                                           {Key::a, ImGuiKey_A},
                                           {Key::c, ImGuiKey_C},
                                           {Key::v, ImGuiKey_V},
                                           {Key::x, ImGuiKey_X},
                                           {Key::y, ImGuiKey_Y},
                                           {Key::z, ImGuiKey_Z}}};

bool is_ctrl(Button button) { return button == Key::left_ctrl || button == Key::right_ctrl; }
bool is_shift(Button button) { return button == Key::left_shift || button == Key::right_shift; }

const GuiKey* gui_key_of(Button button) {
  const auto* found = std::ranges::find_if(gui_keys, [&](const GuiKey& known) { return button == known.key; });
  return found == gui_keys.end() ? nullptr : found;
}

void feed_button(ImGuiIO& io, Button button, bool is_down) {
  const GuiKey* key = gui_key_of(button);
#if IMGUI_VERSION_NUM < 18700
  if (button == Mouse::left) io.MouseDown[0] = is_down;
  if (is_ctrl(button)) io.KeyCtrl = is_down;
  if (is_shift(button)) io.KeyShift = is_down;
  if (key == nullptr) return;
  io.KeyMap[key->code] = key->code;
  io.KeysDown[key->code] = is_down;
#else
  if (button == Mouse::left) io.AddMouseButtonEvent(0, is_down);
  if (is_ctrl(button)) io.AddKeyEvent(ImGuiMod_Ctrl, is_down);
  if (is_shift(button)) io.AddKeyEvent(ImGuiMod_Shift, is_down);
  if (key != nullptr) io.AddKeyEvent(key->code, is_down);
#endif
}

ImGuiStyle gui_style(float scale) {
  ImGuiStyle look;
  look.WindowRounding = 6;
  look.FrameRounding = look.GrabRounding = 3;
  look.FramePadding = {4, 2};
  look.ItemSpacing = {6, 3};
  look.CellPadding = {4, 1};
  look.IndentSpacing = 12;
  look.ScrollbarSize = 10;
  look.ScaleAllSizes(scale);
  const auto paint = [&](std::initializer_list<ImGuiCol> parts, Color color) {
    for (const ImGuiCol part : parts) look.Colors[part] = widgets::color(color);
  };
  paint({ImGuiCol_Text}, style::foreground);
  paint({ImGuiCol_TextDisabled}, style::grey);
  paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgCollapsed}, style::background);
  paint({ImGuiCol_TitleBgActive}, Color::hex(0x222A3E));
  paint({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_Button, ImGuiCol_ResizeGrip}, style::border);
  paint({ImGuiCol_FrameBg}, style::border.faded(0.6F));
  paint({ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive}, style::blue.faded(0.3F));
  paint({ImGuiCol_ScrollbarBg}, colors::transparent);
  paint({ImGuiCol_CheckMark}, style::blue);
  return look;
}

Color vertex_color(ImU32 packed) {
  const auto part = [packed](unsigned shift) { return static_cast<std::uint8_t>(packed >> shift); };
  return {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT), part(IM_COL32_A_SHIFT)};
}

// Returns the triangles of one command, with only the vertices that they use.
Mesh mesh_of(const ImDrawList& list, const ImDrawCmd& command) {
  const std::span<const ImDrawIdx> used(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
  const auto [low, high] = std::ranges::minmax(used);
  std::vector<Vertex> vertices;
  vertices.reserve(high - low + 1);
  for (const ImDrawVert& vertex : std::span(list.VtxBuffer.Data + command.VtxOffset + low, high - low + 1))
    vertices.push_back({{vertex.pos.x, vertex.pos.y}, {vertex.uv.x, vertex.uv.y}, vertex_color(vertex.col)});
  std::vector<std::uint32_t> indices(used.begin(), used.end());
  for (std::uint32_t& index : indices) index -= low;
  return Mesh(std::move(vertices), std::move(indices));
}

}  // namespace

Gui::Gui() : context_(ImGui::CreateContext()) {
  ImGuiIO& io = ImGui::GetIO();
  // It would otherwise write its windows' positions to the current folder, which may be a game's.
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.SetClipboardTextFn = [](void* /*user*/, const char* text) { set_clipboard_text(text); };
  io.GetClipboardTextFn = [](void* /*user*/) {
    static std::string text;
    text = clipboard_text();
    // A field has one line, and would join the words on either side of a line break.
    std::ranges::replace(text, '\n', ' ');
    return text.c_str();
  };
}

Gui::~Gui() { ImGui::DestroyContext(context_); }

void Gui::send(const Event& event) {
  if (event.kind == Event::Kind::mouse && !events_.empty() && events_.back().kind == event.kind) events_.pop_back();
  if (event.kind != Event::Kind::button) return events_.push_back(event);
  if (is_ctrl(event.button)) is_ctrl_down_ = event.value > 0;
  // Each button takes a frame, so those that would do nothing are left out. A letter arrives as text too.
  const bool is_letter = event.button.code >= 'a' && event.button.code <= 'z';
  const bool edits = gui_key_of(event.button) != nullptr && (!is_letter || is_ctrl_down_ || event.value == 0);
  if (edits || is_ctrl(event.button) || is_shift(event.button) || event.button == Mouse::left) events_.push_back(event);
}

bool Gui::covers(Vec2 point) const {
  return std::ranges::any_of(context_->Windows, [point](const ImGuiWindow* window) {
    return window->Active && (window->Flags & (ImGuiWindowFlags_NoMouseInputs | ImGuiWindowFlags_ChildWindow)) == 0 &&
           window->Rect().Contains({point.x, point.y});
  });
}

bool Gui::is_editing_text() const {
  return context_->ActiveId != 0 && context_->ActiveId == context_->InputTextState.ID;
}

bool Gui::has_typing() const {
  if (events_.empty()) return false;
  const Event& next = events_.front();
  return next.kind == Event::Kind::text ||
         (next.kind == Event::Kind::button && next.button.device == Device::keyboard && next.value > 0);
}

// ImGui looks at the buttons once in each frame, so it would miss a click or a key that is over within one, and could
// not tell whether text came before or after it. So a frame gets either one change of a button or other events.
void Gui::feed_events() {
  ImGuiIO& io = ImGui::GetIO();
  for (bool is_first = true; !events_.empty(); events_.pop_front(), is_first = false) {
    const Event& event = events_.front();
    if (waits_for_field && has_typing() && !is_editing_text()) return;
    if (event.kind == Event::Kind::button) {
      if (!is_first) return;
      feed_button(io, event.button, event.value > 0);
      return events_.pop_front();
    }
    if (event.kind == Event::Kind::text) io.AddInputCharacter(event.letter);
    if (event.kind == Event::Kind::mouse) io.MousePos = {event.amount.x, event.amount.y};
    if (event.kind == Event::Kind::wheel) io.MouseWheel += event.amount.y;
  }
}

void Gui::set_scale(float scale) {
  if (std::exchange(scale_, scale) == scale) return;
  ImGui::GetStyle() = gui_style(scale);
  // Besides Latin-1, the font has the ellipsis with which style::printable cuts text off.
  static constexpr std::array<ImWchar, 5> ranges{0x20, 0x17F, 0x2010, 0x2026, 0};
  // Later versions of ImGui keep a pointer to these.
  static std::string bytes = default_font_bytes();
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.PixelSnapH = true;
  config.OversampleH = 1;
  config.RasterizerMultiply = 1.2F;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), std::round(14 * scale), &config,
                             ranges.data());
  unsigned char* coverage = nullptr;
  Size size;
  atlas.GetTexDataAsAlpha8(&coverage, &size.width, &size.height);
  Bitmap bitmap(size, colors::white);
  for (Color& pixel : bitmap) pixel.a = *coverage++;
  font_.emplace(std::move(bitmap));
}

void Gui::run(const Canvas& window, Callback<void()> widgets) {
  const Vec2 size = window.screen().size();
  set_scale(style::scale_for({static_cast<int>(size.x), static_cast<int>(size.y)}));
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {size.x, size.y};
  // After a slow frame, a key must not seem to have been held for long enough to repeat.
  const Clock::time_point now = Clock::now();
  io.DeltaTime = std::clamp(std::chrono::duration<float>(now - std::exchange(last_frame_, now)).count(), 1e-4F, 0.05F);
  // Only the last of these frames is drawn. The others let typing keep up with a slow game.
  for (int frame = 0; frame == 0 || (frame < most_gui_frames && !events_.empty()); ++frame) {
    feed_events();
    ImGui::NewFrame();
    widgets();
    ImGui::Render();
    io.DeltaTime = 1e-4F;
  }
  draw(window);
}

void Gui::draw(const Canvas& window) const {
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int index = 0; index < data.CmdListsCount; ++index) {
    const ImDrawList& list = *data.CmdLists[index];
    for (const ImDrawCmd& command : list.CmdBuffer) {
      if (command.ElemCount == 0 || !font_) continue;
      const ImVec4 clip = command.ClipRect;
      window.clipped({clip.x, clip.y, clip.z - clip.x, clip.w - clip.y}).mesh(mesh_of(list, command), *font_);
    }
  }
}

}  // namespace coinop
