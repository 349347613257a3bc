#include "host/agents/agent_report.hpp"

namespace rally {

std::string error_counts_text(const AgentErrors& errors) {
  std::string text;
  for (std::size_t kind = 0; kind < errors.counts.size(); ++kind) {
    if (errors.counts[kind] > 0) {
      text += text.empty() ? "" : ", ";
      text += std::to_string(errors.counts[kind]) + " " + std::string(agent_fault_words[kind]);
    }
  }
  return text;
}

}  // namespace rally
