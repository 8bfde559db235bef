#pragma once

#include "draw/draw_list.hpp"
#include "support/support.hpp"

namespace coinop {

// A tick and a canvas, for testing the kit's parts outside a game.
class Stage {
  struct Empty {
    Empty(Setup& setup, Setup** found) { *found = &setup; }
    void update(Tick& /*tick*/) {}
    void draw(Canvas& /*canvas*/) const {}
  };

  Setup* setup_ = nullptr;
  Session session_{Program::of<Empty>({.size = {320, 180}}, &setup_)};

 public:
  // What `paint` draws, in order.
  static std::vector<Record> draw(Canvas::Painter paint, float progress = 1) {
    DrawList list;
    list.record({.game = {320, 180}, .progress = progress}, Random(), paint);
    std::vector<Record> records;
    for (const auto& run : list.runs()) std::ranges::copy(list.records(run), std::back_inserter(records));
    return records;
  }

  template <class Part>
  void update(Part& part, int updates = 1) {
    for (int count = 0; count < updates; ++count) part.update(tick);
  }

  Tick tick{*setup_};
};

}  // namespace coinop
