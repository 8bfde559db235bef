#include "devtools/driver/test_renderer.hpp"

#include "coinop/error.hpp"

namespace coinop {
namespace {

thread_local TestRenderer* newest_test_renderer = nullptr;

}  // namespace

std::shared_ptr<TestRenderer> TestRenderer::shared() {
  thread_local std::weak_ptr<TestRenderer> open;
  std::shared_ptr<TestRenderer> held = open.lock();
  if (!held) open = held = std::make_shared<TestRenderer>();
  return held;
}

TestRenderer::TestRenderer() {
  newest_test_renderer = this;
  Renderer::start_on_demand([] { newest_test_renderer->start(); });
}

TestRenderer::~TestRenderer() {
  if (newest_test_renderer == this) Renderer::start_on_demand(nullptr);
}

void TestRenderer::start() {
  if (renderer_ || failure_) return;
  try {
    context_.emplace(Window::offscreen_in_software());
    renderer_ = std::make_unique<Renderer>();
  } catch (const Error&) {
    failure_ = std::current_exception();
  }
}

Renderer& TestRenderer::renderer() {
  start();
  if (failure_) std::rethrow_exception(failure_);
  return *renderer_;
}

Bitmap TestRenderer::capture(const View& view, Size window, Canvas::Painter paint) {
  Renderer& started = renderer();
  list_.record(view, Random(), paint);
  return started.capture(list_, window);
}

}  // namespace coinop
