// How both ends of a remote seat set their connection up.
#pragma once

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace rally {

// Lines go out at once. A PC that falls asleep or leaves the network says nothing of it, and by the
// system's defaults a match would wait two hours for its player; this makes it 20 s.
inline void set_up_player_socket(int socket) {
  const auto set = [socket](int level, int option, int value) {
    setsockopt(socket, level, option, &value, sizeof value);
  };
  constexpr int probe_every_s = 5;
  constexpr int patience_ms = 20'000;
  set(IPPROTO_TCP, TCP_NODELAY, 1);
  set(SOL_SOCKET, SO_KEEPALIVE, 1);
  set(IPPROTO_TCP, TCP_KEEPIDLE, probe_every_s);
  set(IPPROTO_TCP, TCP_KEEPINTVL, probe_every_s);
  set(IPPROTO_TCP, TCP_USER_TIMEOUT, patience_ms);
}

}  // namespace rally
