#include "driver/studio.hpp"

namespace coinop {

std::shared_ptr<Studio> Studio::shared() {
  thread_local std::weak_ptr<Studio> open;
  std::shared_ptr<Studio> studio = open.lock();
  if (!studio) open = studio = std::make_shared<Studio>();
  return studio;
}

Bitmap Studio::shoot(const View& view, Size window, Canvas::Painter paint) {
  list_.record(view, Random(), paint);
  return renderer_.capture(list_, window);
}

}  // namespace coinop
