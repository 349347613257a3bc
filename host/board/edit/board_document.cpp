#include "host/board/edit/board_document.hpp"

#include <algorithm>

#include "host/board/board_file.hpp"
#include "host/board/edit/board_edits.hpp"
#include "host/board/generate/board_recipe.hpp"
#include "host/board/reach.hpp"
#include "host/files/extension.hpp"
#include "host/files/input.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

bool is_json(const fs::path& file) {
  return extension_of(file) == ".json";
}

bool holds_own_board(const fs::path& file) {
  try {
    return load_unchecked_board(file).source == BoardSource::own_file;
  } catch (const std::invalid_argument&) {
    return false;
  }
}

}  // namespace

void save_board_file(const Board& board, const fs::path& file) {
  if (!is_json(file)) {
    refuse("{}: boards are saved as JSON; end its name with .json", file.string());
  }
  std::error_code missing;
  if (fs::is_regular_file(file, missing) && fs::file_size(file, missing) > 0 &&
      !holds_own_board(file)) {
    refuse("{} is not a board in our format, and so is not replaced; choose another name",
           file.string());
  }
  save_board(board, file);
}

BoardDocument::BoardDocument(const Board& board) {
  Board first = moved_to_origin(board);
  tidy_up(first);
  saved_ = std::make_shared<const Board>(std::move(first));
  steps_.push_back({saved_});
  arrive();
}

BoardDocument BoardDocument::blank() {
  Board board = Board::plain(usual_board_side, usual_board_side);
  board.name = "New board";
  return BoardDocument(board);
}

BoardDocument BoardDocument::unsaved_copy_of(const Board& board) {
  BoardDocument document(board);
  document.saved_.reset();
  document.unsaved_ = true;
  return document;
}

BoardDocument BoardDocument::open(const std::string& file_or_name) {
  const auto [board, source] = load_unchecked_board(file_or_name);
  BoardDocument document(board);
  const bool savable = source == BoardSource::own_file && is_json(file_or_name);
  if (source != BoardSource::shipped) {
    (savable ? document.file_ : document.imported_from_) = fs::absolute(file_or_name);
  }
  return document;
}

BoardDocument BoardDocument::open_or_begin(const std::string& file_or_name) {
  const fs::path file = fs::absolute(file_or_name);
  std::error_code unknown;
  if (!is_json(file) || fs::status(file, unknown).type() != fs::file_type::not_found ||
      !fs::is_directory(file.parent_path(), unknown)) {
    return open(file_or_name);
  }
  Board board = *blank().board();
  board.name = trimmed(file.stem().string());
  BoardDocument document(board);
  document.file_ = file;
  return document;
}

void BoardDocument::begin_stroke(const Brush& brush, const Aim& start) {
  end_stroke();
  stroke_.emplace(shown_, brush, start);
  show_stroke();
}

void BoardDocument::extend_stroke(Point to) {
  if (stroke_ && stroke_->extend(to)) {
    show_stroke();
  }
}

void BoardDocument::show_stroke() {
  StrokeResult result = stroke_->result();
  refusal_ = std::move(result.refusal);
  if (result.board != *shown_) {
    shown_ = std::make_shared<const Board>(std::move(result.board));
  }
}

void BoardDocument::end_stroke() {
  if (stroke_) {
    stroke_.reset();
    commit(*shown_);
  }
}

void BoardDocument::cancel_stroke() {
  stroke_.reset();
  shown_ = steps_[current_].board;
}

void BoardDocument::rename(std::string_view name) {
  end_stroke();
  Board board = *shown_;
  board.name = trimmed(name);
  commit(board);
}

void BoardDocument::commit(const Board& board) {
  if (board == *steps_[current_].board) {
    shown_ = steps_[current_].board;
    return;
  }
  const auto [east, north] = moved_tiles();
  steps_.resize(current_ + 1);
  steps_.push_back({std::make_shared<const Board>(moved_to_origin(board)),
                    {east - board.south_west().x, north - board.south_west().y}});
  if (steps_.size() > most_undo_steps + 1) {
    steps_.pop_front();
  }
  current_ = steps_.size() - 1;
  arrive();
}

void BoardDocument::undo() {
  end_stroke();
  refusal_.clear();
  if (can_undo()) {
    --current_;
    arrive();
  }
}

void BoardDocument::redo() {
  end_stroke();
  if (can_redo()) {
    ++current_;
    arrive();
  }
}

void BoardDocument::arrive() {
  shown_ = steps_[current_].board;
  findings_ = findings_of(*shown_);
  unsaved_ = !saved_ || *saved_ != *shown_;
}

bool BoardDocument::changed_on_disk() const {
  if (std::error_code missing; !fs::exists(file_, missing)) {
    return false;
  }
  try {
    return *open(file_).board() != *saved_;
  } catch (const std::invalid_argument&) {
    return true;
  }
}

fs::path BoardDocument::suggested_file() const {
  if (!file_.empty()) {
    return file_;
  }
  if (!imported_from_.empty()) {
    const fs::path beside = fs::path(imported_from_).replace_extension(".json");
    return beside != imported_from_
               ? beside
               : beside.parent_path() / (beside.stem().string() + "-edited.json");
  }
  std::string stem = plain_word(shown_->name);
  std::ranges::replace_if(
      stem, [](unsigned char letter) { return letter <= ' ' || letter == '/' || letter == '.'; },
      '-');
  return (stem.empty() ? "board" : stem) + ".json";
}

void BoardDocument::save_as(const fs::path& file) {
  end_stroke();
  save_board_file(*shown_, file);
  file_ = fs::absolute(file);
  saved_ = shown_;
  unsaved_ = false;
}

}  // namespace rally
