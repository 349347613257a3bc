#include "firmware/chips/empty_port/nothing.hpp"
#include "firmware/host_interface/host_interface.hpp"

namespace rally {
namespace {

class EmptyPort final : public HostInterfacePort {
  void send_wire(Direction /*side*/, const WireFrame& frame) override { consume(frame); }
  void send_serial(const SerialFrame& frame) override { consume(frame); }
};

}  // namespace

extern "C" [[noreturn]] void start() {
  EmptyPort port;
  auto& adapter = make_static<HostInterface>(port);
  while (true) {
    adapter.post_wire(unknown<WireFrame>());
    adapter.post_serial(unknown<std::uint8_t>());
    consume(adapter.run(unknown<Instant>()));
  }
}

}  // namespace rally
