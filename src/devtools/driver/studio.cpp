#include "devtools/driver/studio.hpp"

#include "coinop/error.hpp"

namespace coinop {
namespace {

thread_local Studio* newest_studio = nullptr;

}  // namespace

std::shared_ptr<Studio> Studio::shared() {
  thread_local std::weak_ptr<Studio> open;
  std::shared_ptr<Studio> studio = open.lock();
  if (!studio) open = studio = std::make_shared<Studio>();
  return studio;
}

Studio::Studio() {
  newest_studio = this;
  Renderer::start_on_demand([] { newest_studio->start(); });
}

Studio::~Studio() {
  if (newest_studio == this) Renderer::start_on_demand(nullptr);
}

void Studio::start() {
  if (renderer_ || failure_) return;
  try {
    context_.emplace(Window::offscreen_in_software());
    renderer_ = std::make_unique<Renderer>();
  } catch (const Error&) {
    failure_ = std::current_exception();
  }
}

Renderer& Studio::renderer() {
  start();
  if (failure_) std::rethrow_exception(failure_);
  return *renderer_;
}

Bitmap Studio::shoot(const View& view, Size window, Canvas::Painter paint) {
  Renderer& started = renderer();
  list_.record(view, Random(), paint);
  return started.capture(list_, window);
}

}  // namespace coinop
