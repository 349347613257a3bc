#include "firmware/chips/empty_port/nothing.hpp"
#include "firmware/tile/tile.hpp"

namespace rally {
namespace {

class EmptyPort final : public TilePort {
  void send_wire(Direction /*side*/, const WireFrame& frame) override { consume(frame); }
  void send_optical(int /*field*/, const OpticalBytes& frame) override { consume(frame); }
  void set_leds(int /*field*/, Leds leds) override { consume(leds); }
  std::uint16_t read_switches() override { return unknown<std::uint16_t>(); }
};

}  // namespace

extern "C" [[noreturn]] void start() {
  EmptyPort port;
  auto& tile = make_static<Tile>(port, unknown<TileMemory>());
  while (true) {
    tile.post_wire(unknown<Direction>(), unknown<WireFrame>());
    tile.post_optical(unknown<int>(), unknown<OpticalBytes>());
    consume(tile.run(unknown<Instant>()));
  }
}

}  // namespace rally
