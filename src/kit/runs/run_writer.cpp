#include "kit/runs/run_writer.hpp"

#include <algorithm>
#include <utility>

#include "input/input_state.hpp"

namespace coinop {
namespace {

bool is_same_setting(const Data& a, const Data& b) {
  if (a.kind() == Data::Kind::text) return a.text() == b.text();
  return a.kind() == Data::Kind::boolean ? a.boolean() == b.boolean() : a.integer64() == b.integer64();
}

}  // namespace

RunWriter::RunWriter(const Setup& round, const Settings* settings)
    : round_(round),
      settings_(settings),
      data_{.random_state = round.random.state(), .args = {round.args.begin(), round.args.end()}} {
  // Some minutes of play, so that a steady update seldom allocates.
  data_.events.reserve(4096);
  data_.digests.reserve(16384);
  events_.reserve(32);
  seen_.reserve(32);
  note_changes(true);
  add_to_state("devices", InputState::save_devices(round.input, false));
  data_.start = std::exchange(state_, {}).json();
  state_bytes_ = data_.start.size();
}

void RunWriter::begin() { input_ = round_.input; }

void RunWriter::add_to_state(std::string_view key, Data value) {
  if (state_.kind() != Data::Kind::table) state_ = Data::table();
  state_.set(key, std::move(value));
}

void RunWriter::note_changes(bool notes_all) {
  if (notes_all || !InputState::same_bindings(input_, round_.input))
    add_to_state("bindings", InputState::save_bindings(round_.input));
  const auto has_changed = [this](const Setting& own) {
    return !is_same_setting(settings_->value(own.name), own_settings_[own.name]);
  };
  if (settings_ != nullptr && (notes_all || std::ranges::any_of(settings_->own(), has_changed))) {
    for (const Setting& own : settings_->own()) own_settings_.set(own.name, settings_->value(own.name));
    add_to_state("settings", own_settings_);
  }
  const Vec2 screen{round_.screen.width, round_.screen.height};
  if (std::exchange(screen_, screen) != screen || notes_all)
    add_to_state("screen", Data::list({static_cast<int>(screen.x), static_cast<int>(screen.y)}));
  const Host& host = round_.host;
  const std::tuple comfort(std::min(std::max(0.0F, host.shake), 1.0F), host.flashes, host.distortion);
  if (std::exchange(comfort_, comfort) != comfort || notes_all)
    add_to_state("comfort", Data::list({double{std::get<float>(comfort)}, host.flashes, host.distortion}));
}

std::span<const Event> RunWriter::before_update(std::span<const Event> events) {
  events_.clear();
  seen_.clear();
  for (const Event& event : events.size() <= max_events_per_update ? events : std::span<const Event>()) {
    if (!RunData::holds(event)) continue;
    events_.push_back(event);
    if (!RunData::is_text(event)) seen_.push_back(event);
  }
  if (is_full_) return seen_;
  note_changes(false);
  input_.next_update();
  for (const Event& event : events_) input_.apply(event);
  needs_devices_ = !InputState::same_devices(input_, round_.input);
  if (needs_devices_) input_ = round_.input;
  return seen_;
}

void RunWriter::after_update(std::int64_t frame, char digest) {
  if (is_full_) return;
  // What the player typed or pasted is kept only if the round has read it.
  const bool has_read_text = round_.input.wants_text() || round_.input.wants_plain_text();
  for (const Event& event : has_read_text ? events_ : seen_) data_.add(frame, event);
  if (needs_devices_) add_to_state("devices", InputState::save_devices(input_, has_read_text));
  if (state_.kind() == Data::Kind::table)
    state_bytes_ += (data_.states[frame] = std::exchange(state_, {}).json()).size();
  data_.digests += digest;
  input_ = round_.input;
  is_full_ =
      frame >= SavedRun::max_frames || data_.events.size() > max_run_events || state_bytes_ > max_run_state_bytes;
  if (is_full_) data_ = {};
}

}  // namespace coinop
