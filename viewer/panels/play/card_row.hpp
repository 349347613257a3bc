// The hand and the registers side by side, to click and to drag between.
#pragma once

#include "viewer/panels/pane.hpp"
#include "viewer/panels/play/play_desk.hpp"

namespace rally {

inline constexpr float card_row_height = 128;

// Where the cards lie in `rect`.
class CardPlaces {
 public:
  CardPlaces(const Rect& rect, const ProgramEditor& editor);

  [[nodiscard]] Rect card(int number) const;
  [[nodiscard]] Rect place(int number) const;
  [[nodiscard]] Rect hand() const;

 private:
  Rect rect_;
  int cards_;
  float pitch_;
};

// `carrying` remembers between frames that the pressed card has been dragged.
void card_row(Pane& pane, const Rect& rect, const PlayDesk& desk, bool& carrying, Gesture& gesture);

}  // namespace rally
