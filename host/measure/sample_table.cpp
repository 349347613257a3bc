#include "host/measure/sample_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "host/files/input.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

// A name comes over the wire, and need not be UTF-8.
std::string valid_utf8(std::string_view words) {
  using nlohmann::json;
  if (std::ranges::all_of(words, [](unsigned char byte) { return byte < 0x80; })) {
    return std::string(words);
  }
  return json::parse(json(words).dump(-1, ' ', false, json::error_handler_t::replace));
}

// As "TRUE" and "May 5" do, although they begin with a letter.
bool reads_as_value(std::string_view words) {
  constexpr std::string_view months =
      " january february march april may june july august september october november december";
  const std::string plain = plain_word(words.substr(0, words.find(';')));
  const std::size_t letters = plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (letters == std::string::npos) {
    return plain == "true" || plain == "false";
  }
  return letters >= 3 && months.find(' ' + plain.substr(0, letters)) != std::string_view::npos &&
         plain.find_first_not_of("0123456789 ,./-", letters) == std::string::npos;
}

// Some spreadsheets also take the full-width signs, from U+FF00 on, for those of a formula.
bool begins_as_text(std::string_view words) {
  const auto first = static_cast<unsigned char>(words.front());
  const bool letter = (first | 0x20) >= 'a' && (first | 0x20) <= 'z';
  return (letter && !reads_as_value(words)) || (first >= 0x80 && !words.starts_with("\xef\xbc"));
}

}  // namespace

std::string csv_text_cell(std::string_view words) {
  const std::string valid = valid_utf8(words);
  std::string cell;
  for (std::size_t place = 0; place < valid.size(); ++place) {
    // Where the comma is the decimal sign, a spreadsheet splits rows at semicolons.
    const bool may_begin_cell = place == 0 || valid[place - 1] == ';';
    if (may_begin_cell && !begins_as_text(std::string_view(valid).substr(place))) {
      cell += '\'';
    }
    cell.append(valid[place] == '"' ? 2 : 1, valid[place]);
  }
  return cell.find_first_of("\",;\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

SampleTable::SampleTable(Period period)
    : period_(period),
      text_("time_s,match,round,register,seat,player,measurement,value,unit,motion\n") {}

bool SampleTable::read_on(const History& history, int stretches) {
  if (!begun_) {
    if (!reader_.read_on(history, period_.from - BoardTime(1), stretches)) {
      return false;
    }
    begun_ = true;
    for (const GaugeSample& level : reader_.sampler().levels()) {
      add_row(period_.from, level);
    }
  }
  return reader_.read_on(history, period_.to - BoardTime(1), stretches,
                         std::bind_front(&SampleTable::add_row, this));
}

double SampleTable::share(const History& history) const {
  const BoardTime end = std::max(std::min(period_.to, history.end()), BoardTime(1));
  return std::min(std::chrono::duration<double>(reader_.reached()) / end, 1.0);
}

void SampleTable::add_row(BoardTime time, const GaugeSample& sample) {
  if (!sample.value) {
    return;
  }
  const Gauge& gauge = gauges()[sample.gauge];
  const Progress& progress = reader_.state().progress;
  const int number = progress.register_under_way();
  const std::string player = player_name(reader_.state().lineup, sample.seat);
  const std::optional<ReportedMove>& move = reader_.sampler().move();
  const bool of_move = move && gauge.subject == Gauge::Subject::move;
  fmt::format_to(
      std::back_inserter(text_), "{}.{:06},{},{},{},{},{},{},{},{}\n", time.count() / 1'000'000,
      time.count() % 1'000'000, reader_.tally().number, progress.round,
      number > 0 ? std::to_string(number) : "",
      gauge.has_seats() ? fmt::format("{},{}", sample.seat + 1, csv_text_cell(player)) : ",",
      gauge.key, gauge.text(*sample.value), gauge.unit,
      of_move ? motion_word(move->motion.kind) : "");
}

}  // namespace rally
