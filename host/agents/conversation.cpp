#include "host/agents/conversation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

// The user hears of so many errors of each kind, and of the rest as a count.
constexpr int most_told = 2;

std::string seconds_text(std::chrono::milliseconds time) {
  return fmt::format("{} s", std::chrono::duration<double>(time).count());
}

}  // namespace

Conversation::Conversation(Seat seat, std::string token, AgentLimits limits)
    : limits_(limits), report_{seat, std::move(token)} {
  limits_.start = std::max(limits_.start, limits_.answer);
}

void Conversation::connect(BoardTime now) {
  now_ = now;
  disconnect();
  connected_ = true;
  report_.standing = remote() ? report_.standing : Standing::vacant;
  skipping_ = false;
  partial_.clear();
  unsent_.clear();
  silent_turns_ = 0;
  heard_ = {};
}

void Conversation::disconnect() {
  connected_ = false;
  changed_at_ = now_;
  if (!remote()) {
    report_.standing = Standing::gone;
  } else if (present()) {
    report_.standing = Standing::expected;
  }
}

void Conversation::lose(const std::string& why, BoardTime now) {
  now_ = now;
  if (!connected_) {
    return;
  }
  disconnect();
  if (!report_.person && result_.empty()) {
    hang_up(AgentFault::crash, why);
  }
}

// A remote program may still come back in time for its turn.
void Conversation::hang_up(AgentFault fault, const std::string& message) {
  if (!remote() && open()) {
    forfeit(fault, message);
  } else {
    report(fault, message);
  }
  disconnect();
}

void Conversation::begin_match(std::shared_ptr<const AgentMatch> match) {
  match_ = std::move(match);
  result_.clear();
  round_ = 0;
  if (present()) {
    send(match_line(*match_));
  }
}

void Conversation::tell(const std::string& event, BoardTime now) {
  now_ = now;
  if (present()) {
    send(event);
  }
}

void Conversation::end_match(const std::string& result, BoardTime now) {
  result_ = result;
  tell(result, now);
}

void Conversation::show(const OwnSeat& view, BoardTime now) {
  now_ = now;
  const std::string status = report_.person ? status_line(view_) : "";
  const bool asked = view.turn == view_.turn;
  if (!asked) {
    begin_turn(view);
  } else if (view.confirmed && !view_.confirmed) {
    view_ = view;
    tell(choices_line("settled", turn_, view.draft), now);
  }
  view_.away = view.away;
  view_.may_vote = view.may_vote;
  if (report_.person && status != status_line(view_)) {
    tell(status_line(view_), now);
  }
}

void Conversation::begin_turn(const OwnSeat& view) {
  // After a second hand or a ruling it is the same decision, so its lines go on.
  if (view.turn && view.turn->round != round_) {
    reasoning_.lines.clear();
  }
  reasoning_ = {.lines = std::move(reasoning_.lines)};
  view_ = view;
  answered_ = false;
  extended_ = false;
  mistaken_turn_ = 0;
  due_.reset();
  // What is left of them belongs to the turn before, unless it belongs to none.
  std::erase_if(answers_, [](const AgentAnswer& old) {
    return !old.action || !(std::holds_alternative<seat_action::SetAway>(*old.action) ||
                            std::holds_alternative<seat_action::Vote>(*old.action));
  });
  if (view.turn) {
    ++turn_;
    round_ = view.turn->round;
    heard_ = {};
    ask();
  }
}

void Conversation::ask() {
  const bool program = !report_.person && open();
  if (program && report_.standing == Standing::gone && !connected_) {
    forfeit(AgentFault::missing, "the program is no longer there");
    return;
  }
  if (program && (present() || report_.standing == Standing::expected) &&
      (!due_ || !std::exchange(extended_, true))) {
    due_ = now_ + limits_.answer;
  }
  if (present() && (program || report_.person)) {
    send(turn_line(turn_, view_, origin_of(match_->board)));
    if (view_.confirmed) {
      send(choices_line("settled", turn_, view_.draft));
    }
  }
}

AgentReport Conversation::report() const {
  AgentReport report = report_;
  report.thinking = present() && thinking();
  return report;
}

bool Conversation::thinking() const {
  return (starting() && !remote()) || (open() && due_ && !report_.person);
}

BoardTime Conversation::deadline() const {
  if (starting() && !remote()) {
    return changed_at_ + limits_.start;
  }
  if (report_.person) {
    return report_.standing == Standing::expected ? changed_at_ + limits_.absence
                                                  : BoardTime::max();
  }
  return thinking() ? *due_ : BoardTime::max();
}

void Conversation::tick(BoardTime now) {
  now_ = now;
  if (connected_ && unsent_.size() > limits_.unread_bytes) {
    unsent_.clear();
    hang_up(AgentFault::unread,
            fmt::format("over {} KiB wait to be read; read each reply before asking much more",
                        limits_.unread_bytes >> 10));
  }
  if (now < deadline()) {
    return;
  }
  if (starting() && !remote()) {
    hang_up(AgentFault::missing,
            fmt::format(R"(no "join" came within {}; send that first, and flush each line)",
                        seconds_text(limits_.start)));
  } else if (report_.person) {
    report_.standing = Standing::gone;
  } else {
    time_out();
  }
}

void Conversation::time_out() {
  const bool given_up = ++silent_turns_ >= limits_.silent_turns;
  const std::string limit = seconds_text(limits_.answer);
  const std::string advice =
      mistaken_turn_ == 0
          ? "; answer sooner, and flush each line"
          : fmt::format(
                R"(, except for turn {}; answer sooner, and with "turn": {} as it was sent)",
                mistaken_turn_, turn_);
  const std::string cause = present()
                                ? fmt::format("no program came within {}{}", limit, advice)
                                : fmt::format("the program did not join again within {}", limit);
  forfeit(present() ? AgentFault::late : AgentFault::missing,
          given_up ? fmt::format("{}; after {} without a word it is given up", cause,
                                 counted(silent_turns_, "turn"))
                   : cause);
  if (given_up) {
    disconnect();
    report_.standing = Standing::gone;
  }
}

void Conversation::send(const std::string& line) {
  if (connected_ && !line.empty()) {
    unsent_ += line;
    transcribe(false, line.substr(0, line.size() - 1));
  }
}

// A person's drafts are nobody's business.
void Conversation::transcribe(bool from_agent, std::string text) {
  if (!report_.person) {
    transcript_.add(from_agent, std::move(text));
  }
}

void Conversation::report(AgentFault fault, const std::string& message) {
  const auto kind = static_cast<std::size_t>(fault);
  const std::string words = printable_text(message, 600);
  send(error_line(agent_fault_words[kind], words));
  AgentErrors& errors = report_.errors;
  errors.latest = round_ > 0 ? fmt::format("round {}: {}", round_, words) : words;
  if (errors.first.empty()) {
    errors.first = errors.latest;
  }
  if (++errors.counts[kind] <= most_told) {
    news_.push_back(fmt::format("seat {}, {}", report_.seat + 1,
                                round_ > 0 ? errors.latest : "at the start: " + words));
  }
}

void Conversation::forfeit(AgentFault fault, const std::string& message) {
  report(fault, message + "; it gets a default program");
  reasoning_.error = printable_text(message, 600);
  answer(std::nullopt);
}

void Conversation::answer(std::optional<SeatAction> action) {
  answered_ = true;
  transcript_.move_to(reasoning_.lines);
  reasoning_.player = report_.name.empty() ? "agent" : report_.name;
  answers_.push_back({std::move(action),
                      report_.person ? nullptr : std::make_shared<const Reasoning>(reasoning_)});
}

}  // namespace rally
