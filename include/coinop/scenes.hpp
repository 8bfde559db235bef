/// @file
/// A stack of screens, such as a title, a level and a shop, with transitions between them. See docs/kit.md.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "coinop/game.hpp"

namespace coinop {

/// An effect that covers the screen, lets the scenes change while it is hidden, and then uncovers it.
struct Transition {
  /// How the screen is covered.
  enum class Kind : std::uint8_t {
    fade,  ///< The whole screen fades to the colour.
    wipe,  ///< The colour sweeps in from the left.
    iris   ///< A circular opening closes on `focus`.
  };

  Kind kind = Kind::fade;       ///< How the screen is covered.
  float seconds = 0.6F;         ///< The whole duration: half to cover, half to uncover. 0 changes at once.
  Color color = colors::black;  ///< The colour that covers the screen.
  std::optional<Vec2> focus{};  ///< Where an iris closes; by default the middle of the screen.

  /// Draws the effect at a stage from 0 (clear) to 1 (hidden). Scenes::draw calls this itself.
  void draw(const Canvas& canvas, float cover) const;
};

/// A stack of scenes, of which only the top one is updated.
///
/// A scene is any type with a game's `update` and `draw`, and optionally `report`, `autoplay` and `finish`. If it
/// declares `static constexpr bool overlay = true`, the scenes beneath it are still drawn, frozen.
///
/// A new scene is constructed at once, and never moves in memory. While a scene's code is running, changes to the stack
/// wait until it returns, so a scene may replace itself.
class Scenes {
 public:
  Scenes() = default;
  Scenes(const Scenes&) = delete;
  Scenes& operator=(const Scenes&) = delete;
  Scenes(Scenes&&) noexcept = default;
  /// Destroys this stack's scenes from the top down, and takes over those of `other`.
  Scenes& operator=(Scenes&& other) noexcept;
  /// Destroys the scenes from the top down, so a scene may refer to those beneath it.
  ~Scenes();

  /// Constructs a scene from `arguments` to go on top of the stack, and returns it.
  template <class Scene, class... Arguments>
  Scene& push(Arguments&&... arguments) {
    return change<Scene>(0, std::forward<Arguments>(arguments)...);
  }
  /// Constructs a scene from `arguments` to replace the top one, and returns it.
  template <class Scene, class... Arguments>
  Scene& replace(Arguments&&... arguments) {
    return change<Scene>(1, std::forward<Arguments>(arguments)...);
  }
  /// Constructs a scene from `arguments` to replace the whole stack, and returns it.
  template <class Scene, class... Arguments>
  Scene& reset(Arguments&&... arguments) {
    return change<Scene>(SIZE_MAX, std::forward<Arguments>(arguments)...);
  }
  /// Destroys the top scene, if there is one, which returns to the scene beneath.
  void pop();
  /// Starts a transition, as in `scenes.with({.seconds = 1}).pop()`. While the screen is being covered, no scene is
  /// updated and changes to the stack wait.
  Scenes& with(const Transition& transition);

  /// Advances any transition, updates the top scene, and then makes the changes that the scene asked for.
  void update(Tick& tick);
  /// Draws the top scene over those that show through it, and then any transition.
  void draw(const Canvas& canvas) const;
  /// Calls each scene's `report` from the bottom up, so the top scene's values override the others.
  void report(Data& values) const;
  /// Calls the top scene's `autoplay`, unless the screen is being covered.
  void autoplay(Bot& bot) const;
  /// Calls each scene's `finish` from the top down. Call it from the game's own `finish`.
  void finish(Setup& setup);

  /// Returns the highest scene of this type on the stack, or null.
  /// @{
  template <class Scene>
  Scene* find() {
    for (std::size_t height = stack_.size(); height > 0; --height) {
      if (auto* model = dynamic_cast<Model<Scene>*>(stack_[height - 1].get())) return &model->scene;
    }
    return nullptr;
  }
  template <class Scene>
  const Scene* find() const {
    return const_cast<Scenes*>(this)->find<Scene>();
  }
  /// @}
  /// Returns whether the top scene has this type.
  template <class Scene>
  bool on_top() const {
    return !empty() && dynamic_cast<const Model<Scene>*>(stack_.back().get()) != nullptr;
  }
  /// Returns the number of scenes on the stack, not counting changes that are waiting.
  std::size_t size() const { return stack_.size(); }
  /// Returns whether the stack has no scenes, not counting changes that are waiting.
  bool empty() const { return stack_.empty(); }
  /// Returns whether the screen is being covered or uncovered.
  bool in_transition() const { return covering_ || cover_ > 0; }

 private:
  struct Layer : Program::Instance {
    bool overlay = false;
  };
  template <class Scene>
  struct Model final : Layer {
    template <class... Arguments>
    explicit Model(Arguments&&... arguments) : scene(std::forward<Arguments>(arguments)...) {
      if constexpr (requires { Scene::overlay; }) overlay = Scene::overlay;
    }
    void update(Tick& tick) override { scene.update(tick); }
    void draw(Canvas& canvas) const override { scene.draw(canvas); }
    void report(Data& values) const override {
      if constexpr (requires(Scene& changeable) { changeable.report(values); }) scene.report(values);
    }
    void autoplay(Bot& bot) const override {
      if constexpr (requires(Scene& changeable) { changeable.autoplay(bot); }) scene.autoplay(bot);
    }
    void finish(Setup& setup) override {
      if constexpr (requires { scene.finish(setup); }) scene.finish(setup);
    }

    Scene scene;
  };
  struct Change {
    std::size_t pops;
    std::unique_ptr<Layer> pushed;
  };

  template <class Scene, class... Arguments>
  Scene& change(std::size_t pops, Arguments&&... arguments) {
    Scene* scene = nullptr;
    request(pops, [&]() -> std::unique_ptr<Layer> {
      auto model = std::make_unique<Model<Scene>>(std::forward<Arguments>(arguments)...);
      scene = &model->scene;
      return model;
    });
    return *scene;
  }
  void request(std::size_t pops, Callback<std::unique_ptr<Layer>()> build);
  void hold(Callback<void()> scene_code);
  void settle();
  void drop_top();
  void drop_all();

  std::vector<std::unique_ptr<Layer>> stack_;
  std::vector<Change> changes_;
  bool held_ = false;  // true while a scene's code is running, when changes must wait
  Transition transition_;
  bool covering_ = false;
  float cover_ = 0;
  float cover_before_ = 0;
};

}  // namespace coinop
