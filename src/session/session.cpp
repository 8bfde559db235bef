// A session may launch another game, its guest, which then gets the updates and is drawn until it quits.
#include "coinop/session.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/hash.hpp"
#include "core/inspection_registry.hpp"
#include "core/tracer.hpp"
#include "draw/draw_list.hpp"
#include "draw/inspection.hpp"
#include "image/bitmap.hpp"
#include "platform/screen_fit.hpp"
#include "session/repeatable_environment.hpp"
#include "session/window_policy.hpp"

namespace coinop {
namespace {

constexpr std::uint64_t game_stream = 0;
constexpr std::uint64_t bot_stream = 1;
constexpr std::uint64_t first_drawing_stream = 2;

}  // namespace

struct Session::Impl {
  Impl(Program started, SessionOptions given)
      : program(std::move(started)),
        config(program.config()),
        options(std::move(given)),
        own_assets(program.config().assets, {.smooth = !program.config().pixel_art}),
        input(config.actions, config.players),
        random(options.seed, game_stream),
        audio(options.speaker),
        host{.vsync = config.vsync,
             .environment = options.environment == nullptr ? &own_environment : options.environment,
             .harness = options.harness == nullptr ? &own_harness : options.harness},
        tick{{config, screen, options.args, options.assets == nullptr ? own_assets : *options.assets, input, random,
              audio, options.saves, host}},
        bot(input, Random(options.seed, bot_stream), options.skill),
        game(start()) {}

  std::unique_ptr<Program::Instance> start() {
    const InspectionRegistry::Scope scope(&registry);
    return program.start(tick);
  }

  void update() {
    if (config.fit == ScreenFit::expand) fit_screen();
    window_policy.handle_hotkeys(input, host);
    begin_frame();
    const InspectionRegistry::Scope scope(&registry);
    const TraceSpan span(Tracer::update);
    game->update(tick);
    if (host.harness->survives_quit) window_policy.cancel_quit(host);
    if (host.size) fit_screen();
    if (host.title) config.title = *host.title;
    audio.advance(Tick::dt);
    ++tick.frame;
    if (host.launch) launch(*host.launch);
    host.launch.reset();
  }

  // A guest shares this session's environment, whose clock runs on through both games.
  void begin_frame() {
    tick.events = events;
    if (is_guest) return;
    Tick of_whole_run = tick;
    of_whole_run.frame = frame;
    host.environment->begin_frame(of_whole_run);
  }

  // A live run has one update for each displayed frame, of which there may be more or fewer than 60 in a second.
  int sixtieths_since_last_update() {
    if (!host.environment->presents_every_frame()) return 1;
    const auto now = static_cast<int>(host.environment->clock().now() * updates_per_second);
    // The clock goes back when the game restarts.
    return std::max(now - std::exchange(sixtieths, now), 0);
  }

  void fit_screen() {
    config.size = checked_size(host.size.value_or(program.config().size));
    if (config.fit == ScreenFit::expand && window) config.size = expanded_size(config.size, *window, config.pixel_art);
    screen = Rect::at({}, config.size.vec());
  }

  void launch(const Program& other) {
    audio.pause_all();
    Session& session = guest.emplace(other, SessionOptions{.seed = random.bits(),
                                                           .saves = options.saves.within(other.config().name),
                                                           .speaker = options.speaker,
                                                           .skill = options.skill,
                                                           .environment = host.environment});
    session.impl_->is_guest = true;
    // Starting the guest must not switch full screen on or off, whatever its saved settings say.
    session.impl_->host.fullscreen = host.fullscreen;
    session.impl_->window = window;
    for (int pad = 1; pad <= max_pads; ++pad) {
      if (input.connected(pad)) session.send(Event::connect(pad));
    }
    // A menu may launch a game because one of that game's files was dropped on it.
    for (const Event& event : events) {
      if (event.kind == Event::Kind::drop) session.send(event);
    }
  }

  void update_guest(Session& session) {
    begin_frame();
    for (const Event& event : events) session.send(event);
    session.step();
    host.fullscreen = session.fullscreen();
    if (!session.has_quit()) return;
    session.finish();
    guest.reset();
    audio.resume_all();
  }

  // Returns the session whose game is on the screen: the innermost guest, or else this one.
  const Impl& showing() const { return guest ? guest->impl_->showing() : *this; }

