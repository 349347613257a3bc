#include "host/agents/agent_report.hpp"

#include "host/telemetry/listing.hpp"

namespace rally {

std::string error_counts_text(const AgentErrors& errors) {
  std::vector<std::string> counts;
  for (std::size_t kind = 0; kind < errors.counts.size(); ++kind) {
    if (errors.counts[kind] > 0) {
      counts.push_back(fmt::format("{} {}", errors.counts[kind], agent_fault_words[kind]));
    }
  }
  return listed(counts);
}

}  // namespace rally
