// A person's end of a remote seat in another PC's match. It speaks the lines of docs/agents.md on a
// thread of its own, and joins again by itself when the connection ends.
#pragma once

#include <memory>
#include <string>

#include "host/match/own_seats.hpp"
#include "host/network/network_address.hpp"

namespace rally {

class RemoteSeat final : public OwnSeats {
 public:
  // Waits for the welcome, 5 s at most. Throws std::invalid_argument if none comes.
  RemoteSeat(const NetworkAddress& address, const std::string& token, const std::string& name);

  // A bot takes over at once.
  ~RemoteSeat();

  [[nodiscard]] std::vector<OwnSeat> own_seats() const override;
  void act(Seat seat, const SeatAction& action) override;

  // In words, why the seat is lost for good; otherwise empty.
  [[nodiscard]] std::string trouble() const;

 private:
  class Line;

  std::unique_ptr<Line> line_;
};

}  // namespace rally
