#include "kit/runs/run_data.hpp"

#include <algorithm>
#include <cmath>

#include "core/hash.hpp"
#include "core/strings.hpp"
#include "files/save_access.hpp"

namespace coinop {

bool RunData::is_text(const Event& event) {
  return event.kind == Event::Kind::text || event.kind == Event::Kind::compose;
}

bool RunData::holds(const Event& event) {
  using enum Event::Kind;
  if (event.kind == button) return event.button.device != Device::keyboard || !event.button.name().empty();
  return is_text(event) || event.kind == mouse || event.kind == wheel || event.kind == motion || event.kind == touch ||
         event.kind == connect || event.kind == disconnect || event.kind == blur;
}

void RunData::add(std::int64_t frame, const Event& event) {
  const auto within = [](float value, float low, float high) {
    return std::isnan(value) ? 0 : std::clamp(value, low, high);
  };
  constexpr float farthest = 1e6F;
  RunEvent& kept = events.emplace_back(
      RunEvent{.frame = static_cast<std::int32_t>(frame),
               .kind = event.kind,
               .button = event.button,
               .value = within(event.value, 0, 1),
               .amount = {within(event.amount.x, -farthest, farthest), within(event.amount.y, -farthest, farthest)},
               .number = event.kind == Event::Kind::text ? static_cast<std::uint32_t>(event.letter)
                                                         : std::uint32_t{event.index}});
  if (kept.button.device == Device::pad && kept.button.pad == 0) kept.button.pad = 1;
  if (event.kind != Event::Kind::compose) return;
  kept.number = static_cast<std::uint32_t>(compositions.size());
  compositions.push_back(event.detail);
}

Event RunData::event_of(const RunEvent& kept) const {
  Event event{.kind = kept.kind, .button = kept.button, .value = kept.value, .amount = kept.amount};
  if (kept.kind == Event::Kind::text) {
    event.letter = kept.number;
  } else if (kept.kind == Event::Kind::compose) {
    event.detail = compositions.at(kept.number);
  } else {
    event.index = static_cast<std::uint16_t>(kept.number);
  }
  return event;
}

char run_digest(const CabinetRound& rules, const Program::Instance& round, const Random& random) {
  return static_cast<char>(Hash().add(rules.score(round), random.state(), rules.is_over(round)).value());
}

Program round_program(const CabinetRound& rules, const Settings* settings) {
  return rules.with_settings ? rules.with_settings(rules.program.config(), settings) : rules.program;
}

Saves saves_of_run(const RunData& run) {
  Saves saves;
  for (const auto& [file, content] : run.saves) SaveAccess::write(saves, file, content);
  return saves;
}

std::string failure_text(const std::exception& error) {
  std::string text(std::string_view(error.what()).substr(0, 300));
  const bool is_valid = is_utf8(text);
  for (char& byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (code < ' ' || (code > '~' && !is_valid)) byte = ' ';
  }
  return text.empty() ? "?" : text;
}

void draw_guarded(const Canvas& canvas, Canvas::Painter paint) {
  canvas.group([&paint](Canvas& inner) {
    try {
      paint(inner);
    } catch (const std::exception&) {
      return;
    }
  });
}

}  // namespace coinop
