// Lets long work end in good order on Ctrl-C, SIGTERM or a closed terminal.
#pragma once

namespace rally {

// From now on such a signal only sets a flag.
void catch_interrupts();

bool interrupted();

}  // namespace rally
