// LÖVE's Video. video.lua adds love.graphics.newVideo, and the methods that only pass a call to the VideoStream.
#include "love/graphics/video.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "core/tracer.hpp"
#include "love/filesystem/file_data.hpp"
#include "love/graphics/bindings.hpp"
#include "love/graphics/graphics.hpp"
#include "love/graphics/shader.hpp"
#include "love/graphics/shader_translator.hpp"
#include "love/video/video_stream.hpp"
#include "video/theora_decoder.hpp"

namespace coinop::love {
namespace {

constexpr std::array<std::string_view, video_planes> plane_uniforms{"love_VideoYChannel", "love_VideoCbChannel",
                                                                    "love_VideoCrChannel"};

// The textures that stand for one frame.
struct VideoPicture {
  // Whether a shader's uniform, or a draw list, holds any of them.
  bool is_in_use() const {
    return std::ranges::any_of(planes, [](const auto& plane) { return plane.use_count() > 1; });
  }

  std::shared_ptr<TheoraDecoder> decoder{};
  std::array<std::shared_ptr<Texture>, video_planes> planes{};
  std::int64_t frame = VideoStream::no_frame;
  bool is_pending = false;  // whether the textures have yet to be filled
};

// What all of a game's videos share.
struct VideoDrawing : Module {
  explicit VideoDrawing(Game& game) : game(game) {}

  Game& game;
  std::shared_ptr<ShaderObject> default_shader;
  std::vector<std::shared_ptr<VideoPicture>> pending;  // oldest first
};

// Puts each plane into the uniform that is for it, if the shader uses that.
void send_planes(ShaderObject& shader, const std::array<std::shared_ptr<Texture>, video_planes>& planes) {
  const auto& uniforms = shader.source->interface.uniforms;
  for (int plane = 0; plane < video_planes; ++plane) {
    const auto found = std::ranges::find(uniforms, plane_uniforms.at(plane), &UniformInfo::name);
    if (found == uniforms.end() || !found->is_sampler()) continue;
    shader.values[found - uniforms.begin()].textures.front() = planes.at(plane);
  }
  ++shader.revision;
}

class VideoObject final : public Drawable {
 public:
  static const Type kind;

  VideoObject(Graphics& graphics, VideoDrawing& drawing, std::shared_ptr<VideoStream> shown, float dpi_scale)
      : stream(std::move(shown)),
        size{static_cast<int>(pixels().vec().x / dpi_scale), static_cast<int>(pixels().vec().y / dpi_scale)},
        drawing_(drawing),
        decoder_(std::make_shared<TheoraDecoder>(stream->file)),
        counted_(graphics, &ResourceCounts::images, video_planes) {
    set_filter(graphics.style.default_sampler);
  }

  const Type& type() const override { return kind; }
  std::size_t memory_held() override { return std::size_t{4} * pixels().width * pixels().height; }
  Size pixels() const { return stream->file->size(); }
  const Sampler& sampler() const { return sampler_; }

  void set_filter(const Sampler& given) {
    sampler_ = {.min_filter = given.min_filter,
                .mag_filter = given.mag_filter,
                .anisotropy = given.anisotropy > 1 ? std::min(given.anisotropy, gpu().info().max_anisotropy) : 1};
  }

  // As on LÖVE, a game's shader gets a white main texture, and reads the picture with VideoTexel.
  void draw(Graphics& graphics, const Transform& local) override {
    const std::shared_ptr<ShaderObject> own_shader = graphics.render_state().shader;
    if (!own_shader && !drawing_.default_shader) {
      constexpr const char* code = "void effect() { love_PixelColor = VideoTexel(VaryingTexCoord.xy) * VaryingColor; }";
      drawing_.default_shader =
          std::make_shared<ShaderObject>(translate_shader({.pixel = code}, graphics.is_gamma_correct));
    }
    const std::shared_ptr<ShaderObject> shader = own_shader ? own_shader : drawing_.default_shader;
    // The shader lets go of the last frame's textures, so that this frame can have them.
    send_planes(*shader, {});
    show(stream->shown_frame(drawing_.game));
    send_planes(*shader, picture_->planes);

    graphics.change_render_state().shader = shader;
    const auto [record, texture] = graphics.add_records(1);
    record->set(simd_corners(SimdTransform(graphics.transform() * local), Rect::at({}, size.vec())),
                std::bit_cast<Float4>(whole_texture), graphics.style.tint, texture, Form::textured);
    graphics.change_render_state().shader = own_shader;
  }

  const std::shared_ptr<VideoStream> stream;
  const Size size;  // in units

