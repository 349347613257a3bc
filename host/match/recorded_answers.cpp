#include "host/match/recorded_answers.hpp"

#include <fmt/format.h>

#include <charconv>
#include <sstream>

#include "firmware/protocol/seat_messages.hpp"
#include "host/bots/reasoning.hpp"
#include "host/files/input.hpp"

namespace rally {
namespace {

using Answer = RecordedAnswers::Answer;
using AnswerBytes = ShortBytes<2 * Packet::max_payload>;

void pack_answer(auto& io, int& round, Answer& answer) {
  Choices& choices = answer.choices;
  io.number(round, word_range);
  pack_all(io, answer.recompiled, choices.program, choices.facing, choices.options, choices.wishes);
  io.number(choices.kept.rank, card_range);
}

std::optional<AnswerBytes> bytes_of(std::string_view hex) {
  AnswerBytes bytes;
  for (; hex.size() >= 2; hex.remove_prefix(2)) {
    std::uint8_t byte = 0;
    if (std::from_chars(hex.begin(), hex.begin() + 2, byte, 16).ptr != hex.begin() + 2 ||
        !bytes.append(byte)) {
      return std::nullopt;
    }
  }
  return hex.empty() ? std::optional(bytes) : std::nullopt;
}

class RepeatingBot final : public Bot {
 public:
  RepeatingBot(std::shared_ptr<const RecordedAnswers> answers, std::unique_ptr<Bot> stand_in)
      : answers_(std::move(answers)), stand_in_(std::move(stand_in)) {}

  Direction choose_facing(const Robot& robot, Random& random) override {
    return stand_in_->choose_facing(robot, random);
  }

  bool recompiles(const SeatTurn& turn, Random& /*random*/) override {
    const auto found = answers_->by_round.find(turn.round);
    return found != answers_->by_round.end() && found->second.recompiled;
  }

  Choices choose(const SeatTurn& turn, Random& random) override {
    const auto found = answers_->by_round.find(turn.round);
    repeated_ = found != answers_->by_round.end() && fault_in(found->second.choices, turn).empty();
    return repeated_ ? found->second.choices : stand_in_->choose(turn, random);
  }

  [[nodiscard]] Reasoning explain() const override {
    return repeated_ ? Reasoning{.player = "agent", .note = "As it answered in the tournament"}
                     : stand_in_->explain();
  }

 private:
  std::shared_ptr<const RecordedAnswers> answers_;
  std::unique_ptr<Bot> stand_in_;
  bool repeated_ = false;
};

}  // namespace

RecordedAnswers RecordedAnswers::unpack(std::string_view text) {
  RecordedAnswers answers;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    const AnswerBytes bytes = bytes_of(word).value_or(AnswerBytes{});
    BitReader reader(bytes.view());
    int round = 0;
    Answer answer;
    pack_answer(reader, round, answer);
    if (!reader.valid()) {
      refuse("the answer {} is damaged", excerpt(word));
    }
    answers.by_round[round] = answer;
  }
  return answers;
}

std::string RecordedAnswers::packed() const {
  std::string text;
  for (std::pair<int, Answer> entry : by_round) {
    AnswerBytes bytes;
    bytes.append_bits([&](BitWriter& writer) { pack_answer(writer, entry.first, entry.second); });
    text += fmt::format("{}{:02x}", text.empty() ? "" : " ", fmt::join(bytes.view(), ""));
  }
  return text;
}

void AnswerJournal::note(const DealtHand& hand) {
  seats[hand.seat].by_round[hand.round].recompiled = hand.recompiled;
}

void AnswerJournal::note(const Decision& decision) {
  seats[decision.seat].by_round[decision.round].choices = decision.choices;
}

std::unique_ptr<Bot> repeating_bot(std::shared_ptr<const RecordedAnswers> answers,
                                   std::unique_ptr<Bot> stand_in) {
  return std::make_unique<RepeatingBot>(std::move(answers), std::move(stand_in));
}

}  // namespace rally