  Program program;
  Config config;
  Rect screen = Rect::at({}, checked_size(config.size).vec());
  std::optional<Size> window;  // as the last `resize` event gave it
  const WindowPolicy& window_policy = WindowPolicy::of(config);
  SessionOptions options;
  Assets own_assets;
  Input input;
  Random random;
  Audio audio;
  Harness own_harness;
  RepeatableEnvironment own_environment{{.start_time = options.time}, own_harness.catch_up};
  Host host;
  Tick tick;
  Bot bot;
  InspectionRegistry registry;
  std::unique_ptr<Program::Instance> game;
  std::optional<Session> guest;
  std::vector<Event> events;
  std::int64_t frame = 0;  // this counts a guest's updates too
  int sixtieths = 0;
  bool is_guest = false;
  bool finished = false;
  DrawList hashed;
};

Session::Session(const Program& program, SessionOptions options)
    : impl_(std::make_unique<Impl>(program, std::move(options))) {}
Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

void Session::send(const Event& event) { impl_->events.push_back(event); }

void Session::autoplay() {
  Impl* showing = impl_.get();
  while (showing->guest) {
    showing->bot.emit(impl_->events);  // releases the button that launched the guest
    showing = showing->guest->impl_.get();
  }
  const InspectionRegistry::Scope unlisted(nullptr);
  showing->game->autoplay(showing->bot);
  showing->bot.emit(impl_->events);
}

std::span<const Event> Session::pending() const { return impl_->events; }

void Session::heed(const Host& host) {
  impl_->host.shake = host.shake;
  impl_->host.flashes = host.flashes;
  impl_->host.distortion = host.distortion;
}

void Session::step() {
  if (has_quit()) return;
  Impl& impl = *impl_;
  // Input is tracked while a guest runs too, so that this game resumes with the buttons as they really are.
  const bool steps_input = !impl.host.harness->game_steps_input;
  if (steps_input) impl.input.next_update(impl.sixtieths_since_last_update());
  for (const Event& event : impl.events) {
    if (steps_input) impl.input.apply(event);
    if (event.kind == Event::Kind::resize) impl.window = clamped_window_size(event.amount);
  }
  if (impl.guest) {
    impl.update_guest(*impl.guest);
  } else {
    impl.update();
  }
  impl.events.clear();
  ++impl.frame;
}

void Session::finish() {
  if (std::exchange(impl_->finished, true)) return;
  if (auto& guest = impl_->guest) guest->finish();
  impl_->host.quit = true;
  impl_->game->finish(impl_->tick);
}

const Config& Session::config() const { return impl_->showing().config; }

void Session::draw(const Canvas& canvas) const {
  if (const auto& guest = impl_->guest) return guest->draw(canvas);
  const TraceSpan span("draw");
  // The overlay inspects the outermost session, which is the first to be drawn.
  if (Inspection* inspection = Inspection::current; inspection != nullptr && inspection->registry == nullptr)
    inspection->registry = &impl_->registry;
  const Random callers_random =
      std::exchange(canvas.random(), Random(impl_->options.seed, first_drawing_stream + impl_->frame));
  canvas.rect(Rect::at({}, config().size.vec()), {.fill = config().background});
  canvas.group([this](Canvas& inner) { impl_->game->draw(inner); });
  canvas.random() = callers_random;
}

Data Session::report() const {
  Data values = Data::table();
  impl_->showing().game->report(values);
  return values;
}

std::uint64_t Session::hash() const {
  impl_->hashed.record({.game = config().size, .is_shown = false}, Random(),
                       [this](const Canvas& canvas) { draw(canvas); });
  return Hash().add(impl_->hashed.hash(), report().json()).value();
}

const Input& Session::input() const { return impl_->showing().input; }

const Host& Session::host() const { return impl_->showing().host; }

std::span<const Action> Session::actions() const { return impl_->showing().input.actions(); }

bool Session::wants_text() const { return impl_->showing().input.wants_text(); }

bool Session::wants_plain_text() const { return impl_->showing().input.wants_plain_text(); }

const Program::Instance& Session::instance() const { return *impl_->game; }

std::int64_t Session::frame() const { return impl_->frame; }

bool Session::has_quit() const { return impl_->host.quit; }

bool Session::fullscreen() const { return impl_->host.fullscreen; }

int Session::exit_status() const { return impl_->host.exit_status; }

}  // namespace coinop