 private:
  void show(std::int64_t frame) {
    if (picture_ && picture_->frame == frame && picture_->planes.front()->sampler == sampler_) return;
    if (!picture_ || picture_->is_in_use()) {
      picture_ = std::make_shared<VideoPicture>(VideoPicture{.decoder = decoder_});
      for (int plane = 0; plane < video_planes; ++plane) {
        picture_->planes.at(plane) =
            std::make_shared<Texture>(stream->file->size(plane), TextureLayout{.format = TexelFormat::r8});
      }
    }
    picture_->frame = frame;
    for (const std::shared_ptr<Texture>& plane : picture_->planes) {
      plane->sampler = sampler_;
      plane->content_hash = Hash().add(stream->file->hash(), frame, sampler_.min_filter, sampler_.mag_filter).value();
    }
    if (!std::exchange(picture_->is_pending, true)) drawing_.pending.push_back(picture_);
  }

  VideoDrawing& drawing_;
  std::shared_ptr<TheoraDecoder> decoder_;
  std::shared_ptr<VideoPicture> picture_;
  Sampler sampler_;
  ScopedCount counted_;
};

Functions video_methods() {
  using Self = VideoObject;
  return {
      {"getStream", [](const Self& self) { return self.stream; }},
      {"getWidth", [](const Self& self) { return self.size.width; }},
      {"getHeight", [](const Self& self) { return self.size.height; }},
      {"getDimensions", [](const Self& self) { return self.size.vec(); }},
      {"getPixelWidth", [](const Self& self) { return self.pixels().width; }},
      {"getPixelHeight", [](const Self& self) { return self.pixels().height; }},
      {"getPixelDimensions", [](const Self& self) { return self.pixels().vec(); }},
      {"setFilter", [](Call& call, Self& self) { self.set_filter(read_filter(call, 2, {})); }},
      {"getFilter", [](const Self& self) { return filter_of(self.sampler()); }},
  };
}

const Type VideoObject::kind{"Video", &Drawable::kind, video_methods};

std::shared_ptr<VideoObject> new_video(Call& call, Graphics& graphics, VideoDrawing& drawing) {
  const float dpi_scale = call.float32(2, 1);
  if (!(dpi_scale >= 1.0F / 1024 && dpi_scale <= 1024)) throw Error("The DPI scale must be from 1/1024 to 1024.");
  auto stream = call.test<VideoStream>(1) != nullptr ? call.shared<VideoStream>(1) : new_video_stream(call);
  return std::make_shared<VideoObject>(graphics, drawing, std::move(stream), dpi_scale);
}

// Returns, for each texture of the list, whether a run that is left reads it through a uniform.
std::vector<bool> textures_in_uniforms(const DrawList& list) {
  std::vector<bool> is_read(list.textures.size());
  for (const Run& run : list.runs()) {
    if (run.count == 0) continue;
    for (const UniformValue& uniform : list.uniforms(list.state(run.state))) {
      if (uniform.texture != no_resource) is_read[uniform.texture] = true;
    }
  }
  return is_read;
}

void fill_planes(VideoPicture& picture) {
  const TraceSpan span("decode video");
  picture.decoder->go_to(picture.frame);
  for (int plane = 0; plane < video_planes; ++plane) {
    const Texture& texture = *picture.planes.at(plane);
    gpu().write(texture, {0, 0, texture.size.width, texture.size.height}, picture.decoder->plane(plane).data());
  }
  picture.is_pending = false;
}

}  // namespace

void decode_drawn_videos(const Game& game, const DrawList& list) {
  auto* drawing = game.made<VideoDrawing>();
  if (drawing == nullptr || drawing->pending.empty()) return;
  const std::vector<bool> is_read = textures_in_uniforms(list);
  const auto is_drawn = [&](const auto& plane) { return list.textures.contains(*plane) && is_read[plane->list_index]; };
  for (const std::shared_ptr<VideoPicture>& picture : drawing->pending) {
    if (std::ranges::any_of(picture->planes, is_drawn)) fill_planes(*picture);
  }
  // A picture that was not needed this time may yet be drawn, if its video or a shader still holds it.
  std::erase_if(drawing->pending, [](const std::shared_ptr<VideoPicture>& picture) {
    return !picture->is_pending || (picture.use_count() == 1 && !picture->is_in_use());
  });
}

Library video_bindings() {
  const auto sound_of = [](const VideoStream& stream) {
    return std::make_shared<FileData>(stream.name, stream.file->sound());
  };
  return {"graphics", {{"_new_video", new_video}, {"_video_sound", sound_of}}, {&VideoObject::kind}};
}

}  // namespace coinop::love
