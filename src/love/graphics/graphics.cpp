// Graphics: its state, its screen and its frames. recording.cpp has what appends to its list.
#include "love/graphics/graphics.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "love/window/game_window.hpp"
#include "platform/window.hpp"

namespace coinop::love {
namespace {

constexpr int frames_a_loan_lasts = 16;
constexpr int most_frames_in_list = 600;
constexpr int most_orphans = 8;
constexpr std::size_t most_bytes_to_copy = 64U << 10U;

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
    : hashes(game.options.state || game.options.monkey || !game.options.record.empty() || !game.options.replay.empty()),
      window(game.module<GameWindow>()),
      game_(game),
      presents_every_frame_(game.environment.presents_every_frame()) {}

void Graphics::draw(Canvas& canvas) const {
  if (!screen_) return;
  // Rendering changes nothing that the game can see.
  if (Internals::list(canvas).is_shown) game_.module<Graphics>().flush();
  game_.module<Graphics>().update_hashes();
  Internals::blit(canvas, screen_);
  using enum DrawList::Backdrop;
  if (screen_->layout.is_window) Internals::list(canvas).backdrop = presents_.is_fresh() ? new_frame : no_new_frame;
}

void Graphics::begin_frame(Tick& /*tick*/) {
  if (presents_.is_fresh()) is_screen_chosen_ = false;
  presents_.end_update();
}

void Graphics::credit_scene(int extra) {
  const Texture* canvas = targets_.colors.empty() ? nullptr : targets_.colors.front().canvas->texture.get();
  camera_.credit(list, {transform(), canvas}, extra);
}

void Graphics::push_style() {
  if (depth_ == max_depth) throw Error("Maximum stack depth reached (more pushes than pops?)");
  saved_.push_back({style, modes_, targets_});
}

void Graphics::pop_style() {
  Saved saved = std::move(saved_.back());
  saved_.pop_back();
  style = std::move(saved.style);
  if (saved.modes != modes_) change_modes() = std::move(saved.modes);
  set_targets(std::move(saved.targets));
}

void Graphics::reset() {
  style = {};
  change_modes() = {};
  matrix = {};
  pixel_scale = 1;
  stencil_action_ = StencilOp::keep;
  set_targets({});
}

void Graphics::set_targets(Targets targets) {
  if (targets == targets_) return;
  note_scene();
  end_batch();
  ++counts.canvas_switches;
  const Targets left = std::exchange(targets_, std::move(targets));
  for_each_canvas(left, [](const CanvasSlice& slice) { slice.canvas->is_target = false; });
  for_each_canvas(targets_, [](const CanvasSlice& slice) { slice.canvas->is_target = true; });
  for_each_canvas(left, [this](const CanvasSlice& slice) {
    if (slice.canvas->mipmaps != MipmapMode::automatic || slice.level != 0) return;
    before_change(*slice.canvas->texture);
    gpu().generate_mipmaps(*slice.canvas->texture);
  });
  // A lent buffer holds nothing of its last borrower.
  if (!targets_.depth_stencil.canvas && (targets_.wants_depth || targets_.wants_stencil)) clear_depth_and_stencil();
}

void Graphics::clear_depth_and_stencil() {
  const auto scissor = std::exchange(modes_.scissor, std::nullopt);
  clear_buffer(depth_buffer, {1});
  clear_buffer(stencil_buffer, {0});
  change_modes().scissor = scissor;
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
  stencil_written_ = value;
}

Shade Graphics::for_blending(Shade shade) const {
  if (!is_gamma_correct) return shade;
  for (float& channel : std::span(shade).first(3))
    channel = channel <= 0.04045F ? channel / 12.92F : std::pow((channel + 0.055F) / 1.055F, 2.4F);
  return shade;
}

// That saves a copy, which a software renderer is slow to make. Nothing else may want the picture, and the window does
// want it again if the game draws only when something has changed.
bool Graphics::can_draw_in_window() const {
  return presents_.are_steady() && presents_every_frame_ && window.real->pixels() == window.size &&
         window.settings.msaa <= 1 && !is_gamma_correct && Inspection::current == nullptr &&
         game_.options.screenshot.empty() && game_.options.video.empty();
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

const std::shared_ptr<Texture>& Graphics::lent_buffer(Size size, int samples, bool is_for_screen) {
  auto found = std::ranges::find_if(loans_, [&](const Loan& loan) {
    return loan.buffer->size == size && loan.samples == samples && loan.is_for_screen == is_for_screen;
  });
  if (found == loans_.end()) {
    const TextureLayout layout{.format = TexelFormat::depth24stencil8, .samples = samples, .is_readable = false};
    auto buffer = std::make_shared<Texture>(size, layout);
    gpu().clear_texture(*buffer);
    found = loans_.insert(found, {std::move(buffer), samples, is_for_screen});
  }
  found->idle_frames = 0;
  return found->buffer;
}

const std::shared_ptr<Texture>& Graphics::blank(TextureType shape) {
  std::shared_ptr<Texture>& texture = blanks_.at(static_cast<std::size_t>(shape));
  if (texture) return texture;
  const int slices = shape == TextureType::cube ? 6 : 1;
  texture = std::make_shared<Texture>(Size{1, 1}, TextureLayout{.type = shape, .slices = slices});
  for (int slice = 0; slice < slices; ++slice) gpu().write(*texture, {0, 0, 1, 1, slice}, &colors::white);
  return texture;
}

void Graphics::before_change(const Texture& texture) {
  if (list.textures.contains(texture)) flush();
}

void Graphics::before_change(const BufferData& buffer) {
  if (!list.buffers.contains(buffer)) return;
  if (presents_every_frame_ || buffer.bytes.size() > most_bytes_to_copy) return flush();
  list.buffers.snapshot(buffer);
}

void Graphics::update_hashes() {
  if (hashes) list.hash_into_targets();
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
  const auto forget = [this] {
    counts.quads += static_cast<std::int64_t>(list.record_count());
    list.clear();
    uniforms_ = {};
    state_ = stale;
    ++batch_;
  };
  try {
    device.render_targets(list);
  } catch (const Error&) {
    // Or the error screen would fail in the same way.
    forget();
    throw;
  }
  forget();
}

void Graphics::finish_frame() {
  if (!targets_.is_screen()) throw Error("present cannot be called while a Canvas is active.");
  if (Inspection* inspection = Inspection::current) {
    note_scene();
    inspection->scene = camera_.end_frame(window.size);
    inspection->draw_calls = counts.draw_calls;
  }
  if (presents_every_frame_ || ++frames_in_list_ == most_frames_in_list || list.textures.orphans() > most_orphans)
    flush();
  end_batch();
  presents_.note();
  counts = {.quads = -static_cast<std::int64_t>(list.record_count())};
  for (Loan& loan : loans_) ++loan.idle_frames;
  std::erase_if(loans_, [](const Loan& loan) { return loan.idle_frames > frames_a_loan_lasts; });
}

Bitmap Graphics::screen_pixels(bool keeps_alpha) {
  flush();
  const Size size = screen()->size;
  Bitmap pixels(size);
  gpu().read(*screen_, {0, 0, size.width, size.height}, pixels.begin());
  for (int y = 0; y < size.height / 2; ++y) {
    std::swap_ranges(&pixels.at(0, y), &pixels.at(0, y) + size.width, &pixels.at(0, size.height - 1 - y));
  }
  if (keeps_alpha) return pixels;
  for (Color& pixel : pixels) pixel.a = 255;
  return pixels;
}

}  // namespace coinop::love
