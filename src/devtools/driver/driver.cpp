#include "coinop/driver.hpp"

#include "core/strings.hpp"
#include "devtools/driver/test_renderer.hpp"

namespace coinop {
namespace {

std::shared_ptr<TestRenderer> renderer_for(const Program& program) {
  std::shared_ptr<TestRenderer> shared = TestRenderer::shared();
  // A game that draws as it updates cannot run without OpenGL, so a failure to start OpenGL is reported at once.
  if (program.config().draws_as_it_updates) shared->renderer();
  return shared;
}

}  // namespace

Driver::Driver(const Program& program, SessionOptions options)
    : renderer_(renderer_for(program)), session_(program, std::move(options)) {}

void Driver::step(int frames) {
  for (int done = 0; done < frames && !has_quit(); ++done) session_.step();
}

void Driver::autoplay(int frames) {
  for (int done = 0; done < frames && !has_quit(); ++done) {
    session_.autoplay();
    step();
  }
}

bool Driver::wait_until(Callback<bool()> condition, int limit) {
  for (int waited = 0; !condition(); ++waited) {
    if (waited >= limit || has_quit()) return false;
    step();
  }
  return true;
}

void Driver::hold(Button button, int frames) {
  press(button);
  step(frames);
  release(button);
  step();
}

void Driver::tap(std::initializer_list<Button> buttons) {
  for (const Button button : buttons) tap(button);
}

void Driver::point(Vec2 position) {
  send(Event::mouse(position));
  step();
}

void Driver::click(Vec2 position, Mouse button) {
  point(position);
  tap(button);
}

void Driver::type(std::string_view text) {
  while (!text.empty()) send(Event::text(take_code_point(text)));
  step();
}

Bitmap Driver::screenshot(std::optional<Size> size) const {
  const Size game = session_.config().size;
  const Size window = size.value_or(game);
  return renderer_->capture({game, letterbox(game, window, false)}, window,
                            [this](const Canvas& canvas) { session_.draw(canvas); });
}

}  // namespace coinop
