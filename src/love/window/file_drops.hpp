// Tells the game about files and folders that are dropped on its window, and lets it read or mount them.
#pragma once

#include "love/core/common.hpp"

namespace coinop::love {

class FileDrops : public Module {
 public:
  explicit FileDrops(Game& game) : game_(game) {}

  void begin_frame(Tick& tick) override;

 private:
  Game& game_;
};

}  // namespace coinop::love
