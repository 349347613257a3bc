// The conversation's part in what the player sends.
#include <algorithm>

#include "host/agents/conversation.hpp"
#include "host/files/json_value.hpp"

namespace rally {
namespace {

enum class AgentRequest : std::uint8_t { forecast, draft, program, recompile, vote, away };
constexpr std::array<std::string_view, 6> request_words{"forecast",  "draft", "program",
                                                        "recompile", "vote",  "away"};

std::string fault_of(const Choices& choices, const SeatTurn& turn, bool final) {
  return final ? fault_in(choices, turn) : fault_in_draft(choices, turn);
}

}  // namespace

void Conversation::hear(std::string_view bytes, BoardTime now) {
  now_ = now;
  heard_.bytes += bytes.size();
  while (connected_ && !bytes.empty()) {
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    partial_ += skipping_ ? "" : bytes.substr(0, end);
    if (partial_.size() > limits_.line_bytes) {
      take_oversized();
    }
    if (end < bytes.size() && !std::exchange(skipping_, false)) {
      ++heard_.lines;
      take_line(without_token(std::exchange(partial_, {})));
    }
    bytes.remove_prefix(std::min(end + 1, bytes.size()));
    if (connected_ && heard_.bad_lines > limits_.bad_lines) {
      hang_up(AgentFault::flood,
              fmt::format("over {} bad lines came in one turn", limits_.bad_lines));
    } else if (connected_ && (heard_.lines > limits_.lines || heard_.bytes > limits_.heard_bytes)) {
      hang_up(AgentFault::flood, fmt::format("over {} lines or {} MiB came in one turn",
                                             limits_.lines, limits_.heard_bytes >> 20));
    }
  }
}

// A person's turn stays open, whatever the viewer has sent.
void Conversation::reject(AgentFault fault, const std::string& message, bool was_answer) {
  ++heard_.bad_lines;
  if (was_answer && !present()) {
    hang_up(fault, message);
  } else if (was_answer && open() && !report_.person) {
    silent_turns_ = 0;
    forfeit(fault, message);
  } else {
    report(fault, message);
  }
}

// Nothing that is kept of a line may hold the token.
std::string Conversation::without_token(std::string line) const {
  for (std::size_t at = 0; remote() && (at = line.find(report_.token, at)) != std::string::npos;) {
    line.replace(at, report_.token.size(), "...");
  }
  return line;
}

void Conversation::take_oversized() {
  constexpr std::size_t bytes_shown = 200;
  skipping_ = true;
  transcribe(true, printable_text(without_token(std::exchange(partial_, {})), bytes_shown) +
                       " [cut short]");
  reject(AgentFault::oversized,
         fmt::format("a line is longer than {} KiB", limits_.line_bytes >> 10), true);
}

void Conversation::take_line(const std::string& line) {
  if (trimmed(line).empty()) {
    return;
  }
  transcribe(true, printable_text(line, line.size()));
  // A stray print costs no turn, as it is a matter of luck in which one it arrives.
  if (!trimmed(line).starts_with('{')) {
    reject(AgentFault::malformed,
           fmt::format("{} is no JSON object; print other text to standard error", excerpt(line)),
           false);
    return;
  }
  try {
    const JsonValue message = JsonValue::parse(line);
    if (present()) {
      take_request(message);
    } else {
      take_join(message);
    }
  } catch (const std::invalid_argument& error) {
    reject(AgentFault::malformed, error.what(), true);
  }
}

void Conversation::take_join(const JsonValue& message) {
  const AgentJoin join = read_join(message);
  report_.name = join.name;
  report_.person = join.person && remote();
  report_.standing = Standing::present;
  if (remote()) {
    answers_.push_back({seat_action::SetAway{false}});
    view_.away = false;
    news_.push_back(fmt::format("{}{} has joined in seat {}",
                                report_.person ? "a person" : "a program",
                                join.name.empty() ? "" : ", " + join.name + ",", report_.seat + 1));
  }
  send(welcome_line(report_.seat, report_.person ? std::nullopt : std::optional(limits_.answer)));
  if (match_) {
    send(match_line(*match_));
  }
  if (view_.turn) {
    ask();
  }
  send(result_);
  if (report_.person) {
    send(status_line(view_));
  }
}

void Conversation::take_request(const JsonValue& message) {
  const auto request = static_cast<AgentRequest>(message.member("type").choice(request_words));
  silent_turns_ = 0;
  if (request == AgentRequest::forecast) {
    take_forecast(message);
  } else if (request >= AgentRequest::vote && !report_.person) {
    refuse("only a person votes or goes away");
  } else if (request == AgentRequest::vote) {
    answers_.push_back({seat_action::Vote{message.member("again").boolean()}});
  } else if (request == AgentRequest::away) {
    answers_.push_back({seat_action::SetAway{message.member("away").boolean()}});
  } else if (const int turn = message.member("turn").integer(1, std::max(turn_, 1));
             turn != turn_ || !open()) {
    // If it is late, that has been counted.
    mistaken_turn_ = request == AgentRequest::program ? turn : mistaken_turn_;
    send(error_line("over", fmt::format("turn {} is over, so that line is ignored", turn)));
  } else if (request == AgentRequest::recompile) {
    take_recompile();
  } else {
    take_choices(message, request == AgentRequest::program);
  }
}

// Each gets one reply, and none is an error: a program may use it to learn what is allowed.
void Conversation::take_forecast(const JsonValue& message) {
  int turn = turn_;
  std::string reply;
  try {
    turn = message.member("turn").integer();
    if (turn != turn_ || !open()) {
      refuse("turn {} is not open", turn);
    }
    const Choices choices = read_choices(message, *view_.turn);
    if (const std::string fault = fault_in_draft(choices, *view_.turn); !fault.empty()) {
      throw std::invalid_argument(fault);
    }
    reply = forecast_line(turn, preview_of(match_->board, match_->variants, *view_.turn, choices),
                          origin_of(match_->board));
  } catch (const std::invalid_argument& error) {
    reply = forecast_fault_line(turn, error.what());
  }
  send(reply);
}

// They are only for the viewer, so a fault in them costs no program.
void Conversation::take_remarks(const JsonValue& message) {
  try {
    read_remarks(message, reasoning_);
  } catch (const std::invalid_argument& error) {
    reject(AgentFault::malformed, fmt::format("{}; that remark is left out", error.what()), false);
  }
}

void Conversation::take_choices(const JsonValue& message, bool final) {
  const SeatTurn& turn = *view_.turn;
  take_remarks(message);
  const Choices choices = read_choices(message, turn);
  if (const std::string fault = fault_of(choices, turn, final); !fault.empty()) {
    reject(AgentFault::illegal, fault, final);
    return;
  }
  view_.draft = choices;
  if (!final) {
    std::erase_if(answers_, [](const AgentAnswer& old) {
      return old.action && std::holds_alternative<seat_action::Draft>(*old.action);
    });
    answers_.push_back({seat_action::Draft{turn.round, choices}});
    return;
  }
  const ProgramPreview preview = preview_of(match_->board, match_->variants, turn, choices);
  reasoning_.plan = {preview.start};
  std::ranges::transform(preview.steps, std::back_inserter(reasoning_.plan), &PreviewStep::at);
  answer(seat_action::Confirm{turn.round, choices});
}

void Conversation::take_recompile() {
  if (may_recompile(*view_.turn)) {
    answer(seat_action::Recompile{view_.turn->round});
  } else {
    reject(AgentFault::illegal, "This hand cannot be recompiled", true);
  }
}

}  // namespace rally
