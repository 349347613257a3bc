// The card on the master's window that tells of its agent and remote seats: who has joined, where
// and with which token the others can, and what has gone wrong.
#pragma once

#include <string>

#include "host/session/snapshot.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {

inline constexpr Button start_now_button{.name = "start now",
                                         .icon = icon::play,
                                         .label = "Start now",
                                         .tip = "Bots stand in until their players join",
                                         .look = Look::primary};

class AgentsCard {
 public:
  // In the bottom left corner. `snapshot` has such seats.
  void draw(Pane& pane, const Snapshot& snapshot, const CommandSink& send);

 private:
  bool open_ = false;
  bool gathering_ = false;  // it opens when that begins, and folds when it ends
  std::string copied_;
};

}  // namespace rally
