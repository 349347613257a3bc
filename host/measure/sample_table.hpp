// Every sample of a history as a CSV file, one to a row. docs/plots.md describes the columns.
#pragma once

#include <string>
#include <string_view>

#include "host/measure/history_reader.hpp"
#include "host/measure/measure_page.hpp"

namespace rally {

// One cell of valid UTF-8, which a spreadsheet takes for neither a formula nor a number.
std::string csv_text_cell(std::string_view words);

class SampleTable {
 public:
  // It begins with the values that hold at the period's start, and ends just before its end.
  explicit SampleTable(Period period);

  // True once it is complete.
  bool read_on(const History& history, int stretches);

  // Of the work, from 0 to 1.
  [[nodiscard]] double share(const History& history) const;

  std::string take_text() { return std::move(text_); }

 private:
  void add_row(BoardTime time, const GaugeSample& sample);

  Period period_;
  HistoryReader reader_;
  bool begun_ = false;
  std::string text_;
};

}  // namespace rally
