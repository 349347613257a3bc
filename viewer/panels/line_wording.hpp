// The state of the line to the board, in words.
#pragma once

#include "firmware/protocol/line_messages.hpp"

namespace rally {

struct LineWords {
  const char* name;
  const char* headline;
  const char* detail;
};

constexpr LineWords words_for(LineStatus line) {
  switch (line) {
    case LineStatus::catching_up:
      return {"Catching up", "Catching up", "Waiting for the board to tell its whole state"};
    case LineStatus::restarted:
      return {"Restarted", "The board has restarted", "Waiting for it to tell its whole state"};
    case LineStatus::silent:
      return {"Silent", "The board does not answer", "The picture is the last that was heard"};
    case LineStatus::unplugged:
      return {"Unplugged", "The board is unplugged", "The picture is the last that was heard"};
    case LineStatus::disconnected:
      return {"Disconnected", "The connection is lost", "The picture is the last that was heard"};
    case LineStatus::connected:
      break;
  }
  return {"Connected", "", ""};
}

}  // namespace rally
