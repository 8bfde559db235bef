// The part of Graphics that manages its state, its screen and its frames. batching.cpp has the rest.
#include "love/graphics/graphics.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "love/graphics/video.hpp"
#include "love/window/game_window.hpp"
#include "platform/window.hpp"

namespace coinop::love {
namespace {

// A list that nothing shows is still flushed after this many frames, or if it alone keeps this many textures alive.
constexpr int max_frames_in_list = 600;
constexpr int max_orphans = 8;
// A game that has presented in this many updates, and missed none, is expected to go on doing so.
constexpr int steady_updates = 3;
// When a buffer up to this size changes, the list takes a copy of it, which costs less than a flush.
constexpr std::size_t max_bytes_to_copy = 64U << 10U;

template <class Action>
void for_each_canvas(const Targets& targets, Action action) {
  for (const CanvasSlice& color : targets.colors) action(color);
  if (targets.depth_stencil.canvas) action(targets.depth_stencil);
}

}  // namespace

Renderer& renderer() {
  Renderer* current = Renderer::current();
  if (current == nullptr) throw Error("love.graphics can only be used on the main thread.");
  return *current;
}

Graphics::Graphics(Game& game)
    : is_hashing(game.options.state || game.options.monkey || !game.options.record.empty() ||
                 !game.options.replay.empty()),
      window(game.module<GameWindow>()),
      game_(game),
      presents_every_frame_(game.environment.presents_every_frame()) {}

void Graphics::draw(Canvas& canvas) const {
  if (!screen_) return;
  // Flushing changes nothing that the game can observe, so a const function may do it.
  if (Internals::list(canvas).is_shown) game_.module<Graphics>().flush();
  game_.module<Graphics>().update_hashes();
  // A texture remembers its place in only one list. If ours lost track of the screen, it would list it anew in each
  // frame, and no clear could then drop an earlier frame.
  const auto place = screen_->list_index;
  Internals::blit(canvas, screen_);
  screen_->list_index = place;
  using enum DrawList::Backdrop;
  if (screen_->layout.is_window) Internals::list(canvas).backdrop = has_presented_ ? new_frame : no_new_frame;
}

void Graphics::begin_frame(Tick& /*tick*/) {
  if (std::exchange(has_presented_, false)) {
    is_screen_chosen_ = false;
    presenting_updates_ = std::min(presenting_updates_ + 1, steady_updates);
  } else if (presenting_updates_ > 0) {
    has_idled_ = true;
  }
}

void Graphics::credit_camera_guess(int extra) {
  const Texture* canvas = targets_.colors.empty() ? nullptr : targets_.colors.front().canvas->texture.get();
  camera_guess_.credit(list, {transform(), canvas}, extra);
}

void Graphics::replace_matrix(const Matrix4& replacement) {
  update_camera_guess();
  matrix = replacement;
  const Transform flat = transform();
  pixel_scale = (length({flat.x_axis.x, flat.y_axis.x}) + length({flat.x_axis.y, flat.y_axis.y})) / 2;
}

void Graphics::push_style() {
  if (depth_ == max_depth) throw Error("Maximum stack depth reached (more pushes than pops?)");
  saved_.push_back({style, render_state_, targets_});
}

void Graphics::pop_style() {
  Saved saved = std::move(saved_.back());
  saved_.pop_back();
  style = std::move(saved.style);
  if (saved.render_state != render_state_) change_render_state() = std::move(saved.render_state);
  set_targets(std::move(saved.targets));
}

void Graphics::reset() {
  style = {};
  change_render_state() = {};
  matrix = {};
  pixel_scale = 1;
  stencil_action_ = StencilOp::keep;
  set_targets({});
}

void Graphics::set_targets(Targets targets) {
  if (targets == targets_) return;
  update_camera_guess();
  end_batch();
  ++counts.canvas_switches;
  const Targets previous = std::exchange(targets_, std::move(targets));
  for_each_canvas(previous, [](const CanvasSlice& slice) { slice.canvas->is_target = false; });
  for_each_canvas(targets_, [](const CanvasSlice& slice) { slice.canvas->is_target = true; });
  for_each_canvas(previous, [this](const CanvasSlice& slice) {
    if (slice.canvas->mipmaps != MipmapMode::automatic || slice.level != 0) return;
    before_change(*slice.canvas->texture);
    gpu().generate_mipmaps(*slice.canvas->texture);
  });
  // A buffer from the pool still holds what its last user drew.
  if (!targets_.depth_stencil.canvas && (targets_.wants_depth || targets_.wants_stencil)) clear_depth_and_stencil();
}

void Graphics::clear_depth_and_stencil() {
  const auto scissor = std::exchange(render_state_.scissor, std::nullopt);
  clear_buffer(depth_buffer, {1});
  clear_buffer(stencil_buffer, {0});
  change_render_state().scissor = scissor;
}

void Graphics::write_stencil(StencilOp action, int value) {
  const CanvasObject* own = targets_.depth_stencil.canvas.get();
  const bool has_stencil =
      targets_.is_screen() || (own != nullptr ? holds_stencil(own->layout.format) : targets_.wants_stencil);
  if (action != StencilOp::keep && !has_stencil) {
    throw Error(
        "Drawing to the stencil buffer with a Canvas active requires either stencil=true or a custom stencil-type "
        "Canvas to be used, in setCanvas.");
  }
  end_batch();
  stencil_action_ = action;
  stencil_reference_ = value;
}

FloatColor Graphics::to_blend_space(FloatColor color) const {
  if (!is_gamma_correct) return color;
  for (float& channel : std::span(color).first(3))
    channel = channel <= 0.04045F ? channel / 12.92F : std::pow((channel + 0.055F) / 1.055F, 2.4F);
  return color;
}

// Drawing straight into the window's back buffer saves a copy, which is slow on a software renderer. But the frame is
// then lost once shown. So no screenshot, video or overlay may need it, and the game must draw a new one every update.
bool Graphics::can_draw_in_window() const {
  return presenting_updates_ == steady_updates && !has_idled_ && presents_every_frame_ &&
         window.real->pixels() == window.size && window.settings.msaa <= 1 && !is_gamma_correct &&
         Inspection::current == nullptr && game_.options.screenshot.empty() && game_.options.video.empty();
}

const std::shared_ptr<Texture>& Graphics::screen() {
  const int samples = window.settings.msaa > 1 ? gpu().info().samples_for(window.settings.msaa) : 0;
  const bool fits = screen_ && screen_->size == window.size && screen_->layout.samples == samples;
  if (std::exchange(is_screen_chosen_, true) && fits) return screen_;
  const bool is_window = can_draw_in_window();
  if (fits && screen_->layout.is_window == is_window) return screen_;
  const TexelFormat format = is_gamma_correct ? TexelFormat::srgba8 : TexelFormat::rgba8;
  screen_ = std::make_shared<Texture>(
      window.size, TextureLayout{.format = format, .samples = samples, .is_bottom_up = true, .is_window = is_window});
  gpu().clear_texture(*screen_);
  return screen_;
}

const std::shared_ptr<Texture>& Graphics::white_texture(TextureType type) {
  std::shared_ptr<Texture>& texture = white_textures_.at(static_cast<std::size_t>(type));
  if (texture) return texture;
  const int slices = type == TextureType::cube ? 6 : 1;
  texture = std::make_shared<Texture>(Size{1, 1}, TextureLayout{.type = type, .slices = slices});
  for (int slice = 0; slice < slices; ++slice) gpu().write(*texture, {0, 0, 1, 1, slice}, &colors::white);
  return texture;
}

void Graphics::before_change(const Texture& texture) {
  if (list.textures.contains(texture)) flush();
}

void Graphics::before_change(const BufferData& buffer) {
  if (!list.buffers.contains(buffer)) return;
  if (presents_every_frame_ || buffer.bytes.size() > max_bytes_to_copy) return flush();
  list.buffers.snapshot(buffer);
}

void Graphics::update_hashes() {
  if (is_hashing) list.hash_into_targets();
}

void Graphics::hash_text(std::uint64_t hash) {
  update_hashes();
  const auto fold_into = [hash](Texture& target) {
    target.content_hash = Hash().add(target.content_hash, hash).value();
  };
  if (targets_.is_screen()) fold_into(*screen());
  for (const CanvasSlice& color : targets_.colors) fold_into(*color.canvas->texture);
}

void Graphics::flush() {
  Renderer& device = renderer();
  if (list.record_count() == 0) return;
  update_hashes();
  if (std::exchange(frames_in_list_, 0) > 0) list.drop_overdrawn();
  const auto reset_list = [this] {
    counts.quads += static_cast<std::int64_t>(list.record_count());
    list.clear();
    uniforms_ = {};
    state_ = stale;
    ++batch_;
  };
  try {
    decode_drawn_videos(game_, list);
    device.render_targets(list);
  } catch (const Error&) {
    // If the list were kept, drawing the error screen would fail in the same way.
    reset_list();
    throw;
  }
  reset_list();
}

void Graphics::finish_frame() {
  if (!targets_.is_screen()) throw Error("present cannot be called while a Canvas is active.");
  if (Inspection* inspection = Inspection::current) {
    update_camera_guess();
    inspection->scene = camera_guess_.end_frame(window.size);
    // In a split screen the guess is only one of the views, without its clip.
    if (!inspection->views.empty()) inspection->scene.reset();
    inspection->draw_calls = counts.draw_calls;
  }
  if (presents_every_frame_ || ++frames_in_list_ == max_frames_in_list || list.textures.orphans() > max_orphans)
    flush();
  end_batch();
  has_presented_ = true;
  counts = {.quads = -static_cast<std::int64_t>(list.record_count())};
  depth_stencil_pool_.end_frame();
}

Bitmap Graphics::screen_pixels(bool keeps_alpha) {
  flush();
  const Size size = screen()->size;
  Bitmap pixels(size);
  gpu().read(*screen_, {0, 0, size.width, size.height}, pixels.begin());
  for (int y = 0; y < size.height / 2; ++y)
    std::swap_ranges(&pixels.at(0, y), &pixels.at(0, y) + size.width, &pixels.at(0, size.height - 1 - y));
  if (keeps_alpha) return pixels;
  for (Color& pixel : pixels) pixel.a = 255;
  return pixels;
}

}  // namespace coinop::love
